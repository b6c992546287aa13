import { B, type Renderer, sin, type View } from 'coinop';
import type { Point } from 'coinop/kit';
import {
  angleOf,
  cornerOnScreen,
  DIRECTIONS,
  drawBanner,
  drawBevel,
  drawCursor,
  drawHud,
  drawMeter,
  dx,
  dy,
  easeOut,
  HUD_WORDS as HUD,
  HUD_HEIGHT,
  middleOnScreen,
  opposite,
  progressOf,
  type Shades,
  withNumber,
} from 'coinop/kit';
import { ARROW, BUD, CACTUS, COLORS, DROP, FLOWER, LAYOUT, rimOf, SIZE } from './art.ts';
import type Pipes from './index.ts';
import { type Inlet, type Leg, NO_PIPE } from './plot.ts';
import { WORDS } from './words.ts';

const CELL = LAYOUT.side;
const HALF = CELL / 2;
const PIPE_WIDTH = 10;
const BORE_WIDTH = 4;
const QUEUE = { x: 17, y: 38, pitch: 19, scale: 0.7 };
const GAUGE = { x: 108, width: 49 };
const SLIDE_TICKS = 5;
const SECOND = 30;

export function drawPipes(game: Pipes, r: Renderer, view: View): void {
  const { legs, end } = game.plot.route();
  const isFlowing = game.resultTicks === 0 && !game.over;
  const fill = Math.min(1, game.fill + (isFlowing ? view.blend / game.fillTicks : 0));
  drawSky(r);
  drawGround(game, r);
  for (const [cell, pipe] of game.plot.pipes.entries()) {
    const isJoined = legs.some((leg) => leg.cell === cell);
    if (pipe !== NO_PIPE)
      drawPipe(r, middleOnScreen(LAYOUT, cell), pipe, isJoined ? COLORS.copper : COLORS.iron);
  }
  drawSpring(game, r, game.wet.length > 0 ? 1 : fill);
  for (const [index, leg] of game.wet.entries()) drawWater(r, leg, index === game.wet.length - 1 ? fill : 1);
  drawBuds(game, r);
  if (isFlowing) drawHints(game, r, view, legs.at(-1)?.cell ?? game.plot.spring, end);
  drawQueue(game, r, view);
  drawGauge(game, r, view, legs.length);
  const { score, level, lives } = game;
  drawHud(r, { score, level, lives, lifeIcon: DROP, accent: COLORS.sky[3], background: COLORS.night });
  if (game.resultTicks > 0) drawResult(game, r);
}

function drawSky(r: Renderer): void {
  r.clear(COLORS.night);
  for (const [band, color] of COLORS.sky.entries()) r.rect(0, HUD_HEIGHT + band * 11, SIZE[0], 12, color);
  r.circle(68, 64, 11, '#ffe2a0');
  r.polygon([0, 76, 0, 57, 34, 57, 40, 62, 86, 63, 92, 53, 104, 53, 110, 61, 160, 58, 160, 76], COLORS.mesa);
}

function drawGround(game: Pipes, r: Renderer): void {
  for (const cell of game.plot.pipes.keys()) {
    const { x, y } = cornerOnScreen(LAYOUT, cell);
    const isGreen = game.isWet(cell);
    r.rect(x, y, CELL, CELL, cell % 2 === 0 ? COLORS.sand : COLORS.darkSand);
    if (isGreen) drawBevel(r, x, y, CELL, CELL, [COLORS.darkGrass, COLORS.grass, COLORS.grass]);
    const speck = isGreen ? COLORS.darkGrass : COLORS.ripple;
    r.rect(x + 2 + ((cell * 7) % 13), y + 3, 3, 1, speck);
    r.rect(x + 2 + ((cell * 5) % 16), y + 17, 2, 1, speck);
  }
  for (const cell of game.plot.cacti) {
    const { x, y } = middleOnScreen(LAYOUT, cell);
    r.sprite(CACTUS, x, y, { centered: true, flipX: cell % 2 === 0 });
  }
}

/** Fills part of the line from a cell's middle towards one side, between two distances. */
function drawArm(
  r: Renderer,
  at: Point,
  side: number,
  [near, far]: number[],
  width: number,
  color: string,
): void {
  const x = at.x + (dx(side) * (near + far)) / 2;
  const y = at.y + (dy(side) * (near + far)) / 2;
  const [across, down] = dx(side) === 0 ? [width, far - near] : [far - near, width];
  r.rect(x - across / 2, y - down / 2, across, down, color);
}

function drawPipe(
  r: Renderer,
  at: Point,
  pipe: number,
  [dark, body, light]: Shades,
  scale: number = 1,
): void {
  const sides = DIRECTIONS.filter((side) => pipe & side);
  const layer = (width: number, color: string): void => {
    r.circle(at.x, at.y, (width * scale) / 2, color);
    for (const side of sides) drawArm(r, at, side, [0, HALF * scale], width * scale, color);
  };
  layer(PIPE_WIDTH, dark);
  layer(PIPE_WIDTH - 2, body);
  for (const side of sides) {
    drawArm(r, at, side, [(HALF - 3) * scale, HALF * scale], (PIPE_WIDTH + 2) * scale, dark);
    drawArm(r, at, side, [(HALF - 2) * scale, HALF * scale], PIPE_WIDTH * scale, light);
  }
  layer(BORE_WIDTH, COLORS.bore);
}

