import { cos, LEFT, type Renderer, sin, type WorldView } from 'coinop';
import {
  clockText,
  drawCountdown,
  drawLabel,
  drawMeter,
  drawRoundBanner,
  drawScoreStrip,
  drawSeatMarker,
  drawSeatTag,
  drawStars,
  drawTinted,
  fitCamera,
  glidingAt,
  middleOfCell,
  type Point,
  ROUND_WORDS,
  SCORE_STRIP_HEIGHT,
  withNumber,
} from 'coinop/kit';
import { COLORS, PRIZE_ART, RAILING } from '../shared/art.ts';
import { drawBales, drawFlames, drawGround, drawPrize, drawPumpkins, poseOf } from '../shared/draw.ts';
import { FLOOR, TILE } from '../shared/fire.ts';
import { GHOSTS, STAR, WALL, WITCHES } from './art.ts';
import { type Coven, GHOST_WAIT, RISE_TICKS, SECOND } from './coven.ts';
import type { Witch } from './witch.ts';
import { TEXT } from './words.ts';
import { turnsOf } from './yard.ts';

export const SIZE = [216, 260];
const FIELD = { x: 4, y: SCORE_STRIP_HEIGHT + 18, width: 208, height: 208 };
const STATUS_Y = 250;
/** A stone's shadow shows for this long before it falls. */
const WARNING_TICKS = 2 * SECOND;
/** It is seen falling for the last of them. */
const FALLING_TICKS = 5;

type View = WorldView<Coven>;

export function drawCoven(r: Renderer, view: View, game: Coven): void {
  const { map, rounds } = game;
  const time = view.reducedMotion ? 0 : game.tick + view.blend;
  r.clear(COLORS.night);
  r.rect(0, SCORE_STRIP_HEIGHT, SIZE[0], FIELD.y - SCORE_STRIP_HEIGHT, COLORS.sky);
  drawStars(r, [SIZE[0], FIELD.y], { x: 0, y: 0 });
  drawScores(r, view);
  for (let x = 0; x < SIZE[0]; x += 5) r.sprite(RAILING, x, FIELD.y - 9);
  r.rect(FIELD.x - 1, FIELD.y - 1, FIELD.width + 2, FIELD.height + 2, COLORS.fence, 2);
  fitCamera(r, [map.width * TILE, map.height * TILE], FIELD);
  drawGround(r, map);
  for (const { kind, cell } of game.prizes) {
    if (map.cells[cell] === FLOOR) drawPrize(r, kind, middleOfCell(map, cell, TILE), time);
  }
  drawBales(r, map);
  drawPumpkins(r, game, time);
  drawFlames(r, game, view.blend);
  drawWall(r, view, game);
  const shown = game.witches.filter(({ state }) => state !== 'benched').sort((a, b) => a.y - b.y);
  for (const witch of shown) drawSeat(r, view, game, witch, time);
  r.effects();
  r.camera();
  drawStatus(r, view, game);
  const middle = { x: SIZE[0] / 2, y: FIELD.y + FIELD.height / 2 };
  if (rounds.playing && game.built === 0 && game.fallsIn(0) <= WARNING_TICKS)
    drawLabel(r, TEXT.closing, middle, COLORS.glow, 12);
  drawCountdown(r, rounds, middle);
  drawRoundBanner(r, view, view.confirmed.rounds, SIZE);
}

function drawWall(r: Renderer, view: View, game: Coven): void {
  const { map, wall, built, rounds } = game;
  for (const [index, stones] of wall.entries()) {
    const ticks = index < built ? 0 : game.fallsIn(index) - view.blend;
    if (ticks > WARNING_TICKS || (index >= built && !rounds.playing)) return;
    for (const cell of turnsOf(map, stones.cell)) {
      const { x, y } = middleOfCell(map, cell, TILE);
      if (ticks > 0) {
        const half = 8 - (5 * ticks) / WARNING_TICKS;
        r.rect(x - half, y - half, 2 * half, 2 * half, '#000000a0');
        r.rect(x - half, y - half, 2 * half, 2 * half, COLORS.ember, 0.75);
      }
      if (ticks <= (view.reducedMotion ? 0 : FALLING_TICKS)) r.sprite(WALL, x - 8, y - 8 - ticks * 2);
    }
  }
}

function drawSeat(r: Renderer, view: View, game: Coven, witch: Witch, time: number): void {
  const { confirmed } = view;
  const { seat } = witch;
  const at = glidingAt(witch, view.blend);
  const settled = confirmed.witches[seat];
  // She reels on until the server has confirmed the knock-out, so nobody is ever seen to come back from one.
  const isOut = witch.state === 'out' && settled.state === 'out';
  if (isOut) drawGhost(r, view, game, settled, at, time);
  else if (witch.state === 'up') drawWitch(r, view, game, witch, at);
  else drawDazed(r, view.colors[seat], at, time);
  if (isOut && !game.opts.ghosts) return;
  const named = game.rounds.phase === 'countdown';
  r.alpha(isOut ? 0.6 : 1);
  drawSeatMarker(r, view, seat, { x: at.x, y: at.y - 9 }, { named, width: game.map.width * TILE });
  if (!named) drawSeatTag(r, view, seat, { x: at.x, y: at.y + 6 });
  r.alpha();
}

