import { type Renderer, sin, type View } from 'coinop';
import type { Ball } from 'coinop/kit';
import { clockText, drawBanner, drawHud, drawMeter, drawnAt, HUD_WORDS, withNumber } from 'coinop/kit';
import { ARM_COLOR, BALL, COLORS, RACCOON, STAR } from './art.ts';
import {
  type Aim,
  BOARD,
  boardOf,
  FLOOR_Y,
  HANDS_Y,
  HOOP_X,
  POWERS,
  placeAfter,
  RIM,
  SIZE,
  thrownFrom,
  WIDTH,
} from './court.ts';
import { drawScenery } from './scenery.ts';
import { FIRE_STREAK, HURRY_TICKS, SECOND, type Shootout } from './shootout.ts';
import { TEXT } from './words.ts';

const CENTERED = { centered: true };
const TICKS_PER_DOT = 3;
const NET_DEPTH = 17;
const NET_STRINGS = 4;
const NET_SWAY_TICKS = 30;
const HOP_TICKS = 20;
const STATUS_Y = FLOOR_Y + 10;

export function drawShootout(r: Renderer, view: View, game: Shootout): void {
  const time = view.reducedMotion ? 0 : game.tick + view.blend;
  const { star, flying, missed } = game;
  drawScenery(r, time, game.wind);
  if (star) r.sprite(STAR, star.x, star.y, { centered: true, angle: 0.25 * sin(time / 18) });
  if (game.isReady) {
    if (missed) drawGuide(r, game, missed, COLORS.night);
    drawGuide(r, game, game.aim, COLORS.chalk);
  }
  drawThrower(r, view, game);
  r.alpha(0.6);
  for (const rolling of game.loose) drawBall(r, view, rolling);
  r.alpha();
  if (flying) {
    if (game.streak >= FIRE_STREAK) drawFlames(r, view, flying);
    drawBall(r, view, flying);
  }
  drawHoop(r, view, game);
  r.effects();
  drawStatus(r, game);
  const banner = { size: SIZE, y: 52, color: COLORS.accent };
  if (game.ending > 0) drawBanner(r, HUD_WORDS.timeUp, banner);
  else if (game.waves.resting) drawBanner(r, withNumber(HUD_WORDS.level, game.level), banner);
}

function drawGuide(r: Renderer, { spot, wind, guideTicks }: Shootout, aim: Aim, color: string): void {
  const thrown = thrownFrom(spot, aim);
  for (let ticks = TICKS_PER_DOT; ticks <= guideTicks; ticks += TICKS_PER_DOT) {
    const { x, y } = placeAfter(thrown, wind, ticks);
    if (y > HANDS_Y) break;
    const radius = 1.7 - (0.8 * ticks) / guideTicks;
    // The shadow keeps a pale dot clear against the sun.
    r.circle(x + 0.5, y + 0.5, radius, COLORS.night);
    r.circle(x, y, radius, color);
  }
}

function drawBall(r: Renderer, view: View, flying: Ball): void {
  const { x, y } = drawnAt(flying, view.blend);
  r.sprite(BALL, x, y, { centered: true, angle: view.reducedMotion ? 0 : x / 7 });
}

function drawFlames(r: Renderer, view: View, flying: Ball): void {
  const { x, y } = drawnAt(flying, view.blend);
  for (let back = 5; back >= 0; back--) {
    r.alpha(0.8 - 0.12 * back);
    r.circle(x - flying.vx * back, y - flying.vy * back, 6.5 - back, back % 2 ? COLORS.star : COLORS.flame);
  }
  r.alpha();
}

