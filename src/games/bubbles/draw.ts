import { type Renderer, sin, type View } from 'coinop';
import {
  clockText,
  drawBanner,
  drawHud,
  drawMeter,
  drawnAt,
  HUD_WORDS,
  type Point,
  withNumber,
} from 'coinop/kit';
import {
  BOOKCASE,
  BUBBLE_COLORS,
  CAULDRON,
  COLORS,
  GLASS_SHELF,
  HOOK_HEAD,
  LIFE,
  POSES,
  PRIZE_SIGNS,
  STONE_SHELF,
} from './art.ts';
import { SIZES, STRANDED_TICKS } from './bubble.ts';
import { CEILING, FLOOR_Y, HEIGHT, LEFT_WALL, RIGHT_WALL, SIZE, WIDTH } from './room.ts';
import { FREEZE_TICKS, HURRY_TICKS, SECOND, type Tower } from './tower.ts';

const CENTERED = { centered: true };
const COURSE = { width: 28, height: 12 };
const WINDOW = { x: WIDTH / 2, top: 96, bottom: 176, radius: 24 };
const FIRING_TICKS = 10;
const ROPE_TWIST = 4;
const STATUS_Y = FLOOR_Y + 12;

export function drawTower(r: Renderer, view: View, tower: Tower): void {
  const time = view.reducedMotion ? 0 : tower.tick + view.blend;
  drawBackWall(r, time, tower.level);
  drawFrame(r);
  for (const { x, y, isGlass } of tower.shelves)
    r.sprite(isGlass ? GLASS_SHELF : STONE_SHELF, x, y, CENTERED);
  for (const hook of tower.hooks) drawHook(r, drawnAt(hook, view.blend));
  for (const prize of tower.prizes) {
    const { x, y } = drawnAt(prize, view.blend);
    r.alpha(Math.min(1, prize.ticks / SECOND));
    r.rect(x - 6, y - 6, 12, 12, COLORS.dark);
    r.rect(x - 6, y - 6, 12, 12, COLORS[prize.kind], 1);
    r.sprite(PRIZE_SIGNS[prize.kind], x, y, CENTERED);
  }
  drawWitch(r, view, tower);
  for (const bubble of tower.bubbles) {
    const { x, y } = drawnAt(bubble, view.blend);
    r.alpha(0.25);
    r.rect(x - bubble.radius * 0.7, FLOOR_Y + 1, bubble.radius * 1.4, 2, COLORS.dark);
    const isFaint = tower.frozen > SECOND || bubble.aloft > STRANDED_TICKS;
    drawBubble(r, { x, y }, bubble.size, isFaint ? 0.3 : 0.8);
  }
  r.effects();
  drawStatus(r, tower);
  if (tower.waves.resting) {
    drawBanner(r, withNumber(HUD_WORDS.level, tower.level), { size: SIZE, y: 196, color: COLORS.accent });
  }
}

function drawBackWall(r: Renderer, time: number, level: number): void {
  r.clear(COLORS.wall);
  for (let row = 0; row * COURSE.height < FLOOR_Y - CEILING; row++) {
    const y = CEILING + row * COURSE.height;
    r.rect(0, y, WIDTH, 1, COLORS.mortar);
    for (let x = ((row % 2) * COURSE.width) / 2; x < WIDTH; x += COURSE.width) {
      r.rect(x, y, 1, COURSE.height, COLORS.mortar);
    }
  }
  const { x, top, bottom, radius } = WINDOW;
  for (const [reach, color] of [
    [radius + 4, '#38364b'],
    [radius, COLORS.sky],
  ] as const) {
    r.circle(x, top, reach, color);
    r.rect(x - reach, top, 2 * reach, bottom - top + reach - radius, color);
  }
  // The hills sink as she climbs the tower.
  const hills = Math.min(bottom, bottom - 22 + 3 * level);
  r.polygon(
    [x - radius, bottom, x - radius, hills, x - 4, hills - 9, x + radius, hills, x + radius, bottom],
    '#131c3a',
  );
  r.circle(x + 10, top - 3, 7, COLORS.moon);
  r.circle(x + 7, top - 5, 6, COLORS.sky);
  for (let star = 0; star < 7; star++)
    r.rect(x - 20 + ((star * 17) % 40), top - 8 + star * 5, 1, 1, COLORS.moon);
  r.rect(x - 1, top - radius, 2, bottom - top + radius, '#38364b');
  r.rect(x - radius, top + 16, 2 * radius, 2, '#38364b');

  r.sprite(BOOKCASE, 22, FLOOR_Y - 48, { scale: 3 });
  r.sprite(CAULDRON, 166, FLOOR_Y - 20, { scale: 2 });
  for (let puff = 0; puff < 4; puff++) {
    const risen = (time / 120 + puff / 4) % 1;
    r.alpha(0.14 * (1 - risen));
    r.circle(181 + 6 * sin(5 * risen + puff), FLOOR_Y - 22 - 44 * risen, 4 + 7 * risen, COLORS.accent);
  }
  for (const lampX of [44, WIDTH - 44]) {
    r.alpha(0.05);
    for (const glow of [24, 14]) r.circle(lampX, 84, glow + sin(time / 14), COLORS.gold);
    r.alpha(0.6);
    r.polygon([lampX - 2, 87, lampX + 0.7 * sin(time / 9), 80, lampX + 2, 87], COLORS.gold);
    r.rect(lampX - 1.5, 87, 3, 8, COLORS.moon);
    r.rect(lampX - 5, 95, 10, 2, COLORS.wood);
  }
  r.alpha();
}

