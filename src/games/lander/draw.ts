import { type Renderer, Rng, type View } from 'coinop';
import {
  clamp,
  copiesInSight,
  drawBanner,
  drawGradient,
  drawHud,
  drawMeter,
  drawnAt,
  drawStars,
  HUD_HEIGHT,
} from 'coinop/kit';
import { BOULDER, CARRIER, COLORS, CRAFT, LETTER, LIFE, SCENERY, SETTLER } from './art.ts';
import { faultOf, GAUGES_HEIGHT, LEG_LENGTH, LIMITS } from './craft.ts';
import { LOW_FUEL, type Round } from './round.ts';
import { DOCK_Y, type Site, STOPS } from './site.ts';
import { groundAt, HEIGHT, type Pad, SIZE, STEP, WIDTH } from './terrain.ts';
import { TEXT, VERDICTS, WORLD_NAMES } from './words.ts';

const CENTERED = { centered: true };
/** How far under the surface each stratum starts. */
const STRATA_DEPTHS = [0, 2, 16, 40];
const GAUGE_Y = HUD_HEIGHT + 3;
const GAUGE_WIDTH = 60;

export function drawRound(r: Renderer, view: View, round: Round): void {
  const { site, craft, result } = round;
  const time = view.reducedMotion ? 0 : round.tick + view.blend;
  drawBackdrop(r, site, time);
  // The view closes in about a point near the craft, so the player's eye need hardly move.
  const zoom = view.reducedMotion ? 1 : round.zoom;
  const { x, y } = drawnAt(craft, view.blend);
  const cropped = 1 - 1 / zoom;
  r.camera(clamp(1.5 * x - WIDTH / 4, 0, WIDTH) * cropped, clamp(y + 30, 0, HEIGHT) * cropped, zoom);
  drawGround(r, site);
  for (const pad of site.terrain.pads) drawPad(r, pad, time, pad === result?.pad);
  for (const letter of site.letters) {
    r.sprite(LETTER, letter.x, letter.y + 2 * Math.sin(time / 25 + letter.x), CENTERED);
  }
  for (const boulder of site.boulders) {
    for (const at of copiesInSight(drawnAt(boulder, view.blend), 6, [WIDTH])) {
      r.sprite(BOULDER, at.x, at.y, { centered: true, angle: (time * Math.abs(boulder.vx)) / 12 });
    }
  }
  const flown = round.docked ? 0 : round.waited + view.blend;
  if (!result) r.sprite(CARRIER, site.dockX + (flown * flown) / 70, DOCK_Y - 10, CENTERED);
  if (!result || result.pad) drawCraft(r, view, round, time);
  r.effects();
  r.camera();
  drawStatus(r, round);
}

function drawBackdrop(r: Renderer, { world, dockX, wind }: Site, time: number): void {
  const { sky, planet, ranges } = SCENERY[world.id];
  r.clear(sky[2]);
  drawGradient(r, [WIDTH, 220], sky);
  drawStars(r, [WIDTH, 170], { x: time * 0.02, y: 0 });
  const planetX = dockX < WIDTH / 2 ? 164 : 44;
  r.alpha(0.55);
  r.circle(planetX, 88, 22, planet[0]);
  for (const down of [-13, -4, 8]) {
    const half = Math.sqrt(22 * 22 - (Math.abs(down) + 2) * (Math.abs(down) + 2));
    r.rect(planetX - half, 86 + down, 2 * half, 4, planet[1]);
  }
  r.circle(planetX + 7, 92, 20, sky[1]);
  r.alpha();
  const rng = new Rng(dockX);
  for (const [depth, color] of ranges.entries()) {
    const peaks = Array.from({ length: 14 }, (_, peak) => [
      peak * 16,
      140 + depth * 24 + (peak % 2) * 12 + rng.int(22),
    ]);
    r.polygon([...peaks.flat(), WIDTH, HEIGHT, 0, HEIGHT], color);
  }
  if (wind === 0) return;
  for (let streak = 0; streak < 22; streak++) {
    const x = (((rng.int(WIDTH) + time * wind * rng.between(500, 1000)) % WIDTH) + WIDTH) % WIDTH;
    r.rect(x, rng.between(30, 185), rng.between(4, 11), 0.6, '#ffffff55');
  }
}

function drawGround(r: Renderer, { terrain, world, dockX }: Site): void {
  const { strata } = SCENERY[world.id];
  const rng = new Rng(dockX);
  for (const [layer, depth] of STRATA_DEPTHS.entries()) {
    const edge = terrain.ground.flatMap((y, step) => [step * STEP, y + depth + (layer > 1 ? rng.int(4) : 0)]);
    r.polygon([...edge, WIDTH, 2 * HEIGHT, 0, 2 * HEIGHT], strata[layer]);
  }
  for (let pebble = 0; pebble < 70; pebble++) {
    const x = rng.int(WIDTH - 3);
    const top = Math.max(groundAt(terrain, x), groundAt(terrain, x + 3));
    r.rect(x, top + rng.between(6, 90), rng.between(1, 3), 1, pebble % 3 ? '#00000030' : strata[0]);
  }
}

