import { A, type ArcadeGame, type Effect, type Renderer, type Text, type View } from 'coinop';
import { Cursor, type GridLayout, middleOnScreen, NOWHERE } from 'coinop/kit';
import { Ladder } from './ladder.ts';
import {
  type BoardRules,
  beginsWith,
  type Move,
  type Outcome,
  otherSide,
  type Played,
  type Position,
  type Side,
} from './rules.ts';
import { WORDS } from './words.ts';

const SECOND = 30;
export const INTRO_TICKS = 40;
export const HURRY_TICKS = 10 * SECOND;
/** The machine lets this long go by after a move has been shown, and a pass twice as long. */
const BREATH_TICKS = 12;
const RESULT_TICKS = 75;

/** These and a game's own points are multiplied by the level. */
const WIN_POINTS = 500;
const DRAW_POINTS = 200;
const SECOND_POINTS = 1;

/** What sets one board game apart from the others, besides its looks. */
export interface Terms<P extends Position> {
  readonly rules: BoardRules<P>;
  /** The squares that can be tapped. */
  readonly layout: GridLayout;
  readonly firstSquare: number;
  /** Whether a square is chosen as the button lifts, so that a finger can slide to it first. */
  readonly choosesOnRelease?: boolean;
  /** Each player's time for a game. */
  readonly seconds: number;
  /** How many lost games end a run. */
  readonly lives: number;
  /** How many ticks a move takes to show. */
  ticksToShow(move: Move): number;
  pointsFor(before: P, move: Move): number;
  /** What a win is worth beyond the usual, by how well it was won. */
  marginPoints(end: P, winner: Side): number;
}

export interface Result {
  readonly outcome: Outcome;
  readonly cause: 'board' | 'clock';
  readonly points: number;
  /** The tick from which it is shown, once the last move has been. */
  readonly at: number;
}

/** A board game against the machine, up the ladder. */
export abstract class Contest<P extends Position> implements ArcadeGame {
  score = 0;
  over = false;
  won = false;
  level = 1;
  events: string[] = [];
  effects: Effect[] = [];

  ticks = 0;
  readonly rival: Ladder<P>;
  readonly cursor: Cursor;
  side: Side = 1;
  position: P;
  moves: readonly Move[];
  /** The cells tapped so far, of a move that takes several. */
  chosen: Move = [];
  /** Whether the press that chose the last of them is still down, and so drags the piece. */
  isCarrying = false;
  /** With the tick on which it was made. */
  last: (Played<P> & { readonly at: number }) | null = null;
  result: Result | null = null;
  /** The player's ticks left. */
  clock: number;
  /** The tick on which this game of the run began. */
  begunAt = 0;

  private movesMade = 0;
  private isHeld = false;

  constructor(seed: number) {
    const { rules, layout, firstSquare, seconds, lives } = this.terms();
    this.clock = seconds * SECOND;
    this.rival = new Ladder(seed, lives);
    this.cursor = new Cursor(layout, firstSquare);
    this.position = rules.start;
    this.moves = rules.moves(rules.start);
  }

  /** A method, since a game's state may hold no functions. */
  abstract terms(): Terms<P>;

  abstract render(r: Renderer, view: View): void;

  /** Adds the sounds and effects of a move that was made `age` ticks ago. */
  protected abstract flourish(last: Played<P>, age: number): void;

  get isPlayersTurn(): boolean {
    return !this.result && this.position.turn === this.side;
  }

  get isRivalsTurn(): boolean {
    return !this.result && this.position.turn !== this.side;
  }

  /** The tick by which the last move, or the opening banner, has been shown. */
  get shownAt(): number {
    return this.last ? this.last.at + this.terms().ticksToShow(this.last.move) : this.begunAt + INTRO_TICKS;
  }

  /** The cell of the board that a tap on a square means. */
  cellAt(square: number): number {
    return square;
  }

  /** The square on which a cell of the board is drawn. */
  squareOf(cell: number): number {
    return cell;
  }

  /** The middle of a cell on the screen. */
  placeOf(cell: number): { x: number; y: number } {
    return middleOnScreen(this.terms().layout, this.squareOf(cell));
  }

  /** Which set of pieces a side, or one of its pieces, is drawn from. The player's is 0. */
  teamOf(piece: number): number {
    return piece * this.side > 0 ? 0 : 1;
  }

