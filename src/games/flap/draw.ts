import { type Renderer, Rng, type View } from 'coinop';
import {
  type Body,
  copiesInSight,
  drawBanner,
  drawGradient,
  drawHud,
  drawnAt,
  HUD_WORDS,
  type Point,
  withNumber,
} from 'coinop/kit';
import { COLORS, EGGS, LIFE, LIGHTHOUSE, type Plumage, PUFFIN, RIVALS, SQUALL } from './art.ts';
import type { Bird } from './bird.ts';
import { HEIGHT, LEDGE_THICKNESS, type Ledge, LOOP, SEA_Y, SIZE, WIDTH } from './cove.ts';
import type { Duel } from './duel.ts';
import { ARRIVAL_TICKS, BREEDS } from './rivals.ts';
import { TEXT } from './words.ts';

const FAR_CLIFF = [120, SEA_Y, 132, 226, 150, 220, 158, 204, 196, 200, 204, 214, WIDTH, 218, WIDTH, SEA_Y];
const NEAR_CLIFF = [
  0,
  212,
  14,
  208,
  26,
  216,
  32,
  240,
  44,
  244,
  48,
  226,
  56,
  224,
  62,
  250,
  76,
  SEA_Y,
  0,
  SEA_Y,
];
const CLOUDS = [
  { x: 30, y: 58, size: 11, pace: 0.05 },
  { x: 170, y: 112, size: 14, pace: 0.08 },
  { x: 80, y: 176, size: 9, pace: 0.03 },
];
/** An egg rocks and cracks for this long before it hatches. */
const WARNING_TICKS = 120;

export function drawDuel(r: Renderer, view: View, duel: Duel): void {
  const time = view.reducedMotion ? 0 : duel.tick + view.blend;
  const placesOf = (mover: Body): Point[] => copiesInSight(drawnAt(mover, view.blend), 12, LOOP);
  drawBackdrop(r, time);
  for (const ledge of duel.ledges)
    for (const { x } of copiesInSight(ledge, ledge.width / 2, LOOP)) drawLedge(r, ledge, x);
  for (const egg of duel.eggs) {
    const isDue = egg.age > duel.hatchTicks - WARNING_TICKS;
    const angle = isDue ? 0.35 * Math.sin(time / 4) : egg.vx * 0.8;
    for (const { x, y } of placesOf(egg)) r.sprite(EGGS[isDue ? 1 : 0], x, y, { centered: true, angle });
  }
  for (const rival of duel.rivals) {
    const arrival = Math.min(1, rival.age / ARRIVAL_TICKS);
    for (const at of placesOf(rival)) {
      r.alpha(arrival < 1 ? 0.25 + 0.45 * arrival : 1);
      drawBird(r, rival, RIVALS[BREEDS[rival.rank].name], at);
      if (arrival < 1) r.circle(at.x, at.y, 22 - 13 * arrival, COLORS.shell, 1);
    }
  }
  r.alpha(duel.lives.alpha);
  for (const at of duel.fallen === 0 ? placesOf(duel.puffin) : []) {
    drawBird(r, duel.puffin, PUFFIN, at);
    if (duel.lives.safe > 0) r.circle(at.x, at.y, 13, COLORS.gold, 1);
  }
  r.alpha();
  for (const { x, y } of duel.squall ? placesOf(duel.squall) : [])
    r.sprite(SQUALL, x, y + 2, { centered: true });
  drawSea(r, time);
  r.effects();
  drawStatus(r, duel);
}

