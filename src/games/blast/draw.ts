import { LEFT, type Renderer, sin, UP, type View } from '../../index.ts';
import { fitCamera } from '../kit/camera.ts';
import { drawPhaseBanner } from '../kit/campaign-hud.ts';
import { columnOf, DIRECTIONS, dx, dy, middleOfCell, neighbour, rowOf } from '../kit/grid.ts';
import { clockText, drawBanner, drawHud, HUD_HEIGHT, WORDS } from '../kit/hud.ts';
import { drawnAt } from '../kit/motion.ts';
import { drawStars } from '../kit/stars.ts';
import { BALE, COLORS, DOOR, GRAVE, LIFE, PRIZE_ART, PUMPKIN, RAILING, SPOOKS, WEED, WITCH } from './art.ts';
import { FLAME_TICKS, FUSE_TICKS, type Night } from './night.ts';
import { TEXT } from './words.ts';
import { blastOf, FLOOR, HAY, STONE, TILE } from './yard.ts';

export const SIZE = [184, 232];
const FIELD = { x: 4, y: HUD_HEIGHT + 20, width: 176, height: 176 };
const STATUS_Y = 220;
const CENTERED = { centered: true };
/** A pumpkin glows for this long before it bursts. */
const HOT_TICKS = 24;
const FLAME_LAYERS = [
  [COLORS.ember, 15],
  [COLORS.pumpkin, 11],
  [COLORS.glow, 6],
] as const;

export function drawNight(r: Renderer, view: View, game: Night): void {
  const time = view.reducedMotion ? 0 : game.tick + view.blend;
  const blend = game.blendOf(view);
  drawSky(r);
  fitCamera(r, game.map.width * TILE, game.map.height * TILE, FIELD);
  drawYard(r, game, time);
  drawPumpkins(r, game, time);
  drawFlames(r, game, blend);
  for (const spook of game.spooks) {
    const { x, y } = drawnAt(spook, blend);
    r.rect(x - 4, y + 5, 8, 2, COLORS.shadow);
    r.alpha(spook.kind === 'ghost' ? 0.85 : 1);
    r.sprite(SPOOKS[spook.kind][Math.floor(time / 7) % 2], x, y - 1, CENTERED);
    r.alpha();
    if (spook.hunting) r.text('!', x + 4, y - 13, { color: COLORS.glow, size: 7 });
  }
  if (game.phase !== 'lost') drawWitch(r, game, blend);
  r.effects();
  r.camera();
  drawStatus(r, game);
}

function drawSky(r: Renderer): void {
  r.clear(COLORS.night);
  r.rect(0, HUD_HEIGHT, SIZE[0], FIELD.y - HUD_HEIGHT, COLORS.sky);
  drawStars(r, SIZE, { x: 0, y: 0 });
  r.circle(146, 34, 13, '#ffe98a22');
  r.circle(146, 34, 10, COLORS.glow);
  r.circle(142, 30, 2, '#e6c771');
  for (let x = 0; x < SIZE[0]; x += 5) r.sprite(RAILING, x, FIELD.y - 9);
  r.rect(FIELD.x - 1, FIELD.y - 1, FIELD.width + 2, FIELD.height + 2, COLORS.fence, 2);
}

function drawYard(r: Renderer, { map, yard, doorIsOpen }: Night, time: number): void {
  r.rect(0, 0, map.width * TILE, map.height * TILE, COLORS.turf);
  for (const [cell, kind] of map.cells.entries()) {
    const [x, y] = [columnOf(map, cell) * TILE, rowOf(map, cell) * TILE];
    if ((x + y) % (2 * TILE) === 0) r.rect(x, y, TILE, TILE, COLORS.lightTurf);
    if (kind === STONE) r.sprite(GRAVE, x + 0.5, y);
    else if (kind === HAY) r.sprite(BALE, x, y + 1);
    else if ((cell * cell) % 7 === 2) r.sprite(WEED, x + (cell % 9), y + 4 + (cell % 8));
  }
  // With the spooks gone, whatever is still hidden shows through its hay, so nobody has to search.
  for (const { kind, cell } of yard.prizes) {
    if (map.cells[cell] === HAY && !doorIsOpen) continue;
    const { x, y } = middleOfCell(map, cell, TILE);
    r.alpha(map.cells[cell] === HAY ? 0.6 : 1);
    r.circle(x, y, 7, COLORS.sky);
    r.circle(x, y, 7, COLORS.witch, 1);
    r.sprite(PRIZE_ART[kind], x, y + sin(time / 6) / 2, CENTERED);
    r.alpha();
  }
  const { x, y } = middleOfCell(map, yard.door, TILE);
  if (map.cells[yard.door] === FLOOR) r.sprite(doorIsOpen ? DOOR.open : DOOR.shut, x, y, CENTERED);
  else if (doorIsOpen) r.sprite(DOOR.open, x, y, { centered: true, scale: 0.6 });
  if (doorIsOpen) r.circle(x, y, 11 + sin(time / 5), COLORS.glow, 1);
}