function drawWitch(r: Renderer, view: View, { rounds }: Coven, witch: Witch, { x, y }: Point): void {
  const color = view.colors[witch.seat];
  const isCheering = view.confirmed.rounds.phase === 'result' && !view.reducedMotion;
  const hop = isCheering ? 3 * Math.abs(sin((rounds.ticks + view.blend) / 4)) : 0;
  r.rect(x - 5, y + 5, 10, 2, COLORS.shadow);
  r.alpha(witch.isAway ? 0.45 : 1);
  drawTinted(r, poseOf(witch, WITCHES), { x, y: y - 1.5 - hop }, color, { flipX: witch.heading === LEFT });
  r.alpha();
  if (witch.isAway) r.text('zZ', x + 3, y - 9, { size: 5 });
  if (witch.isCharmed || witch.safe > 0) r.circle(x, y - 1, 10, COLORS.ghost, witch.isCharmed ? 1.25 : 0.5);
}

function drawDazed(r: Renderer, color: string, { x, y }: Point, time: number): void {
  drawTinted(r, WITCHES.front[2], { x, y: y - 1 }, color, { angle: 0.35 * cos(time / 2.5) });
  for (let star = 0; star < 3; star++) {
    const angle = time / 3 + (star * 2 * Math.PI) / 3;
    r.sprite(STAR, x + 7 * cos(angle), y - 7 + 2.5 * sin(angle), { centered: true, scale: 0.8 });
  }
}

/** `settled` is the witch as confirmed, so that her puff of smoke is seen from its start. */
function drawGhost(
  r: Renderer,
  view: View,
  game: Coven,
  settled: Witch,
  { x, y }: Point,
  time: number,
): void {
  const color = view.colors[settled.seat];
  const risen = Math.min(1, settled.ticks / RISE_TICKS);
  if (risen < 1) {
    r.alpha(1 - risen);
    const spread = view.reducedMotion ? 6 : 3 + 12 * risen;
    for (let puff = 0; puff < 8; puff++) {
      const angle = (puff * Math.PI) / 4;
      r.circle(
        x + spread * cos(angle),
        y + spread * sin(angle),
        4 - 2 * risen,
        puff % 2 ? color : COLORS.skull,
      );
    }
  }
  const stays = game.opts.ghosts && !settled.isAway;
  const solidity = view.seats.includes(settled.seat) ? 0.85 : 0.5;
  r.alpha(stays ? solidity : 1 - risen);
  const lift = stays ? sin(time / 6) : 12 * risen;
  drawTinted(r, GHOSTS[Math.floor(time / 8) % 2], { x, y: y - 1 - lift }, color);
  r.alpha();
  if (stays && game.pumpkinsLeft(game.witches[settled.seat]) > 0)
    r.sprite(PRIZE_ART.pumpkin, x + 3, y, { scale: 0.7 });
}

function drawScores(r: Renderer, view: View): void {
  const { scores, sides, witches } = view.confirmed;
  const out = witches.map(({ isIn, isAway }) => !isIn || isAway);
  drawScoreStrip(r, view, { scores, sides, width: SIZE[0], out });
}

function drawStatus(r: Renderer, view: View, game: Coven): void {
  const { rounds, opts } = view.confirmed;
  const style = { size: 6, color: COLORS.skull, maxWidth: 62 };
  r.text(withNumber(ROUND_WORDS.round, `${rounds.number}/${opts.rounds}`), 4, STATUS_Y + 1, style);
  if (game.rounds.phase !== 'result') {
    const ticks = game.fallsIn(0);
    const words = ticks > 0 ? withNumber(TEXT.wall, clockText(ticks)) : TEXT.closing;
    const color = ticks > 5 * SECOND ? COLORS.skull : COLORS.pumpkin;
    r.text(words, SIZE[0] - 4, STATUS_Y + 1, { ...style, color, align: 'right' });
  }
  if (view.seats.length === 1) drawGear(r, game, game.witches[view.seats[0]]);
}

function drawGear(r: Renderer, game: Coven, witch: Witch): void {
  const left = SIZE[0] / 2 - 24;
  if (witch.isIn) {
    r.sprite(PRIZE_ART.pumpkin, left, STATUS_Y);
    r.text(witch.stock, left + 11, STATUS_Y, { color: COLORS.pumpkin });
    r.sprite(PRIZE_ART.flame, left + 28, STATUS_Y);
    r.text(witch.reach, left + 37, STATUS_Y, { color: COLORS.glow });
  } else if (game.isHaunting(witch)) {
    r.sprite(PRIZE_ART.pumpkin, left, STATUS_Y);
    drawMeter(r, left + 12, STATUS_Y + 2, 34, 4, 1 - witch.wait / GHOST_WAIT, COLORS.pumpkin);
  }
}
