import { atan2, DOWN, type Renderer, RIGHT, type View } from 'coinop';
import {
  angleOf,
  drawHud,
  drawnAt,
  drawPhaseBanner,
  HUD_HEIGHT,
  middleOfCell,
  type Point,
  withNumber,
} from 'coinop/kit';
import { BROCADE, COLORS, FABRICS, MOTHS, NEEDLE, SCISSORS, SPOOL } from './art.ts';
import { BARE, type Cloth, POINTS, SQUARES, TILE } from './cloth.ts';
import type { Quilt } from './quilt.ts';
import { TEXT } from './words.ts';

export const SIZE = [200, 244];
const WIDTH = SQUARES.width * TILE;
const HEIGHT = SQUARES.height * TILE;
/** The cloth's top left corner on the screen. */
const LEFT = 10;
const TOP = HUD_HEIGHT + 22;
const TAPE_TOP = HUD_HEIGHT + 2;

const placeOf = (point: number): Point => middleOfCell(POINTS, point, TILE);

export function drawQuilt(r: Renderer, view: View, game: Quilt): void {
  const blend = game.blendOf(view);
  const time = view.reducedMotion ? 0 : game.tick;
  r.clear(COLORS.table);
  r.camera(-LEFT, -TOP);
  drawFrame(r);
  drawPatches(r, game);
  r.camera(TILE / 2 - LEFT, TILE / 2 - TOP);
  drawSeams(r, game.cloth);
  drawThread(r, game, blend);
  for (const pair of game.scissors) {
    const { x, y } = drawnAt(pair, blend);
    r.sprite(SCISSORS[Math.floor(time / 6) % 2], x, y, {
      centered: true,
      angle: angleOf(pair.heading) + Math.PI / 2,
    });
  }
  for (const moth of game.moths) {
    const { x, y } = drawnAt(moth, blend);
    const angle = atan2(moth.vy, moth.vx) + Math.PI / 2;
    r.circle(x + 2, y + 4, 5, '#00000040');
    r.sprite(MOTHS[moth.kind][Math.floor(time / 5) % 2], x, y, { centered: true, angle });
  }
  if (game.phase !== 'lost') {
    const { x, y } = drawnAt(game.needle, blend);
    r.circle(x, y, 6, '#ffd23f55');
    if (game.lives.safe > 0) r.circle(x, y, 9, COLORS.gold, 1);
    r.sprite(NEEDLE, x, y, { centered: true, angle: angleOf(game.needle.heading) });
  }
  r.effects();
  r.camera();
  drawTape(r, game);
  const style = { width: SIZE[0], accent: '#e9a8c0', background: COLORS.table };
  drawHud(r, { score: game.score, level: game.level, lives: game.lives.left, lifeIcon: SPOOL, ...style });
  drawPhaseBanner(r, game, {
    size: SIZE,
    color: COLORS.gold,
    goal: withNumber(TEXT.goal, `${game.goal}%`),
    y: 160,
  });
}

function drawFrame(r: Renderer): void {
  r.rect(-8, -8, WIDTH + 16, HEIGHT + 16, COLORS.grain);
  r.rect(-5, -5, WIDTH + 10, HEIGHT + 10, COLORS.wood, 4);
  for (const x of [-5, WIDTH + 5]) for (const y of [-5, HEIGHT + 5]) r.circle(x, y, 2, COLORS.gold);
  r.rect(0, 0, WIDTH, HEIGHT, COLORS.denim);
  for (let x = TILE; x < WIDTH; x += TILE) r.rect(x - 0.5, 0, 1, HEIGHT, COLORS.weave);
  for (let y = TILE; y < HEIGHT; y += TILE) r.rect(0, y - 0.5, WIDTH, 1, COLORS.weave);
}