  update(mask: number, axes?: readonly number[]): void {
    if (this.events.length > 0) this.events.length = 0;
    if (this.over) return;
    this.ticks++;
    const isPressed = (this.cursor.read(mask, axes) & A) !== 0;
    const isReleased = this.isHeld && (mask & A) === 0;
    this.isHeld = (mask & A) !== 0;
    if (this.result) this.showResult(this.result);
    else if (this.isPlayersTurn) this.playTurn(isPressed, isReleased);
    else this.awaitMachine();
    if (this.last && this.ticks <= this.shownAt) this.flourish(this.last, this.ticks - this.last.at);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: WORDS.beaten, value: this.rival.wins },
      { label: WORDS.moves, value: this.movesMade },
    ];
  }

  private playTurn(isPressed: boolean, isReleased: boolean): void {
    if (this.moves[0].length === 0) {
      if (this.ticks >= this.shownAt + 2 * BREATH_TICKS) this.commit(this.moves[0]);
    } else if (--this.clock === 0) {
      this.finish(-1, 'clock');
    } else {
      if (this.clock <= HURRY_TICKS && this.clock % SECOND === 0) this.events.push('tick');
      const isChosen = this.terms().choosesOnRelease ? isReleased : isPressed;
      if (isChosen && this.cursor.cell !== NOWHERE) this.choose(this.cellAt(this.cursor.cell));
      if (isReleased && this.isCarrying) this.putDown();
    }
  }

  /** A piece that is let go where it cannot go stays chosen, as after a tap that slipped. */
  private putDown(): void {
    const { chosen, cursor } = this;
    const cell = cursor.cell === NOWHERE ? NOWHERE : this.cellAt(cursor.cell);
    const leadsThere = (move: Move): boolean =>
      beginsWith(move, chosen) && (move[chosen.length] === cell || move.at(-1) === cell);
    if (cell !== chosen.at(-1) && this.moves.some(leadsThere)) this.choose(cell);
    this.isCarrying = false;
  }

  /** A tap goes on with the move that was begun, names where it ends, or begins another. */
  private choose(cell: number): void {
    const { chosen, moves } = this;
    const fitting = (cells: Move): Move[] => moves.filter((move) => beginsWith(move, cells));
    const onward = fitting([...chosen, cell]);
    const ending = fitting(chosen).filter((move) => chosen.length > 0 && move.at(-1) === cell);
    const meant = onward.length > 0 ? onward : ending;
    if (meant.length === 1 && (chosen.length > 0 || meant[0].length === 1)) {
      this.commit(meant[0]);
    } else if (onward.length > 0 || fitting([cell]).length > 0) {
      this.chosen = onward.length > 0 ? [...chosen, cell] : [cell];
      this.isCarrying = true;
      this.events.push('select');
    } else {
      this.events.push('deny');
    }
  }

  private commit(move: Move): void {
    this.movesMade++;
    this.score += this.terms().pointsFor(this.position, move) * this.level;
    this.make(move);
  }

  private awaitMachine(): void {
    const breath = this.moves[0].length === 0 ? 2 * BREATH_TICKS : BREATH_TICKS;
    const move = this.rival.reply(this.terms().rules, this.position, this.ticks >= this.shownAt + breath);
    if (move) this.make(move);
  }

  private make(move: Move): void {
    const { rules } = this.terms();
    this.last = { before: this.position, move, at: this.ticks };
    this.position = rules.play(this.position, move);
    this.moves = rules.moves(this.position);
    this.chosen = [];
    this.isCarrying = false;
    if (this.moves.length > 0) return;
    const outcome = rules.outcome(this.position);
    this.finish(outcome === 0 ? 0 : outcome * this.position.turn === this.side ? 1 : -1, 'board');
  }

  /** The points count at once, in case the match is stopped while the result is being shown. */
  private finish(outcome: Outcome, cause: Result['cause']): void {
    const points = this.pointsForResult(outcome);
    this.score += points;
    this.result = { outcome, cause, points, at: Math.max(this.ticks + 1, this.shownAt + BREATH_TICKS) };
  }

  private pointsForResult(outcome: Outcome): number {
    if (outcome < 0) return 0;
    if (outcome === 0) return DRAW_POINTS * this.level;
    const timePoints = Math.floor(this.clock / SECOND) * SECOND_POINTS;
    return (WIN_POINTS + timePoints + this.terms().marginPoints(this.position, this.side)) * this.level;
  }

  private showResult({ outcome, cause, at }: Result): void {
    if (this.ticks === at) this.announce(outcome);
    if (this.ticks < at + RESULT_TICKS) return;
    if (cause === 'board' && this.rival.record(outcome)) {
      this.level = this.rival.rung + 1;
      this.beginNextGame();
    } else {
      this.won = outcome > 0;
      this.over = true;
    }
  }

  private announce(outcome: Outcome): void {
    this.events.push(['knockout', 'bonus', 'levelUp'][outcome + 1]);
    if (outcome < 0) this.effects.push({ type: 'shake', strength: 3 });
    if (outcome <= 0) return;
    const { x, y, side, width } = this.terms().layout;
    for (const [index, color] of ['#ffd84d', '#ff7ab8', '#7de3ff'].entries()) {
      const place = { x: x + (side * width * (index + 1)) / 4, y: y + 2 * side };
      this.effects.push({ type: 'burst', ...place, color, count: 28, speed: 80, size: 2, gravity: 120 });
    }
  }

  private beginNextGame(): void {
    const { rules, seconds } = this.terms();
    this.side = otherSide(this.side);
    this.position = rules.start;
    this.moves = rules.moves(rules.start);
    this.last = null;
    this.result = null;
    this.clock = seconds * SECOND;
    this.begunAt = this.ticks;
    this.events.push('go');
  }
}
