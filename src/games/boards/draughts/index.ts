import type { Renderer, View } from 'coinop';
import { cursorControls } from 'coinop/kit';
import { boardBot } from '../shared/bot.ts';
import { Contest, type Terms } from '../shared/contest.ts';
import { SIZE } from '../shared/frame.ts';
import { countPieces, type Move, type Played } from '../shared/rules.ts';
import { COLORS, HOP_TICKS, LAYOUT, ticksToShow } from './art.ts';
import { drawDraughts } from './draw.ts';
import { capturesOf, crowns, type Pond, RULES } from './rules.ts';
import { WORDS } from './words.ts';

/** Multiplied by the square of the frogs taken, so that one long leap is worth more than its parts. */
const CAPTURE_POINTS = 15;
const CROWN_POINTS = 30;
const SURVIVOR_POINTS = 40;

const TERMS: Terms<Pond> = {
  rules: RULES,
  layout: LAYOUT,
  firstSquare: 42,
  seconds: 240,
  lives: 1,
  ticksToShow,
  pointsFor(before: Pond, move: Move): number {
    const taken = capturesOf(move).length;
    return taken * taken * CAPTURE_POINTS + (crowns(before, move) ? CROWN_POINTS : 0);
  },
  marginPoints: (end, winner) => countPieces(end, winner) * SURVIVOR_POINTS,
};

/** English draughts, with frogs on lily pads. */
export default class Draughts extends Contest<Pond> {
  static readonly id = 'draughts';
  static readonly title = WORDS.title;
  static readonly hint = WORDS.hint;
  static readonly family = 'board';
  static readonly keywords = ['checkers', 'damas', 'チェッカーズ', 'ドラフツ'];
  static readonly medals = [1400, 4100, 12_000];
  static readonly size = SIZE;
  static readonly help = WORDS.help;
  static readonly controls = cursorControls(WORDS.choose);
  static readonly bot = boardBot;

  terms(): Terms<Pond> {
    return TERMS;
  }

  override cellAt(square: number): number {
    return this.squareOf(square);
  }

  /** The board is turned round for the second side, so that the player's frogs always start at the bottom. */
  override squareOf(cell: number): number {
    return this.side === 1 ? cell : this.position.cells.length - 1 - cell;
  }

  render(r: Renderer, view: View): void {
    drawDraughts(this, r, view);
  }

  protected flourish({ before, move }: Played<Pond>, age: number): void {
    if (age % HOP_TICKS !== 0) return;
    const hops = age / HOP_TICKS;
    const isLanding = hops === move.length - 1;
    const place = this.placeOf(move[hops]);
    const dunked = capturesOf(move)[hops - 1];
    this.events.push(isLanding ? 'land' : 'jump');
    this.effects.push({ type: 'ring', ...place, color: COLORS.ripple, radius: 16 });
    if (dunked !== undefined) {
      const splash = { ...this.placeOf(dunked), color: COLORS.ripple };
      this.events.push('splash');
      this.effects.push({ type: 'burst', ...splash, count: 22, speed: 60, size: 2, gravity: 160 });
      if (hops > 1) this.effects.push({ type: 'text', ...splash, color: COLORS.gold, text: `x${hops}` });
    }
    if (isLanding && crowns(before, move)) {
      this.events.push('powerUp');
      this.effects.push({ type: 'burst', ...place, color: COLORS.gold, count: 18 });
    }
  }
}
