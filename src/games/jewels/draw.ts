import { type Renderer, Rng, sin, type Text, type View } from 'coinop';
import { cornerOnScreen, drawBevel, drawMeter, HUD_WORDS as HUD, progressOf } from 'coinop/kit';
import { BAT, COLORS, LAYOUT, SHADES, SIZE, SLATE, SPRITES, TIMBER } from './art.ts';
import type Jewels from './index.ts';
import { EMPTY, headroom, landingRow, ROWS_ABOVE_RIM, STONE } from './well.ts';
import { WORDS } from './words.ts';

const { x: LEFT, y: TOP, side: CELL } = LAYOUT;
const WIDTH = LAYOUT.width * CELL;
const RIM = TOP + ROWS_ABOVE_RIM * CELL;
const FLOOR = TOP + LAYOUT.height * CELL;
const PANEL = { x: 103, width: 54, middle: 130 };
const FALL_TICKS = 10;
/** With less headroom than this, one careless triple ends the game. */
const SAFE_HEADROOM = ROWS_ABOVE_RIM + 3;
const PIXELS_PER_STONE = 5;

export function drawJewels(game: Jewels, r: Renderer, view: View): void {
  drawCave(r);
  drawWell(game, r, view);
  drawPanel(game, r);
  drawBat(game, r, view);
}

export function drawMini(game: Jewels, r: Renderer, view: View): void {
  r.clear(COLORS.cave);
  r.camera(LEFT - 4, 0);
  drawWell(game, r, view);
  r.effects();
  r.camera();
}

function drawCave(r: Renderer): void {
  const [width, height] = SIZE;
  const rng = new Rng(3);
  r.clear(COLORS.cave);
  for (let x = -4; x < width; x += 13) {
    r.polygon([x, 0, x + 16, 0, x + 8, rng.between(14, 44)], COLORS.rock);
    r.polygon([x, height, x + 18, height, x + 9, height - rng.between(16, 50)], COLORS.rock);
  }
  for (let x = PANEL.x; x < width; x += 8) {
    const [dark, body] = SHADES[rng.pick([3, 5])];
    const tip = { x: x + rng.between(0, 7), y: height - rng.between(8, 20) };
    r.polygon([x - 1, height, x + 8, height, tip.x, tip.y], dark);
    r.polygon([x - 1, height, x + 3, height, tip.x, tip.y], body);
  }
}

function drawWell(game: Jewels, r: Renderer, view: View): void {
  r.rect(LEFT, RIM, WIDTH, FLOOR - RIM, COLORS.well);
  for (let x = LEFT; x < LEFT + WIDTH; x += 2 * CELL) r.rect(x, RIM, CELL, FLOOR - RIM, COLORS.lane);
  const inDanger = headroom(game.well) < SAFE_HEADROOM;
  for (let x = LEFT + 1; x < LEFT + WIDTH; x += 7) {
    r.rect(x, RIM - 1, 5, inDanger ? 2 : 1, inDanger ? COLORS.danger : COLORS.label);
  }
  for (const x of [LEFT - 5, LEFT + WIDTH]) {
    drawBevel(r, x, RIM - 3, 5, FLOOR - RIM + 6, TIMBER);
    for (let y = RIM + 4; y < FLOOR; y += 2 * CELL) r.rect(x, y, 5, 2, TIMBER[0]);
  }
  drawBevel(r, LEFT - 8, FLOOR, WIDTH + 16, 8, TIMBER);
  const warning = Math.min(FLOOR - RIM, game.pending * PIXELS_PER_STONE);
  r.rect(LEFT - 4, FLOOR - warning, 3, warning, COLORS.danger);
  drawHeap(game, r, view);
  if (!game.over) drawTriple(game, r, view);
}

function drawHeap(game: Jewels, r: Renderer, view: View): void {
  const fall = game.over ? 1 : progressOf(game.settledTicks, FALL_TICKS, view);
  for (const [cell, kind] of game.well.entries()) {
    if (kind === EMPTY) continue;
    const { x, y: rest } = cornerOnScreen(LAYOUT, cell);
    const y = rest - game.fallen[cell] * CELL * (1 - fall * fall);
    if (game.doomed.includes(cell)) {
      r.rect(x, y, CELL, CELL, `${SHADES[kind][1]}70`);
      r.rect(x + 0.5, y + 0.5, CELL - 1, CELL - 1, '#ffffff', 1);
    }
    r.sprite(SPRITES[kind], x + 1, y + 1);
  }
}

function drawTriple({ triple, well, doomed }: Jewels, r: Renderer, view: View): void {
  const x = LEFT + triple.column * CELL;
  const drawAt = (row: number): void => {
    for (const [index, kind] of triple.kinds.entries()) {
      r.sprite(SPRITES[kind], x + 1, TOP + (row - 2 + index) * CELL + 1);
    }
  };
  if (doomed.length === 0) {
    const landing = landingRow(well, triple.column);
    r.alpha(0.3);
    drawAt(landing);
    r.rect(x + 0.5, TOP + (landing - 2) * CELL + 0.5, CELL - 1, 3 * CELL - 1, '#ffffff', 1);
    r.alpha();
  }
  drawAt(triple.drawnRow(view.blend));
}

function drawPanel(game: Jewels, r: Renderer): void {
  const { x, width, middle } = PANEL;
  const style = { align: 'center', maxWidth: width - 4 } as const;
  const plaque = (label: Text, y: number, height: number, value?: number): void => {
    drawBevel(r, x, y, width, height, SLATE);
    r.text(label, middle, y + 4, { ...style, size: 6, color: COLORS.label });
    if (value !== undefined) r.text(value, middle, y + 13, style);
  };
  plaque(WORDS.next, 4, 60);
  for (const [index, kind] of game.next.entries()) r.sprite(SPRITES[kind], middle - 6, 18 + index * CELL);
  plaque(HUD.score, 68, 26, game.score);
  plaque(HUD.level, 98, 31, game.level);
  drawMeter(r, x + 4, 122, width - 8, 2, game.levelsGained % 1, COLORS.lamp);
  if (game.pending === 0) return;
  plaque(WORDS.stones, 133, 28);
  r.sprite(SPRITES[STONE], x + 6, 145);
  r.text(game.pending, x + width - 6, 147, { color: COLORS.danger, align: 'right', maxWidth: 28 });
}

function drawBat(game: Jewels, r: Renderer, view: View): void {
  const time = view.reducedMotion || game.over ? 0 : game.ticks + view.blend;
  const isScared = game.pending > 0 || headroom(game.well) < SAFE_HEADROOM;
  const frames = game.chain > 0 ? BAT.glad : isScared ? BAT.scared : BAT.calm;
  const y = 180 + 3 * sin(time / 18);
  r.circle(PANEL.middle, y, 18, `${COLORS.lamp}12`);
  r.sprite(frames[Math.floor(time / 16) % 2], PANEL.middle, y, { centered: true, scale: 2 });
}