function drawWater(r: Renderer, { cell, heading, exit }: Leg, fill: number): void {
  const at = middleOnScreen(LAYOUT, cell);
  const past = fill * CELL - HALF;
  drawArm(r, at, opposite(heading), [Math.max(0, -past), HALF], BORE_WIDTH, COLORS.water);
  if (past > 0) {
    r.circle(at.x, at.y, BORE_WIDTH / 2, COLORS.water);
    drawArm(r, at, exit, [0, past], BORE_WIDTH, COLORS.water);
  }
  const way = past > 0 ? exit : heading;
  if (fill < 1) r.circle(at.x + dx(way) * past, at.y + dy(way) * past, BORE_WIDTH / 2, COLORS.foam);
}

function drawSpring({ plot, wet }: Pipes, r: Renderer, fill: number): void {
  const at = middleOnScreen(LAYOUT, plot.spring);
  drawPipe(r, at, plot.spout, COLORS.copper);
  r.circle(at.x, at.y, 9, COLORS.copper[0]);
  r.circle(at.x, at.y, 8, COLORS.dust);
  r.circle(at.x, at.y, 6.5, '#0d3f66');
  r.circle(at.x, at.y, 2 + 4.5 * fill, COLORS.water);
  r.rect(at.x - 1, at.y - 1, 1, 1, COLORS.foam);
  if (wet.length > 0) drawArm(r, at, plot.spout, [0, HALF], BORE_WIDTH, COLORS.water);
}

function drawBuds(game: Pipes, r: Renderer): void {
  for (const cell of game.plot.buds) {
    const { x, y } = middleOnScreen(LAYOUT, cell);
    // A bud moves aside for a pipe, and stays in sight.
    if (game.plot.pipes[cell] === NO_PIPE) r.sprite(BUD, x, y, { centered: true, scale: 2 });
    else r.sprite(game.isWet(cell) ? FLOWER : BUD, x + 6, y - 6, { centered: true });
  }
}

/** Shows where the line goes on, and the next pipe where it would be laid. */
function drawHints(game: Pipes, r: Renderer, view: View, lastCell: number, end: Inlet): void {
  const { cell } = game.cursor;
  if (game.canLay(cell) && game.plot.pipes[cell] === NO_PIPE) {
    const at = middleOnScreen(LAYOUT, cell);
    r.circle(at.x, at.y, BORE_WIDTH / 2, COLORS.dust);
    for (const side of DIRECTIONS) {
      if (game.queue[0] & side) drawArm(r, at, side, [0, HALF], BORE_WIDTH, COLORS.dust);
    }
  }
  drawCursor(r, game.cursor);
  const { x, y } = rimOf(lastCell, end.heading);
  if (!game.canLay(end.cell)) {
    r.circle(x, y, 5, '#d92b3f');
    r.text('×', x + 0.5, y - 4, { align: 'center' });
    return;
  }
  const reach = 4 + (view.reducedMotion ? 0 : sin((game.ticksSinceLaying + view.blend) / 4));
  const style = { centered: true, angle: angleOf(end.heading) };
  r.sprite(ARROW, x + dx(end.heading) * reach, y + dy(end.heading) * reach, style);
}

function drawQueue(game: Pipes, r: Renderer, view: View): void {
  const lag = easeOut(QUEUE.pitch / 2, 0, progressOf(game.ticksSinceLaying, SLIDE_TICKS, view));
  drawBevel(r, QUEUE.x + 12, QUEUE.y - 10, 4 * QUEUE.pitch + 1, 21, [COLORS.bore, COLORS.sand, COLORS.dust]);
  drawBevel(r, QUEUE.x - 14, QUEUE.y - 14, 28, 29, [COLORS.ripple, COLORS.dust, '#ffffff']);
  const [next, ...later] = game.queue;
  drawPipe(r, QUEUE, next, COLORS.copper);
  for (const [index, pipe] of later.entries()) {
    const at = { x: QUEUE.x + 5 + (index + 1) * QUEUE.pitch + lag, y: QUEUE.y };
    drawPipe(r, at, pipe, COLORS.copper, QUEUE.scale);
  }
}

/** The line's length against the quota, under whichever matters now: the countdown or the offer to rush. */
function drawGauge(game: Pipes, r: Renderer, view: View, joined: number): void {
  const { x, width } = GAUGE;
  const style = { align: 'center', maxWidth: width - 4 } as const;
  const isLongEnough = joined >= game.quota;
  const seconds = Math.ceil(((1 - game.fill) * game.fillTicks) / SECOND);
  const waiting = game.wet.length === 0 ? withNumber(WORDS.waterIn, seconds) : WORDS.pipes;
  const key = view.keyName(B);
  const offer = game.rushing || key === '' ? WORDS.rushNow : withNumber(WORDS.rushKey, key);
  drawBevel(r, x, 24, width, 29, COLORS.wood);
  r.text(isLongEnough ? offer : waiting, x + width / 2, 27, { ...style, size: 6, color: COLORS.foam });
  r.text(`${joined}/${game.quota}`, x + width / 2, 36, {
    ...style,
    color: isLongEnough ? '#b8f57a' : '#ffffff',
  });
  drawMeter(r, x + 3, 46, width - 6, 3, joined / game.quota, COLORS.copper[2]);
  r.rect(x + 3, 46, (width - 6) * Math.min(1, game.wet.length / game.quota), 3, COLORS.water);
}

function drawResult(game: Pipes, r: Renderer): void {
  const { wet, quota } = game;
  // The banner keeps to the other half of the plot from the spill.
  const isSpillHigh = (wet.at(-1)?.cell ?? game.plot.spring) < game.plot.pipes.length / 2;
  const place = { size: SIZE, y: LAYOUT.y + (isSpillHigh ? 6 : 2) * CELL };
  if (wet.length < quota)
    drawBanner(r, WORDS.leak, { ...place, detail: `${wet.length}/${quota}`, color: COLORS.petal });
  else drawBanner(r, HUD.clear, { ...place, detail: withNumber(HUD.bonus, game.bonus), color: COLORS.grass });
}
