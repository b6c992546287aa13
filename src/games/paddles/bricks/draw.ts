import { type Renderer, sin, type View } from 'coinop';
import { drawBanner, drawHud, drawMeter, drawnAt, HUD_HEIGHT, HUD_WORDS, withNumber } from 'coinop/kit';
import { BRICKS, COLORS, CRAB, CRACKED, FISH, PEARL, PRIZE_SIGNS, STARFISH } from './art.ts';
import { BAT_Y, CEILING, HEIGHT, LEFT_WALL, RIGHT_WALL, SAND_Y, SIZE, WIDTH } from './field.ts';
import { PEARL_RADIUS } from './pearl.ts';
import { POWER_TICKS, type Power, type Rally } from './rally.ts';
import { BRICK } from './reef.ts';

const CENTERED = { centered: true };
/** The far reef's heights, at even steps from left to right. */
const RIDGE = [58, 70, 44, 50, 26, 18, 30, 22, 40, 34, 62, 76, 52];
const FAR_REEF = RIDGE.flatMap((height, step) => [(step * WIDTH) / (RIDGE.length - 1), SAND_Y - height]);
/** Each stalk's place, and how many leaves it has. */
const KELP = [
  [18, 13],
  [30, 8],
  [66, 5],
  [150, 6],
  [176, 10],
  [189, 15],
];
const DIP_TICKS = 8;
const STATUS_Y = SAND_Y + 12;

export function drawRally(r: Renderer, view: View, rally: Rally): void {
  drawSea(r, view.reducedMotion ? 0 : rally.tick + view.blend);
  r.alpha(Math.min(1, 2 * rally.waves.arrival + (rally.level === 1 ? 1 : 0)));
  for (const { x, y, kind, cracked } of rally.bricks) {
    r.sprite(cracked ? CRACKED : BRICKS[kind], x - BRICK.width / 2, y - BRICK.height / 2);
  }
  r.alpha();
  drawShore(r);
  drawBat(r, view, rally);
  drawFlying(r, view, rally);
  r.effects();
  drawStatus(r, rally);
  if (rally.waves.resting) {
    drawBanner(r, withNumber(HUD_WORDS.level, rally.level), { size: SIZE, y: 175, color: COLORS.slow });
  }
}

function drawSea(r: Renderer, time: number): void {
  r.clear(COLORS.deep);
  r.alpha(0.1);
  for (let depth = 50; depth < 220; depth += 32) r.rect(0, 0, WIDTH, depth, COLORS.water);
  r.alpha(0.04);
  for (const top of [20, 84, 140]) {
    const foot = top + 44 + 8 * sin(time / 110 + top);
    r.polygon([top, 0, top + 14, 0, foot + 36, SAND_Y, foot, SAND_Y], COLORS.ray);
  }
  r.alpha();
  r.polygon([...FAR_REEF, WIDTH, SAND_Y, 0, SAND_Y], COLORS.far);
  r.alpha(0.6);
  for (let fish = 0; fish < 5; fish++) {
    const x = ((time * 0.14 + 40 + fish * 13) % (WIDTH + 90)) - 20;
    r.sprite(FISH, x, 160 + ((fish * 11) % 24) + 2 * sin(time / 40 + fish));
  }
  r.alpha();
  for (const [x, leaves] of KELP) {
    for (let leaf = 0; leaf < leaves; leaf++) {
      const sway = 0.35 * leaf * sin(time / 55 + x + leaf / 3);
      r.rect(x + sway - (leaf % 2) * 2, SAND_Y - 6 * (leaf + 1), 5, 6, COLORS.kelp);
    }
  }
}

