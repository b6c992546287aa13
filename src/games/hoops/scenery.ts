import { type Renderer, Rng, sin } from 'coinop';
import { drawStars } from 'coinop/kit';
import { COLORS, DUSK, WATER_TANK } from './art.ts';
import { FLOOR_Y, HEIGHT, WIDTH } from './court.ts';
import { FAR_LINE } from './shootout.ts';

const BAND_HEIGHT = 25;
const STREAKS_PER_WIND = 4;
const FLAG = { x: 128, y: 186 };

/** Draws the city at dusk. `time` is in ticks. */
export function drawScenery(r: Renderer, time: number, wind: number): void {
  for (const [band, color] of DUSK.entries()) r.rect(0, band * BAND_HEIGHT, WIDTH, HEIGHT, color);
  drawStars(r, [WIDTH, 100], { x: 0, y: 0 });
  r.circle(72, 186, 26, COLORS.sun);
  r.alpha(0.45);
  for (const [x, y, width] of [
    [10, 112, 50],
    [140, 84, 44],
    [78, 150, 60],
  ]) {
    r.rect(x, y, width, 4, COLORS.cloud);
    r.rect(x + 10, y - 3, width / 2, 3, COLORS.cloud);
  }
  r.alpha();
  drawTowers(r, 3, 176, COLORS.farTowers, COLORS.cloud);
  drawTowers(r, 8, 204, COLORS.nearTowers, COLORS.window);
  r.sprite(WATER_TANK, 6, FLOOR_Y - 44, { scale: 2 });
  drawWind(r, time, wind);

  r.rect(0, FLOOR_Y - 14, WIDTH, 14, COLORS.wall);
  r.rect(0, FLOOR_Y - 15, WIDTH, 2, COLORS.farTowers);
  r.rect(0, FLOOR_Y - 4, WIDTH, 11, COLORS.roof);
  r.polygon(
    [0, FLOOR_Y - 4, FAR_LINE + 3, FLOOR_Y - 4, FAR_LINE - 3, FLOOR_Y + 7, 0, FLOOR_Y + 7],
    COLORS.cloud,
  );
  r.line(FAR_LINE + 3, FLOOR_Y - 4, FAR_LINE - 3, FLOOR_Y + 7, COLORS.chalk, 1.5);
  r.rect(0, FLOOR_Y + 7, WIDTH, HEIGHT, COLORS.night);
}

function drawTowers(r: Renderer, seed: number, highest: number, color: string, light: string): void {
  const rng = new Rng(seed);
  for (let x = -4; x < WIDTH; ) {
    const width = 5 * rng.between(3, 5) + 3;
    const top = highest + rng.int(26);
    r.rect(x, top, width, FLOOR_Y - top, color);
    for (let window = 0; window < 6; window++) {
      r.rect(x + 3 + 5 * rng.int((width - 3) / 5), top + 4 + 6 * rng.int(5), 2, 3, light);
    }
    x += width + rng.int(3);
  }
}

/** Streaks of air, and a pennant that stands out farther as the wind rises. */
function drawWind(r: Renderer, time: number, wind: number): void {
  const rng = new Rng(1);
  const strength = Math.abs(wind);
  r.alpha(0.3);
  for (let streak = 0; streak < strength * STREAKS_PER_WIND; streak++) {
    const flown = (rng.int(WIDTH) + time * strength * rng.float(0.3, 0.5)) % WIDTH;
    r.rect(wind > 0 ? flown : WIDTH - flown, rng.between(40, 210), 3 + 2 * strength, 1, COLORS.chalk);
  }
  r.alpha();
  const { x, y } = FLAG;
  r.rect(x - 0.5, y, 1, FLOOR_Y - y, COLORS.steel);
  const tipX = x + (wind === 0 ? 5 : Math.sign(wind) * (9 + 2 * strength));
  const tipY = y + 17 - 2.6 * strength + 0.4 * strength * sin(time / 5);
  r.polygon([x, y, tipX, tipY, x, y + 9], COLORS.accent);
}
