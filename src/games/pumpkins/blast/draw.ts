import { LEFT, type Renderer, sin, type View } from 'coinop';
import {
  clockText,
  drawBanner,
  drawHud,
  drawnAt,
  drawPhaseBanner,
  drawStars,
  fitCamera,
  HUD_HEIGHT,
  HUD_WORDS,
  middleOfCell,
} from 'coinop/kit';
import { COLORS, PRIZE_ART, RAILING, WITCH } from '../shared/art.ts';
import { drawBales, drawFlames, drawGround, drawPrize, drawPumpkins, poseOf } from '../shared/draw.ts';
import { FLOOR, HAY, TILE } from '../shared/fire.ts';
import { DOOR, LIFE, SPOOKS } from './art.ts';
import type { Night } from './night.ts';
import { TEXT } from './words.ts';

export const SIZE = [184, 232];
const FIELD = { x: 4, y: HUD_HEIGHT + 20, width: 176, height: 176 };
const STATUS_Y = 220;
const CENTERED = { centered: true };

export function drawNight(r: Renderer, view: View, game: Night): void {
  const time = view.reducedMotion ? 0 : game.tick + view.blend;
  const blend = game.blendOf(view);
  drawSky(r);
  fitCamera(r, [game.map.width * TILE, game.map.height * TILE], FIELD);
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
  drawGround(r, map);
  drawBales(r, map);
  // With the spooks gone, whatever is still hidden shows through its hay, so nobody has to search.
  for (const { kind, cell } of yard.prizes) {
    if (map.cells[cell] === HAY && !doorIsOpen) continue;
    r.alpha(map.cells[cell] === HAY ? 0.6 : 1);
    drawPrize(r, kind, middleOfCell(map, cell, TILE), time);
    r.alpha();
  }
  const { x, y } = middleOfCell(map, yard.door, TILE);
  if (map.cells[yard.door] === FLOOR) r.sprite(doorIsOpen ? DOOR.open : DOOR.shut, x, y, CENTERED);
  else if (doorIsOpen) r.sprite(DOOR.open, x, y, { centered: true, scale: 0.6 });
  if (doorIsOpen) r.circle(x, y, 11 + sin(time / 5), COLORS.glow, 1);
}

function drawWitch(r: Renderer, { witch, lives }: Night, blend: number): void {
  const { x, y } = drawnAt(witch, blend);
  r.circle(x, y, 14, '#ffe98a12');
  r.rect(x - 5, y + 5, 10, 2, COLORS.shadow);
  r.sprite(poseOf(witch, WITCH), x, y - 1.5, { centered: true, flipX: witch.heading === LEFT });
  if (lives.safe > 0) r.circle(x, y, 10, COLORS.ghost, lives.safe > 30 ? 1.5 : 0.5);
}

function drawStatus(r: Renderer, game: Night): void {
  const fields = [{ label: HUD_WORDS.time, value: clockText(game.ticksLeft) }];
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
  if (game.ticksLeft === 0) drawBanner(r, HUD_WORDS.timeUp, { size: SIZE, color: COLORS.ember });
}