function drawThrower(
  r: Renderer,
  view: View,
  { thrower, spot, flying, isWindingUp, ending }: Shootout,
): void {
  const { x } = drawnAt(thrower, view.blend);
  const hop = flying && flying.ticks < HOP_TICKS ? 7 * sin((Math.PI * flying.ticks) / HOP_TICKS) : 0;
  const crouch = !flying && isWindingUp ? 2 : 0;
  const y = FLOOR_Y - hop + crouch;
  const isStriding = crouch > 0 || (thrower.x !== spot && Math.floor(x / 10) % 2 === 0);
  const hands = y - FLOOR_Y + HANDS_Y;
  r.alpha(0.3);
  r.rect(x - 10, FLOOR_Y + 1, 16, 2, COLORS.night);
  r.alpha();
  r.line(x + 1, y - 10, x + 5, hands + 4, ARM_COLOR, 2);
  r.sprite(isStriding ? RACCOON.stride : RACCOON.stand, x - 14, y - 20);
  r.line(x - 6, y - 9, x - 9, y - 16, ARM_COLOR, 2);
  r.line(x - 9, y - 16, x - 4, hands + 4, ARM_COLOR, 2);
  if (!flying && ending === 0) r.sprite(BALL, x, hands, CENTERED);
}

function drawHoop(r: Renderer, view: View, { hoop, tick, scoredAt }: Shootout): void {
  const { y } = drawnAt(hoop, view.blend);
  const board = boardOf(y);
  r.rect(WIDTH - 9, 112, 3, FLOOR_Y - 110, COLORS.steel);
  r.rect(WIDTH - 13, FLOOR_Y - 2, 11, 4, COLORS.steel);
  for (const arm of [-14, 2]) r.line(board.x, y + arm, WIDTH - 8, y - 4, COLORS.steel, 2);
  r.rect(board.x - BOARD.width / 2, board.y - BOARD.height / 2, BOARD.width, BOARD.height, COLORS.chalk);
  r.rect(board.x - BOARD.width / 2, y - 18, 2, 16, COLORS.rim);

  const sway = view.reducedMotion ? 0 : Math.max(0, 1 - (tick + view.blend - scoredAt) / NET_SWAY_TICKS);
  const footX = HOOP_X + 4 * sway * sin(9 * sway);
  const footY = y + NET_DEPTH + 6 * sway;
  const place = (string: number): number => (2 * string) / NET_STRINGS - 1;
  for (let string = 0; string <= NET_STRINGS; string++) {
    for (const foot of [Math.max(0, string - 1), Math.min(NET_STRINGS, string + 1)]) {
      r.line(HOOP_X + RIM * place(string), y, footX + 0.55 * RIM * place(foot), footY, COLORS.chalk, 0.6);
    }
  }
  r.rect(HOOP_X - RIM - 1, y - 1, 2 * RIM + 2, 2.5, COLORS.rim);
}

function drawStatus(r: Renderer, { score, clock, multiple, aim, wind }: Shootout): void {
  const fields = [
    {
      label: HUD_WORDS.time,
      value: clockText(clock, SECOND),
      color: clock < HURRY_TICKS ? COLORS.rim : undefined,
    },
    { label: HUD_WORDS.streak, value: `x${multiple}`, color: multiple > 1 ? COLORS.star : undefined },
  ];
  drawHud(r, { score, fields, width: WIDTH, accent: COLORS.accent, background: COLORS.night });
  const label = { color: COLORS.accent, size: 6, maxWidth: 56 };
  r.text(TEXT.angle, 4, STATUS_Y, label);
  r.text(Math.round((aim.angle * 180) / Math.PI), 4, STATUS_Y + 9);
  r.text(TEXT.power, WIDTH / 2, STATUS_Y, { ...label, align: 'center' });
  const share = (aim.power - POWERS[0]) / (POWERS[1] - POWERS[0]);
  drawMeter(r, WIDTH / 2 - 40, STATUS_Y + 9, 80, 5, share, COLORS.flame);
  r.text(TEXT.wind, WIDTH - 4, STATUS_Y, { ...label, align: 'right' });
  const arrows = (wind > 0 ? '>' : '<').repeat(Math.abs(wind));
  r.text(arrows || '-', WIDTH - 4, STATUS_Y + 9, { align: 'right' });
}