function drawPatches(r: Renderer, { cloth: { squares, patches }, level }: Quilt): void {
  for (let row = 0; row < SQUARES.height; row++) {
    const first = row * SQUARES.width;
    // A run of one patch's squares is one rectangle.
    for (let from = 0, to = 0; from < SQUARES.width; from = to) {
      const patch = squares[first + from];
      while (to < SQUARES.width && squares[first + to] === patch) to++;
      if (patch === BARE) continue;
      const { ground, print } = patches[patch - 1].golden
        ? BROCADE
        : FABRICS[(patch + 2 * level) % FABRICS.length];
      r.rect(from * TILE, row * TILE, (to - from) * TILE, TILE, ground);
      for (let column = from + ((from + row) % 2); column < to; column += 2)
        r.sprite(print, column * TILE, row * TILE);
    }
  }
}

function drawSeams(r: Renderer, cloth: Cloth): void {
  for (const { seam } of cloth.patches) {
    for (let index = 1; index < seam.length; index++) {
      const [from, to] = [placeOf(seam[index - 1]), placeOf(seam[index])];
      r.line(from.x, from.y, to.x, to.y, COLORS.seam, 2);
      r.line(from.x, from.y, (from.x + to.x) / 2, (from.y + to.y) / 2, COLORS.tape);
    }
  }
  for (let point = 0; point < POINTS.width * POINTS.height; point++) {
    const { x, y } = placeOf(point);
    if (cloth.bareSides(point, RIGHT) === 1) r.rect(x - 1, y - 1, TILE + 2, 2, COLORS.tape);
    if (cloth.bareSides(point, DOWN) === 1) r.rect(x - 1, y - 1, 2, TILE + 2, COLORS.tape);
  }
}

function drawThread(r: Renderer, { thread, needle, fray, isGolden }: Quilt, blend: number): void {
  // While it unpicks, the needle is behind the thread's last point.
  const points = needle.next === thread.at(-2) ? thread.slice(0, -1) : thread;
  const places = [...points.map(placeOf), drawnAt(needle, blend)];
  for (let index = 1; index < places.length; index++) {
    const [from, to] = [places[index - 1], places[index]];
    if (fray !== null && index <= fray) r.circle(to.x, to.y, 1, COLORS.danger);
    else r.line(from.x, from.y, to.x, to.y, isGolden ? COLORS.gold : '#ff9ec4', isGolden ? 2.5 : 1.5);
  }
  if (fray === null) return;
  const { x, y } = places[Math.min(places.length - 1, Math.floor(fray))];
  r.circle(x, y, 4, COLORS.danger);
  r.circle(x, y, 2, COLORS.gold);
}

/** A tape measure shows how much is patched, with a pin at the goal. */
function drawTape(r: Renderer, { cloth, goal }: Quilt): void {
  const along = (percent: number): number => LEFT + (WIDTH * percent) / 100;
  r.rect(LEFT, TAPE_TOP, WIDTH, 10, COLORS.grain);
  r.rect(LEFT, TAPE_TOP, along(cloth.percent) - LEFT, 10, COLORS.gold);
  for (let mark = 2; mark < 100; mark += 2)
    r.rect(along(mark), TAPE_TOP, 0.5, mark % 10 === 0 ? 3 : 1.5, COLORS.table);
  const isRoomy = cloth.percent >= 14;
  const color = isRoomy ? COLORS.table : COLORS.tape;
  r.text(`${cloth.percent}%`, along(cloth.percent) + (isRoomy ? -1 : 2), TAPE_TOP + 3.5, {
    size: 6,
    color,
    align: isRoomy ? 'right' : 'left',
  });
  if (cloth.percent >= goal) return;
  r.rect(along(goal) - 0.5, TAPE_TOP, 1, 10, COLORS.steel);
  r.circle(along(goal), TAPE_TOP, 2, COLORS.danger);
  r.text(`${goal}%`, along(goal) + 3, TAPE_TOP + 3.5, { size: 6, color: COLORS.tape });
}