function drawPumpkins(r: Renderer, { map, pumpkins }: Night, time: number): void {
  for (const { cell, reach, fuse } of pumpkins) {
    r.alpha(0.3 - (0.22 * fuse) / FUSE_TICKS);
    for (const doomed of blastOf(map, cell, reach)) {
      const { x, y } = middleOfCell(map, doomed, TILE);
      r.rect(x - 7, y - 7, 14, 14, COLORS.pumpkin);
    }
    r.alpha();
    const { x, y } = middleOfCell(map, cell, TILE);
    const scale = fuse < HOT_TICKS ? 1.3 - (0.3 * fuse) / HOT_TICKS : 1;
    r.sprite(fuse < HOT_TICKS ? PUMPKIN.hot : PUMPKIN.calm, x, y + 1, { centered: true, scale });
    const tip = { x: x + (4 * fuse) / FUSE_TICKS, y: y - 5 - (4 * fuse) / FUSE_TICKS };
    r.line(x, y - 4, tip.x, tip.y, COLORS.skull);
    r.circle(tip.x, tip.y, 1.5 + sin(time) / 2, COLORS.glow);
  }
}

function drawFlames(r: Renderer, { map, flames }: Night, blend: number): void {
  const burning = new Set(flames.map(({ cell }) => cell));
  for (const [color, widest] of FLAME_LAYERS) {
    for (const { cell, ticks } of flames) {
      const { x, y } = middleOfCell(map, cell, TILE);
      const width = widest * Math.min(1, 0.3 + (1.4 * (ticks - blend)) / FLAME_TICKS);
      r.circle(x, y, width / 2, color);
      for (const way of DIRECTIONS) {
        if (!burning.has(neighbour(map, cell, way))) continue;
        r.circle(x + dx(way) * 5.3, y + dy(way) * 5.3, width * 0.43, color);
      }
    }
  }
}

function drawWitch(r: Renderer, { witch, lives }: Night, blend: number): void {
  const { x, y } = drawnAt(witch, blend);
  const poses = dx(witch.heading) ? WITCH.side : witch.heading === UP ? WITCH.back : WITCH.front;
  r.circle(x, y, 14, '#ffe98a12');
  r.rect(x - 5, y + 5, 10, 2, COLORS.shadow);
  const pose = witch.moving ? Math.floor((witch.x + witch.y) / 8) % 2 : 2;
  r.sprite(poses[pose], x, y - 1.5, { centered: true, flipX: witch.heading === LEFT });
  if (lives.safe > 0) r.circle(x, y, 10, COLORS.ghost, lives.safe > 30 ? 1.5 : 0.5);
}

function drawStatus(r: Renderer, game: Night): void {
  const fields = [{ label: WORDS.time, value: clockText(game.ticksLeft) }];
  const style = { width: SIZE[0], accent: COLORS.pumpkin, background: COLORS.night };
  drawHud(r, {
    score: game.score,
    level: game.level,
    fields,
    lives: game.lives.left,
    lifeIcon: LIFE,
    ...style,
  });
  for (let index = 0; index < game.stock; index++) {
    r.alpha(index < game.stock - game.pumpkins.length ? 1 : 0.25);
    r.sprite(PRIZE_ART.pumpkin, 5 + index * 11, STATUS_Y + 1);
  }
  r.alpha();
  for (let index = 0; index < game.reach; index++)
    r.sprite(PRIZE_ART.flame, SIZE[0] - 12 - index * 9, STATUS_Y);
  drawPhaseBanner(r, game, { size: SIZE, color: COLORS.pumpkin, goal: TEXT.goal, y: 170 });
  if (game.ticksLeft === 0) drawBanner(r, WORDS.timeUp, { size: SIZE, color: COLORS.ember });
}
