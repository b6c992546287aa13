import { type Renderer, sin, type View } from 'coinop';
import { clamp, drawBanner, drawHud, drawMeter, drawnAt, HUD_WORDS, withNumber } from 'coinop/kit';
import {
  BUCKET_SPRITE,
  COAL,
  COLORS,
  COTTAGE,
  DRAGON,
  EMBER,
  GEM,
  LIFE,
  MOUSE,
  SKY,
  TAIL,
  WING,
} from './art.ts';
import { type Brigade, LAST_WAVE, MAX_STEAM } from './brigade.ts';
import { GROUND_Y, HEIGHT, SIZE, TOP_BUCKET_Y, WIDTH } from './field.ts';
import { TEXT } from './words.ts';

const CENTERED = { centered: true };
const SKY_BAND = 28;
/** Each mountain's place, and the height of its top. */
const PEAKS = [
  [22, 158],
  [150, 146],
  [84, 174],
  [204, 170],
];
/** Each cloud's starting place, height and speed. */
const CLOUDS = [
  [20, 88, 0.05],
  [140, 122, 0.03],
  [210, 70, 0.07],
];
const COTTAGES = [-8, 38, 122, 168];
const DRAGON_SCALE = 1.5;
const SNEEZE_TICKS = 6;
const WINGBEAT_TICKS = 14;
const DIP_TICKS = 8;
const STATUS_Y = GROUND_Y + 17;

export function drawBrigade(r: Renderer, view: View, brigade: Brigade): void {
  const time = view.reducedMotion ? 0 : brigade.tick + view.blend;
  drawVillage(r);
  drawClouds(r, time);
  for (const x of brigade.fires) drawFire(r, x, time);
  drawDragon(r, view, brigade, time);
  for (const drop of brigade.drops) {
    const { x, y } = drawnAt(drop, view.blend);
    if (drop.kind === 'ember') r.sprite(EMBER, x, y - 1, { centered: true, flipX: sin(time / 6 + x) > 0 });
    else if (drop.kind === 'gem') r.sprite(GEM, x, y, CENTERED);
    else r.sprite(COAL, x, y, { centered: true, angle: time / 12 });
  }
  drawStack(r, view, brigade);
  r.effects();
  drawStatus(r, brigade);
  const banner = { size: SIZE, y: 104, color: COLORS.spark };
  if (brigade.won) drawBanner(r, HUD_WORDS.youWin, { ...banner, detail: TEXT.asleep });
  else if (brigade.waves.resting) drawBanner(r, withNumber(HUD_WORDS.wave, brigade.level), banner);
}

function drawClouds(r: Renderer, time: number): void {
  r.alpha(0.3);
  for (const [start, y, speed] of CLOUDS) {
    const x = ((start + time * speed) % (WIDTH + 50)) - 46;
    r.rect(x, y, 44, 5, COLORS.cloud);
    r.rect(x + 5, y - 4, 32, 4, COLORS.cloud);
    r.rect(x + 12, y - 7, 15, 3, COLORS.cloud);
  }
  r.alpha();
}

function drawVillage(r: Renderer): void {
  for (const [band, color] of SKY.entries())
    r.rect(0, band === 0 ? 0 : 20 + band * SKY_BAND, WIDTH, HEIGHT, color);
  for (const [x, y] of PEAKS) {
    r.polygon([x - 80, y + 88, x, y, x + 80, y + 88], COLORS.peaks);
    r.polygon(
      [x - 14, y + 15.4, x, y, x + 14, y + 15.4, x + 5, y + 12, x, y + 18, x - 6, y + 12],
      COLORS.snow,
    );
  }
  r.circle(36, 330, 112, COLORS.hills);
  r.circle(172, 350, 128, COLORS.hills);
  for (let x = 4; x < WIDTH; x += 13) {
    r.polygon([x - 7, GROUND_Y, x, GROUND_Y - 20 - ((x * 7) % 11), x + 7, GROUND_Y], COLORS.pines);
  }
  for (const x of COTTAGES) r.sprite(COTTAGE, x, GROUND_Y - 26, { scale: 2 });
  r.rect(0, GROUND_Y, WIDTH, 12, COLORS.cobble);
  for (let row = 0; row < 3; row++) {
    for (let x = -5 * (row % 2); x < WIDTH; x += 10) r.rect(x, GROUND_Y + 4 * row, 9, 3, COLORS.street);
  }
  r.rect(0, GROUND_Y + 12, WIDTH, HEIGHT, COLORS.ink);
}