function drawPad(r: Renderer, { x, y, width, multiple }: Pad, time: number, isServed: boolean): void {
  const left = x - width / 2;
  r.alpha(0.1);
  for (const height of [5, 10, 16]) r.rect(left, y - height, width, height, COLORS.pad);
  r.alpha();
  r.rect(left, y, width, 3, COLORS.ink);
  for (let stripe = 0; stripe < width; stripe += STEP) r.rect(left + stripe + 0.5, y, 3, 2, COLORS.pad);
  r.rect(x - 9, y + 4, 18, 11, COLORS.ink);
  r.text(`x${multiple}`, x, y + 6, { align: 'center', color: COLORS.pad });
  const pose = Math.floor(time / (isServed ? 12 : 40)) % 2;
  r.sprite(SETTLER[pose], left + width - 4, y - 4.5 - (isServed ? 2 * pose : 0), { scale: 0.75 });
}

function drawCraft(r: Renderer, view: View, { craft, site, docked, result }: Round, time: number): void {
  const { x, y } = drawnAt(craft, view.blend);
  const { tilt, jet } = craft;
  const turned = (across: number, down: number): number[] => [
    x + Math.cos(tilt) * across - Math.sin(tilt) * down,
    y + Math.sin(tilt) * across + Math.cos(tilt) * down,
  ];
  if (craft.burning) {
    const length = 17 + 2 * Math.sin(time);
    r.polygon([...turned(-2.5, 5), ...turned(0, length), ...turned(2.5, 5)], COLORS.flame);
    r.polygon([...turned(-1.2, 5), ...turned(0, length - 5), ...turned(1.2, 5)], COLORS.core);
  }
  if (jet)
    r.polygon([...turned(-5 * jet, -1), ...turned(-11 * jet, -3), ...turned(-11 * jet, 1)], '#ffffffb0');
  r.sprite(CRAFT, x, y, { centered: true, angle: tilt });
  if (docked || result || groundAt(site.terrain, x) - y - LEG_LENGTH > 70) return;
  // A tick or a cross says whether touching down now would be safe.
  if (faultOf(craft)) {
    r.line(x - 2.5, y - 16, x + 2.5, y - 11, COLORS.danger, 1.5);
    r.line(x + 2.5, y - 16, x - 2.5, y - 11, COLORS.danger, 1.5);
  } else {
    r.line(x - 3, y - 14, x - 1, y - 11.5, COLORS.safe, 1.5);
    r.line(x - 1, y - 11.5, x + 3, y - 16, COLORS.safe, 1.5);
  }
}

function drawStatus(r: Renderer, { score, stop, lives, craft, site, docked, result }: Round): void {
  const fields = [{ label: TEXT.stop, value: `${stop}/${STOPS}` }];
  drawHud(r, { score, fields, lives: lives.left, lifeIcon: LIFE, width: WIDTH, accent: COLORS.accent });
  r.rect(0, HUD_HEIGHT, WIDTH, GAUGES_HEIGHT, '#0b0d1ab0');
  const fuel = craft.fuel / craft.tank;
  const gauges = [
    { label: TEXT.fuel, share: fuel, isBad: fuel < LOW_FUEL, mark: LOW_FUEL },
    { label: TEXT.fall, share: craft.vy / LIMITS.fall / 2, isBad: craft.vy > LIMITS.fall, mark: 0.5 },
    {
      label: TEXT.drift,
      share: Math.abs(craft.vx) / LIMITS.drift / 2,
      isBad: Math.abs(craft.vx) > LIMITS.drift,
      mark: 0.5,
    },
  ];
  for (const [index, { label, share, isBad, mark }] of gauges.entries()) {
    const x = 4 + index * (GAUGE_WIDTH + 10);
    r.text(label, x, GAUGE_Y, { size: 6, color: COLORS.paper, maxWidth: GAUGE_WIDTH });
    drawMeter(r, x, GAUGE_Y + 9, GAUGE_WIDTH, 3, share, isBad ? COLORS.danger : COLORS.safe);
    r.rect(x + mark * GAUGE_WIDTH, GAUGE_Y + 8, 1, 5, COLORS.paper);
  }
  if (docked) {
    // No band behind these, so that the player can plan a way through the letters.
    const style = { align: 'center', maxWidth: WIDTH - 8 } as const;
    r.text(WORLD_NAMES[site.world.id], WIDTH / 2, 63, { ...style, size: 10, color: COLORS.accent });
    r.text(TEXT.release, WIDTH / 2, 77, { ...style, size: 6 });
  } else if (result) {
    const { verdict, pad, points } = result;
    const detail = pad && `${points} x${pad.multiple} = ${points * pad.multiple}`;
    drawBanner(r, VERDICTS[verdict], {
      size: SIZE,
      y: 100,
      detail,
      color: pad ? COLORS.safe : COLORS.danger,
    });
  }
}
