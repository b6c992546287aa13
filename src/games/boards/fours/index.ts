import type { Renderer, View } from 'coinop';
import { columnOf, cursorControls } from 'coinop/kit';
import { boardBot } from '../shared/bot.ts';
import { Contest, type Terms } from '../shared/contest.ts';
import { SIZE } from '../shared/frame.ts';
import type { Played } from '../shared/rules.ts';
import { COLORS, fallTicks, LAYOUT, ticksToShow } from './art.ts';
import { drawFours } from './draw.ts';
import { landingIn, linesOf, RACK, type Rack, RULES } from './rules.ts';
import { WORDS } from './words.ts';

const DROP_POINTS = 2;
const THREAT_POINTS = 15;
/** For each cell that a win leaves empty. */
const HASTE_POINTS = 10;

const TERMS: Terms<Rack> = {
  rules: RULES,
  layout: LAYOUT,
  firstSquare: 3,
  choosesOnRelease: true,
  seconds: 120,
  lives: 3,
  ticksToShow,
  pointsFor: (before, move) =>
    DROP_POINTS + linesOf(RULES.play(before, move), move[0], 3).length * THREAT_POINTS,
  marginPoints: ({ cells }) => cells.filter((fruit) => fruit === 0).length * HASTE_POINTS,
};

/** Four in a row, with apples against pears. */
export default class Fours extends Contest<Rack> {
  static readonly id = 'fours';
  static readonly title = WORDS.title;
  static readonly hint = WORDS.hint;
  static readonly family = 'board';
  static readonly keywords = [
    'connect four',
    'connect 4',
    'four in a row',
    '4 in a row',
    'conecta cuatro',
    'conecta 4',
    'cuatro en raya',
    '四目並べ',
    'コネクトフォー',
  ];
  static readonly medals = [2900, 9300, 12_000];
  static readonly size = SIZE;
  static readonly help = WORDS.help;
  static readonly controls = cursorControls(WORDS.drop);
  static readonly bot = boardBot;

  terms(): Terms<Rack> {
    return TERMS;
  }

  override cellAt(square: number): number {
    return landingIn(this.position, columnOf(LAYOUT, square));
  }

  override squareOf(cell: number): number {
    return cell + RACK.width;
  }

  render(r: Renderer, view: View): void {
    drawFours(this, r, view);
  }

  protected flourish({ before, move: [cell] }: Played<Rack>, age: number): void {
    if (age === 0) this.events.push('move');
    if (age !== fallTicks(cell)) return;
    const color = COLORS.juice[this.teamOf(before.turn)];
    const { x, y } = this.placeOf(cell);
    this.events.push('land');
    this.effects.push({ type: 'burst', x, y: y + 8, color: COLORS.leaves[2], count: 7, gravity: 90 });
    const four = linesOf(this.position, cell, 4).flat();
    for (const fruit of four) this.effects.push({ type: 'burst', ...this.placeOf(fruit), color, size: 2 });
    if (four.length > 0) {
      this.events.push('quad');
    } else if (before.turn === this.side && linesOf(this.position, cell, 3).length > 0) {
      this.events.push('coin');
      this.effects.push({ type: 'ring', x, y, color, radius: 22 });
    }
  }
}