function drawFrame(r: Renderer): void {
  for (let y = CEILING; y < FLOOR_Y; y += COURSE.height) {
    for (const x of [0, RIGHT_WALL]) {
      r.rect(x, y, LEFT_WALL, COURSE.height - 1, COLORS.stone);
      r.rect(x, y, LEFT_WALL, 1, COLORS.stoneLight);
    }
  }
  r.rect(0, FLOOR_Y, WIDTH, HEIGHT, COLORS.dark);
  for (const y of [CEILING - 8, FLOOR_Y]) {
    r.rect(0, y, WIDTH, 8, COLORS.woodShade);
    for (let x = 0; x < WIDTH; x += 32) r.rect(x, y, 31, 5, COLORS.wood);
  }
}

function drawHook(r: Renderer, { x, y }: Point): void {
  r.rect(x - 0.5, y, 1, FLOOR_Y - y, COLORS.rope);
  for (let knot = 1; y + knot * ROPE_TWIST + 2 < FLOOR_Y; knot++) {
    r.rect(x - 1.5 + 2 * (knot % 2), y + knot * ROPE_TWIST, 1, 2, COLORS.rope);
  }
  r.sprite(HOOK_HEAD, x, y, CENTERED);
}

function drawWitch(
  r: Renderer,
  view: View,
  { witch, facing, lives, has, tick, firedAt, ending }: Tower,
): void {
  const { x } = drawnAt(witch, view.blend);
  const isStriding = witch.x !== witch.fromX && Math.floor(x / 8) % 2 === 0;
  const pose = tick - firedAt < FIRING_TICKS ? POSES.fire : isStriding ? POSES.stride : POSES.stand;
  r.alpha(ending > 0 ? 1 : lives.alpha);
  if (ending > 0) r.sprite(POSES.stand, x, FLOOR_Y - 6, { centered: true, angle: -Math.PI / 2 });
  else r.sprite(pose, x, FLOOR_Y - pose.rows.length / 2, { centered: true, flipX: facing < 0 });
  r.alpha();
  if (has.ward) r.circle(x, FLOOR_Y - 10, 13, COLORS.ward, 1);
}

function drawBubble(
  r: Renderer,
  { x, y }: Point,
  size: number,
  alpha: number,
  radius: number = SIZES[size].radius,
): void {
  const { rim, fill } = BUBBLE_COLORS[size];
  r.alpha(alpha);
  r.circle(x, y, radius, fill);
  r.alpha(alpha * 0.25);
  r.circle(x + radius * 0.12, y + radius * 0.15, radius * 0.68, COLORS.dark);
  r.alpha();
  r.circle(x, y, radius - 0.5, rim, 1);
  r.circle(x - radius * 0.4, y - radius * 0.42, radius * 0.2, '#ffffff');
  r.circle(x + radius * 0.45, y + radius * 0.5, radius * 0.08, rim);
}

function drawStatus(r: Renderer, { score, level, clock, lives, has, frozen, chain, multiple }: Tower): void {
  const color = clock < HURRY_TICKS ? COLORS.anchor : undefined;
  const fields = [{ label: HUD_WORDS.time, value: clockText(clock, SECOND), color }];
  const colors = { accent: COLORS.accent, background: COLORS.dark };
  drawHud(r, { score, level, fields, lives: lives.left, lifeIcon: LIFE, width: WIDTH, ...colors });
  if (chain.length > 0) {
    drawBubble(r, { x: 11, y: STATUS_Y + 4 }, chain.size, 0.8, 3 + chain.size);
    r.text(`x${multiple}`, 21, STATUS_Y, { color: multiple > 1 ? COLORS.gold : COLORS.moon });
  }
  if (frozen > 0) {
    r.sprite(PRIZE_SIGNS.freeze, WIDTH / 2 - 30, STATUS_Y);
    drawMeter(r, WIDTH / 2 - 20, STATUS_Y + 2, 50, 4, frozen / FREEZE_TICKS, COLORS.freeze);
  }
  const held = Object.entries(has).filter(([, isHeld]) => isHeld);
  for (const [index, [kind]] of held.entries())
    r.sprite(PRIZE_SIGNS[kind], WIDTH - 12 * (index + 1), STATUS_Y);
}
