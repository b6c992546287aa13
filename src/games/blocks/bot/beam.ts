// A beam search over the coming pieces. It keeps the few best positions after each, in objects that it uses again.

import { chargeOf, isDifficult, leagueAttack, partyAttack, QUAD } from '../attack.ts';
import { VISIBLE_ROWS, WIDTH } from '../field.ts';
import type { Spin } from '../piece.ts';
import { KIND_T } from '../shapes.ts';
import { Appraiser } from './appraiser.ts';
import {
  cellsIn,
  DISTINCT_STAMPS,
  fullRows,
  heightOf,
  removeRows,
  STAMPS,
  type Stamp,
  slotIn,
} from './columns.ts';
import type { Weights } from './weights.ts';

const BEAM_WIDTH = 10;
export const NO_PIECE = -1;
const T_DOWN = STAMPS[KIND_T][2];

export class Position {
  readonly columns = new Int32Array(WIDTH);
  /** The piece that could be played instead of the next. */
  spare = NO_PIECE;
  chain = 0;
  streak = 0;
  pending = 0;
  /** Which of the first moves it comes from. */
  first = -1;
  /** What its moves have earned, and that with the worth of its stack. */
  earned = 0;
  worth = 0;
}

/** One piece, put somewhere. */
export interface Move {
  kind: number;
  stamp: Stamp;
  x: number;
  y: number;
  spin: Spin;
  /** The piece that is spare afterwards. */
  spare: number;
}

const positions = (count: number): Position[] => Array.from({ length: count }, () => new Position());

export class Beam {
  readonly appraiser: Appraiser;
  private readonly weights: Weights;
  private readonly isLeague: boolean;
  /** The best after the last piece, and the best so far after this one: best first, with a place to work in at the end. */
  private parents = positions(BEAM_WIDTH + 1);
  private children = positions(BEAM_WIDTH + 1);
  private count = 0;
  private readonly heights = new Int32Array(WIDTH);
  private readonly move: Move = { kind: 0, stamp: T_DOWN, x: 0, y: 0, spin: 'none', spare: NO_PIECE };

  constructor(weights: Weights, isLeague: boolean) {
    this.weights = weights;
    this.isLeague = isLeague;
    this.appraiser = new Appraiser(weights);
  }

  /** The index of the first move that leads to the best position once the `queue` is played, or -1 if all are fatal. */
  search(start: Position, firstMoves: readonly Move[], queue: readonly number[]): number {
    this.count = 0;
    for (const [index, move] of firstMoves.entries()) {
      start.first = index;
      this.offer(start, move, false);
    }
    let best = this.count > 0 ? this.children[0].first : -1;
    for (const kind of queue) {
      const { parents, children, count } = this;
      if (children.every(({ first }, index) => index >= count || first === best)) break;
      this.parents = children;
      this.children = parents;
      this.count = 0;
      for (let index = 0; index < count; index++) {
        const parent = children[index];
        this.expand(parent, kind, parent.spare);
        if (parent.spare !== kind && parent.spare !== NO_PIECE) this.expand(parent, parent.spare, kind);
      }
      if (this.count > 0) best = this.children[0].first;
    }
    return best;
  }

  /** Offers every straight drop of a piece, and a T's spin into a slot. */
  private expand(parent: Position, kind: number, spare: number): void {
    const { heights, move } = this;
    for (let x = 0; x < WIDTH; x++) heights[x] = heightOf(parent.columns[x]);
    move.kind = kind;
    move.spare = spare;
    move.spin = 'none';
    for (const stamp of DISTINCT_STAMPS[kind]) {
      const { lowest } = stamp;
      move.stamp = stamp;
      for (let x = 0; x + lowest.length <= WIDTH; x++) {
        let y = 0;
        let sum = 0;
        for (let column = 0; column < lowest.length; column++) {
          const rest = heights[x + column] - lowest[column];
          sum += rest;
          if (rest > y) y = rest;
        }
        const gaps = y * lowest.length - sum;
        move.x = x;
        move.y = y;
        if (gaps <= QUAD) this.offer(parent, move, gaps > 0);
      }
    }
    const slot = kind === KIND_T ? slotIn(parent.columns) : -1;
    if (slot < 0) return;
    move.stamp = T_DOWN;
    move.x = (slot % WIDTH) - 1;
    move.y = Math.floor(slot / WIDTH) - 1;
    move.spin = 'full';
    this.offer(parent, move, false);
  }

  /** Plays a move, and keeps the result if it is among the best. One that `roofs` a cell must clear a line or leave a slot. */
  private offer(parent: Position, move: Move, roofs: boolean): void {
    const { weights } = this;
    const { stamp, x, y } = move;
    if (y + stamp.height >= VISIBLE_ROWS) return;
    const child = this.children[this.count];
    const { columns } = child;
    for (let column = 0; column < WIDTH; column++) columns[column] = parent.columns[column];
    for (let column = 0; column < stamp.cells.length; column++)
      columns[x + column] |= stamp.cells[column] << y;
    const full = fullRows(columns);
    removeRows(columns, full);
    const slot = slotIn(columns);
    if (roofs && full === 0 && slot < 0) return;

    child.spare = move.spare;
    child.first = parent.first;
    child.chain = parent.chain;
    child.streak = 0;
    child.pending = parent.pending;
    child.earned = parent.earned - weights.landing * y;
    if (full !== 0) this.clear(child, parent.streak, cellsIn(full), move.spin);
    if (move.kind === KIND_T && (full === 0 || move.spin === 'none')) child.earned -= weights.wastedT;
    const chain = child.chain > 0 ? weights.chain + (this.isLeague ? weights.charge * child.chain : 0) : 0;
    const spare = move.spare === KIND_T ? weights.spareT : 0;
    child.worth = child.earned + chain + spare + this.appraiser.worthOf(columns, slot, child.pending);
    this.keep(child);
  }

  private clear(child: Position, combo: number, lines: number, spin: Spin): void {
    const { weights, isLeague } = this;
    const perfect = child.columns.every((column) => column === 0);
    const keeps = isDifficult(lines, spin) || (perfect && isLeague);
    const strike = { lines, spin, combo, backToBack: keeps ? child.chain : 0, perfect };
    const charge = isLeague && !keeps && chargeOf(child.chain - 1).length > 0 ? child.chain - 1 : 0;
    const attack = isLeague ? leagueAttack(strike, 0, false) + charge : partyAttack(strike);
    child.earned += weights.attack * attack - weights.line * lines - (keeps ? 0 : weights.burn);
    if (spin === 'full') child.earned += lines === 1 ? weights.spinSingle : weights.spinDouble;
    child.chain = keeps ? child.chain + 1 : 0;
    child.streak = combo + 1;
    child.pending = Math.max(0, child.pending - attack);
  }

  /** Sorts the child that was just made into the best. */
  private keep(child: Position): void {
    const { children } = this;
    let place = this.count;
    while (place > 0 && children[place - 1].worth < child.worth) place--;
    // Two orders of the same moves come to one position, with one worth.
    if (place === BEAM_WIDTH || (place > 0 && children[place - 1].worth === child.worth)) return;
    for (let index = this.count; index > place; index--) children[index] = children[index - 1];
    children[place] = child;
    if (this.count < BEAM_WIDTH) this.count++;
  }
}