/** Broad and low, so that it is not mistaken for a falling ember. */
function drawFire(r: Renderer, x: number, time: number): void {
  for (const [color, size] of [
    [COLORS.ember, 1],
    [COLORS.spark, 0.5],
  ] as const) {
    for (const side of [-6, 0, 6]) {
      const height = size * (14 - Math.abs(side) + 2 * sin(time / 7 + side));
      const middle = x + side * size;
      r.polygon(
        [middle - 5 * size, GROUND_Y + 2, middle, GROUND_Y - height, middle + 5 * size, GROUND_Y + 2],
        color,
      );
    }
  }
}

function drawDragon(r: Renderer, view: View, { dragon, won }: Brigade, time: number): void {
  const { x, y: level } = drawnAt(dragon.body, view.blend);
  const y = level + 1.5 * sin((Math.PI * time) / WINGBEAT_TICKS);
  const style = { centered: true, scale: DRAGON_SCALE };
  const wing = WING[won ? 1 : Math.floor(time / WINGBEAT_TICKS) % 2];
  for (const side of [-1, 1]) r.sprite(wing, x + 15 * side, y + 1, { ...style, flipX: side > 0 });
  r.sprite(TAIL, x - 12 * dragon.facing, y + 10, { ...style, flipX: dragon.facing < 0 });
  const isSneezing = dragon.sinceDrop < SNEEZE_TICKS;
  r.sprite(won ? DRAGON.asleep : isSneezing ? DRAGON.sneeze : DRAGON.calm, x, y, style);
}

function drawStack(r: Renderer, view: View, { stack, buckets, splash, tick, multiple }: Brigade): void {
  const { x } = drawnAt(stack, view.blend);
  const lean = view.reducedMotion ? 0 : clamp(stack.x - stack.fromX, -4, 4) / 50;
  if (buckets.length > 0) r.rect(x - 1, TOP_BUCKET_Y, 2, GROUND_Y - TOP_BUCKET_Y - 10, COLORS.woodShade);
  r.sprite(MOUSE[Math.floor(x / 9) % 2], x, GROUND_Y - 5.5, CENTERED);
  for (const [index, { y }] of buckets.entries()) {
    const isDipping = index === splash.bucket && !view.reducedMotion;
    const dip = isDipping ? 2 * Math.max(0, 1 - (tick - splash.tick) / DIP_TICKS) : 0;
    r.sprite(BUCKET_SPRITE, x, y + dip, { centered: true, angle: -lean });
  }
  const time = view.reducedMotion ? 0 : tick + view.blend;
  for (let puff = 0; puff < 2 * (multiple - 1); puff++) {
    const risen = (time / 50 + puff * 0.37) % 1;
    r.alpha(0.55 * (1 - risen));
    r.circle(x + ((puff * puff * 5) % 19) - 9, TOP_BUCKET_Y - 6 - 16 * risen, 1.5 + 2 * risen, COLORS.steam);
  }
  r.alpha();
}

function drawStatus(r: Renderer, { score, level, lives, steam, multiple }: Brigade): void {
  const fields = [
    { label: HUD_WORDS.wave, value: `${level}/${LAST_WAVE}` },
    { label: TEXT.buckets, value: lives.left, icon: LIFE },
  ];
  drawHud(r, { score, fields, width: WIDTH, accent: COLORS.accent, background: COLORS.ink });
  const color = multiple > 1 ? COLORS.spark : COLORS.accent;
  r.text(withNumber(TEXT.steam, `x${multiple}`), 4, STATUS_Y, { color, maxWidth: 72 });
  drawMeter(r, 80, STATUS_Y + 2, WIDTH - 84, 4, steam / MAX_STEAM, color);
}
