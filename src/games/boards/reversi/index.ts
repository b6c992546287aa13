import type { Renderer, View } from 'coinop';
import { cursorControls } from 'coinop/kit';
import { boardBot } from '../shared/bot.ts';
import { Contest, type Terms } from '../shared/contest.ts';
import { SIZE } from '../shared/frame.ts';
import type { Played, Position } from '../shared/rules.ts';
import { COLORS, FLIP_DELAY, LAYOUT, ticksToShow } from './art.ts';
import { drawReversi } from './draw.ts';
import { CORNERS, flipsOf, leadOf, RULES } from './rules.ts';
import { WORDS } from './words.ts';

const FLIP_POINTS = 2;
const CORNER_POINTS = 50;
const LEAD_POINTS = 10;

const TERMS: Terms<Position> = {
  rules: RULES,
  layout: LAYOUT,
  firstSquare: 19,
  seconds: 240,
  lives: 1,
  ticksToShow,
  pointsFor: (before, move) =>
    flipsOf(before, move).flat().length * FLIP_POINTS + (CORNERS.includes(move[0]) ? CORNER_POINTS : 0),
  marginPoints: (end, winner) => leadOf(end, winner) * LEAD_POINTS,
};

/** Reversi, with suns against moons. */
export default class Reversi extends Contest<Position> {
  static readonly id = 'reversi';
  static readonly title = WORDS.title;
  static readonly hint = WORDS.hint;
  static readonly family = 'board';
  static readonly keywords = ['reversi', 'othello', 'otelo', 'オセロ', 'リバーシ'];
  static readonly medals = [1600, 4700, 18_000];
  static readonly size = SIZE;
  static readonly help = WORDS.help;
  static readonly controls = cursorControls(WORDS.place);
  static readonly bot = boardBot;

  terms(): Terms<Position> {
    return TERMS;
  }

  render(r: Renderer, view: View): void {
    drawReversi(this, r, view);
  }

  protected flourish({ before, move }: Played<Position>, age: number): void {
    if (move.length === 0) return;
    const color = COLORS.glints[this.teamOf(before.turn)];
    if (age === 0) {
      const place = this.placeOf(move[0]);
      const isCorner = CORNERS.includes(move[0]);
      this.events.push(isCorner ? 'powerUp' : 'lock');
      this.effects.push({ type: 'ring', ...place, color, radius: isCorner ? 40 : 16 });
      if (isCorner)
        this.effects.push({ type: 'text', x: SIZE[0] / 2, y: place.y, color, text: WORDS.corner });
    }
    const step = age / FLIP_DELAY - 1;
    const turning = flipsOf(before, move).flatMap((line) => line[step] ?? []);
    if (turning.length > 0) this.events.push(`eat:${step + 1}`);
    for (const cell of turning) this.effects.push({ type: 'burst', ...this.placeOf(cell), color, count: 4 });
  }
}
