import { type Renderer, Rng, type View } from 'coinop';
import { drawBanner, drawHud, drawMeter, drawnAt, HUD_HEIGHT, HUD_WORDS } from 'coinop/kit';
import {
  BELTS,
  CEILING_SPIKE,
  COLORS,
  DUCKS,
  GRATE,
  PLANK,
  PRIZES,
  SPIKES,
  TOADSTOOL,
  TORCHES,
  UMBRELLA,
  ZONES,
} from './art.ts';
import { BELT_SPEED, CRUMBLE_TICKS, UMBRELLA_TICKS } from './duck.ts';
import { FIRST_FLOOR_Y, FLOOR_GAP, FLOORS_PER_ZONE, HEIGHT, SIZE, WALL, WIDTH } from './field.ts';
import { type Plunge, READY_TICKS } from './plunge.ts';
import { type Ledge, TILE } from './well.ts';
import { TEXT } from './words.ts';

/** The height of a course of bricks or of wall. */
const COURSE = 16;
/** The far wall moves at this share of the near one's speed. */
const PARALLAX = 0.5;
const ORNAMENT_GAP = 80;
const SQUASH_TICKS = 8;
const STRIDE_TICKS = 6;

function zoneAt(depth: number): (typeof ZONES)[number] {
  const zone = Math.floor(Math.max(0, depth - FIRST_FLOOR_Y + 1) / (FLOOR_GAP * FLOORS_PER_ZONE));
  return ZONES[zone % ZONES.length];
}

export function drawPlunge(r: Renderer, view: View, plunge: Plunge): void {
  const { score, floor, lives, well } = plunge;
  const scroll = plunge.scroll - plunge.rise * (1 - view.blend);
  const time = view.reducedMotion ? 0 : plunge.tick + view.blend;
  drawFarWall(r, scroll, view.reducedMotion ? 1 : PARALLAX, time);
  r.camera(0, scroll);
  for (let y = Math.floor(scroll / COURSE) * COURSE; y < scroll + HEIGHT; y += COURSE) {
    r.sprite(zoneAt(y).wall, 0, y);
    r.sprite(zoneAt(y).wall, WIDTH - WALL, y, { flipX: true });
  }
  for (const ledge of well.ledges) drawLedge(r, ledge, time);
  for (const { kind, x, y } of well.prizes) {
    r.sprite(PRIZES[kind], x, y + 1.5 * Math.sin(time / 12 + x), { centered: true });
  }
  if (plunge.ending === 0) drawDuck(r, view, plunge);
  r.effects();
  r.camera();
  for (let x = 1; x < WIDTH; x += 9) r.sprite(CEILING_SPIKE, x, HUD_HEIGHT);
  const fields = [{ label: TEXT.floor, value: floor }];
  drawHud(r, {
    score,
    fields,
    lives: lives.left,
    width: WIDTH,
    accent: COLORS.accent,
    background: COLORS.hud,
  });
  if (plunge.tick < READY_TICKS) drawBanner(r, HUD_WORDS.ready, { size: SIZE, y: 80, color: COLORS.duck });
}

function drawFarWall(r: Renderer, scroll: number, pace: number, time: number): void {
  const moved = scroll * pace;
  r.clear(zoneAt(scroll).dark);
  for (let y = -(moved % COURSE); y < HEIGHT; y += COURSE)
    r.sprite(zoneAt(scroll + y).bricks, 0, y, { scale: 2 });
  const first = Math.floor(moved / ORNAMENT_GAP);
  for (let index = first - 1; index <= first + HEIGHT / ORNAMENT_GAP + 1; index++) {
    const x = new Rng(index).between(30, WIDTH - 30);
    const y = index * ORNAMENT_GAP - moved;
    if (index % 2 === 0) {
      r.sprite(GRATE, x, y, { centered: true, scale: 2 });
      continue;
    }
    r.alpha(0.05);
    for (const radius of [12, 22, 34]) r.circle(x, y - 2, radius + Math.sin(time / 14 + index), COLORS.torch);
    r.alpha();
    r.sprite(TORCHES[Math.floor(time / 14) % 2], x, y, { centered: true });
  }
}

function drawLedge(r: Renderer, { kind, x, y, width, heading, trodden }: Ledge, time: number): void {
  if (kind === 'crumbling' && trodden >= CRUMBLE_TICKS) return;
  const isFresh = trodden >= 0 && trodden < SQUASH_TICKS;
  r.rect(x - width / 2 + 3, y + 4, width - 1, 7, '#00000040');
  for (let tile = 0; tile < width / TILE; tile++) {
    const left = x - width / 2 + tile * TILE;
    if (kind === 'stone') r.sprite(zoneAt(y).stone, left, y);
    else if (kind === 'spikes') r.sprite(SPIKES, left, y - 4);
    else if (kind === 'spring') r.sprite(TOADSTOOL, left, y + (isFresh ? 2 : -1));
    else if (kind === 'belt') {
      r.sprite(BELTS[Math.floor(time * BELT_SPEED) % BELTS.length], left, y, { flipX: heading < 0 });
    } else {
      const strain = Math.max(0, trodden) / CRUMBLE_TICKS;
      r.sprite(PLANK, left, y + 2 * strain, { angle: (tile % 2 === 0 ? 0.5 : -0.4) * strain });
    }
  }
}

function drawDuck(r: Renderer, view: View, { duck, lives, tick }: Plunge): void {
  const { x, y } = drawnAt(duck, view.blend);
  const isStriding = duck.vx !== 0 && Math.floor(tick / STRIDE_TICKS) % 2 === 0;
  const onFoot = isStriding ? DUCKS.striding : DUCKS.standing;
  const sprite = duck.ledge || duck.gliding ? onFoot : DUCKS.falling;
  r.alpha(lives.alpha);
  if (duck.gliding) r.sprite(UMBRELLA, x + duck.vx, y - 18, { centered: true, angle: duck.vx * 0.12 });
  r.sprite(sprite, x, y - sprite.rows.length / 2, { centered: true, flipX: duck.facing < 0 });
  r.alpha();
  if (duck.umbrella < UMBRELLA_TICKS)
    drawMeter(r, x - 8, y - 28, 16, 2, duck.umbrella / UMBRELLA_TICKS, COLORS.umbrella);
}