function drawShore(r: Renderer): void {
  for (let y = HUD_HEIGHT; y < SAND_Y; y += BRICK.height) {
    for (const x of [LEFT_WALL - BRICK.width, RIGHT_WALL]) r.sprite(BRICKS.x, x, y);
  }
  for (let x = 0; x < WIDTH; x += BRICK.width) r.sprite(BRICKS.x, x, CEILING - BRICK.height);
  r.rect(0, SAND_Y - 2, WIDTH, HEIGHT, COLORS.dune);
  r.rect(0, SAND_Y - 2, WIDTH, 3, COLORS.sand);
  for (let x = 3; x < WIDTH; x += 11) r.rect(x, SAND_Y + 2 + ((x * 7) % 5), 2, 1, COLORS.sand);
  for (const x of [36, 163]) r.sprite(STARFISH, x, SAND_Y + 1);
  r.rect(0, STATUS_Y - 4, WIDTH, HEIGHT, COLORS.deep);
}

function drawBat(r: Renderer, view: View, { bat, tick, battedAt, powers, pearls, ending }: Rally): void {
  const { x } = drawnAt(bat, view.blend);
  const dip = view.reducedMotion ? 0 : 2 * Math.max(0, 1 - (tick - battedAt) / DIP_TICKS);
  r.sprite(CRAB[Math.floor(x / 6) % 2], x, BAT_Y + 9.5, { centered: true, flipY: ending > 0 });
  const left = x - bat.width / 2;
  const top = BAT_Y - bat.height / 2 + dip;
  r.rect(left + 1, top, bat.width - 2, bat.height, COLORS.batShade);
  r.rect(left, top + 1, bat.width, bat.height - 2, COLORS.batShade);
  r.rect(left + 1, top, bat.width - 2, 4, COLORS.bat);
  for (const side of [-1, 1]) {
    const end = x + side * (bat.width / 2 - 3);
    r.rect(end - 2, top, 4, 4, COLORS.life);
    r.rect(x + (side * bat.width) / 6, top + 1, 1, 3, COLORS.batShade);
    if (powers.darts > 0) r.polygon([end - 2, top, end + side, top - 5, end + 2, top], COLORS.darts);
  }
  if (pearls.length === 0 && ending === 0) r.sprite(PEARL, x, top - PEARL_RADIUS, CENTERED);
}

function drawFlying(r: Renderer, view: View, { prizes, darts, pearls, powers }: Rally): void {
  for (const prize of prizes) {
    const { x, y } = drawnAt(prize, view.blend);
    r.circle(x, y, 7, COLORS.deep);
    r.circle(x, y, 7, COLORS[prize.kind], 1);
    r.sprite(PRIZE_SIGNS[prize.kind], x, y, CENTERED);
  }
  for (const dart of darts) {
    const { x, y } = drawnAt(dart, view.blend);
    r.polygon([x - 1.5, y + 4, x, y - 4, x + 1.5, y + 4], COLORS.darts);
  }
  const isComet = powers.comet > 0;
  for (const pearl of pearls) {
    const { x, y } = drawnAt(pearl, view.blend);
    r.alpha(isComet ? 0.6 : 0.2);
    for (let back = 0; back < 4; back++) {
      const radius = (isComet ? 5 : 3.4) - 0.7 * back;
      r.circle(x - pearl.vx * back, y - pearl.vy * back, radius, isComet ? COLORS.comet : COLORS.ray);
    }
    r.alpha();
    r.sprite(PEARL, x, y, CENTERED);
  }
}

function drawStatus(r: Renderer, { score, level, lives, multiple, powers }: Rally): void {
  const colors = { accent: COLORS.slow, background: COLORS.deep };
  drawHud(r, { score, level, lives: lives.left, lifeIcon: PEARL, width: WIDTH, ...colors });
  const color = multiple > 1 ? COLORS.triple : COLORS.slow;
  r.text(withNumber(HUD_WORDS.chain, `x${multiple}`), 4, STATUS_Y, { color, maxWidth: 76 });
  const running = (Object.keys(powers) as Power[]).filter((power) => powers[power] > 0);
  for (const [index, power] of running.entries()) {
    const x = WIDTH - 30 * (index + 1);
    r.sprite(PRIZE_SIGNS[power], x, STATUS_Y);
    drawMeter(r, x + 9, STATUS_Y + 2, 17, 3, powers[power] / POWER_TICKS[power], COLORS[power]);
  }
}