function drawBackdrop(r: Renderer, time: number): void {
  r.clear(COLORS.sky[3]);
  drawGradient(r, [WIDTH, SEA_Y], COLORS.sky);
  r.circle(96, SEA_Y - 8, 30, '#fff4d060');
  r.circle(96, SEA_Y - 8, 21, '#fff8e0');
  r.alpha(0.22);
  for (const { x, y, size, pace } of CLOUDS) {
    const left = ((x + time * pace) % (WIDTH + 6 * size)) - 6 * size;
    for (const [row, [indent, length]] of [
      [1.8, 1.2],
      [1.2, 2.8],
      [0.4, 4.6],
      [0, 6],
    ].entries()) {
      r.rect(left + indent * size, y + 4 * row, length * size, 4, COLORS.cloud);
    }
  }
  r.alpha();
  r.polygon(FAR_CLIFF, COLORS.farCliff);
  r.sprite(LIGHTHOUSE, 174, 183, { scale: 2 });
  r.polygon(NEAR_CLIFF, COLORS.nearCliff);
}

function drawLedge(r: Renderer, { y, width }: Ledge, middle: number): void {
  const rng = new Rng(y);
  const left = middle - width / 2;
  const top = y - LEDGE_THICKNESS / 2;
  r.rect(left - 1, top, width + 2, LEDGE_THICKNESS, COLORS.rockShade);
  for (let along = 0; along < width; along += 4) {
    const depth = LEDGE_THICKNESS + rng.int(Math.min(4, 1 + Math.min(along, width - 4 - along) / 4));
    r.rect(left + along, top, 4, depth + 1, COLORS.rockShade);
    r.rect(left + along, top, rng.between(3, 4), depth - 1, COLORS.rock);
    r.rect(left + along, top, 4, rng.between(3, 4), COLORS.turf);
    if (rng.chance(0.3)) r.rect(left + along + 1, top - 2, 1, 2, COLORS.turf);
    if (rng.chance(0.14)) r.rect(left + along + 2, top - 2, 2, 2, '#ffa8d0');
  }
  r.rect(left - 1, top, width + 2, 2, COLORS.grass);
}

function drawBird(r: Renderer, bird: Bird, { body, wings }: Plumage, { x, y }: Point): void {
  const { facing, perched, diving, beat, vx } = bird;
  const waddle = perched && Math.abs(vx) > 0.2 ? 0.14 * Math.sin(x / 2) : 0;
  const angle = diving ? facing * 1.1 : perched ? waddle : vx * 0.12;
  const style = { centered: true, flipX: facing < 0, angle };
  const pose = perched || diving ? 1 : beat < 5 ? 2 : beat < 8 ? 1 : 0;
  if (diving) for (const side of [-4, 0, 4]) r.rect(x + side, y - 20 + Math.abs(side), 1, 9, '#ffffffa0');
  r.sprite(body, x + facing, y - 1, style);
  r.sprite(wings[pose], x - 4 * facing * Math.cos(angle), y - 4 * facing * Math.sin(angle), style);
}

function drawSea(r: Renderer, time: number): void {
  for (const [layer, color] of COLORS.sea.entries()) {
    const crests = Array.from({ length: WIDTH / 4 + 1 }, (_, step) => [
      step * 4,
      SEA_Y + layer * 7 + 1.5 * Math.sin(step * 0.7 + (time / 24) * (layer % 2 ? -1 : 1) + layer),
    ]).flat();
    const outline = [...crests, WIDTH + 2, SEA_Y, WIDTH + 2, HEIGHT + 2, -2, HEIGHT + 2, -2, SEA_Y];
    r.polygon(outline, color);
    if (layer === 0) r.polygon(outline, COLORS.foam, 1);
  }
}

function drawStatus(r: Renderer, { score, level, lives, waves, multiple, unbeaten }: Duel): void {
  const fields = [
    { label: HUD_WORDS.wave, value: level },
    { label: HUD_WORDS.streak, value: `x${multiple}`, color: multiple > 1 ? COLORS.gold : undefined },
  ];
  const { accent, bar: background } = COLORS;
  drawHud(r, { score, fields, lives: lives.left, lifeIcon: LIFE, width: WIDTH, accent, background });
  if (!waves.resting) return;
  const detail = level === 1 ? TEXT.rule : unbeaten ? TEXT.unbeaten : undefined;
  drawBanner(r, withNumber(HUD_WORDS.wave, level), { size: SIZE, y: 54, detail, color: COLORS.gold });
}
