import { Rng } from 'coinop';
import { HOLD, SOFT_DROP, TURN_LEFT, TURN_RIGHT } from '../controls.ts';
import { FULL_ROW, WIDTH } from '../field.ts';
import { INSTANT_SOFT_DROP } from '../handling-options.ts';
import type Blocks from '../index.ts';
import { ANTICLOCKWISE, CLOCKWISE } from '../kicks.ts';
import { Piece, type Spin } from '../piece.ts';
import { BAG_KINDS } from '../shapes.ts';
import { ROW_PARTS } from '../timing.ts';
import { Beam, type Move, NO_PIECE, Position } from './beam.ts';
import { STAMPS } from './columns.ts';
import { BOT_STREAMS } from './planner.ts';
import { buttonsTo, type Landing, Reach } from './reach.ts';
import type { Skill } from './skills.ts';
import type { Weights } from './weights.ts';

/** The search takes it that pieces can go anywhere, which is far from true above these. */
const HIGHEST_STACK = 17;
const MOST_GRAVITY = 1.2 * ROW_PARTS;
const HEAVY = 0.25 * ROW_PARTS;
/** A spin is not worth a slower soft drop. */
const LEAST_SOFT_DROP = 0.25 * ROW_PARTS;
/** Its first pieces are each chosen from a share of their places, so that bots with one queue do not play as one. */
const OPENING_PIECES = 2;
const OPENING_SHARE = 0.5;

const TURNS = [
  [TURN_RIGHT, CLOCKWISE],
  [TURN_LEFT, ANTICLOCKWISE],
];

interface FirstMove extends Move {
  readonly landing: Landing;
  readonly holds: boolean;
  /** The button to press once it has been lowered, or 0. */
  readonly turn: number;
}

/** Chooses where a piece goes by searching the whole queue, and sets up spins. */
export class Spinner {
  private readonly game: Blocks;
  private readonly gap: number;
  private readonly reach: Reach;
  private readonly beam: Beam;
  private readonly rng: Rng;
  private readonly piece = new Piece();
  private readonly start = new Position();

  constructor(game: Blocks, { gap }: Skill, weights: Weights) {
    this.game = game;
    this.gap = gap;
    this.reach = new Reach(gap);
    this.beam = new Beam(weights, game.isLeague);
    this.rng = new Rng(game.seed, BOT_STREAMS + game.settings.seat);
  }

  /** The buttons before the drop, last first, where a soft drop is held until the piece lands. Null if it is out of its depth. */
  plan(): number[] | null {
    const { game, reach } = this;
    const { field, piece, held, gravity } = game;
    const queue = game.supply.coming.slice(0, game.settings.previews).map(({ kind }) => kind);
    // With nothing held, the next piece is as good as spare.
    const spare = held?.kind ?? queue.shift() ?? NO_PIECE;
    if (Math.max(piece.kind, spare, ...queue) >= BAG_KINDS || !this.isAtEase()) return null;

    let moves = this.movesFrom(reach.from(field.rows, piece, game.fallen, gravity), spare, false);
    if (game.canHold && spare !== NO_PIECE && spare !== piece.kind) {
      moves.push(...this.movesFrom(reach.fromSpawn(field.rows, spare, gravity, this.gap), piece.kind, true));
    }
    if (game.tally.pieces < OPENING_PIECES) moves = moves.filter(() => this.rng.chance(OPENING_SHARE));
    this.beam.appraiser.isHeavy = gravity > HEAVY;
    const best = moves[this.beam.search(this.position(), moves, queue)];
    if (!best) return null;
    return [
      ...(best.turn ? [best.turn, SOFT_DROP] : []),
      ...buttonsTo(best.landing),
      ...(best.holds ? [HOLD] : []),
    ];
  }

  /** Whether it can see its stack, reach most of it and lower a piece quickly, and has no finish line to race for. */
  private isAtEase(): boolean {
    const { field, gravity, steering, won, blackoutTicks } = this.game;
    const { softDrop } = steering.handling;
    const maySpin = softDrop === INSTANT_SOFT_DROP || gravity === 0 || gravity * softDrop >= LEAST_SOFT_DROP;
    const mayReach = field.height <= HIGHEST_STACK && gravity <= MOST_GRAVITY;
    return maySpin && mayReach && won === undefined && blackoutTicks === 0;
  }

  private position(): Position {
    const { start } = this;
    const { field, tally, garbage } = this.game;
    start.columns.fill(0);
    for (let y = field.height - 1; y >= 0; y--) {
      for (let x = 0; x < WIDTH; x++) start.columns[x] |= ((field.rows[y] >> x) & 1) << y;
    }
    start.chain = tally.chain;
    start.streak = tally.streak;
    start.pending = garbage.pending;
    return start;
  }

  /** Each landing as it is, and each turn from it that is a spin and clears a line. */
  private movesFrom(landings: readonly Landing[], spare: number, holds: boolean): FirstMove[] {
    const { piece } = this;
    const { field, isLeague } = this.game;
    const moves: FirstMove[] = [];
    const add = (landing: Landing, spin: Spin, turn: number): void => {
      const { kind, rotation, x, shape, bottom } = piece;
      moves.push({
        kind,
        stamp: STAMPS[kind][rotation],
        x: x + shape.left,
        y: bottom,
        spin,
        spare,
        landing,
        holds,
        turn,
      });
    };
    for (const landing of landings) {
      const { kind, step, y } = landing;
      piece.place(kind, step.rotation, step.x, y);
      add(landing, 'none', 0);
      for (const [button, quarters] of TURNS) {
        piece.place(kind, step.rotation, step.x, y);
        if (!piece.turn(field.rows, quarters) || piece.hasRoom(field.rows, 0, -1) || !this.fillsARow())
          continue;
        const spin = piece.spin(field, isLeague);
        if (spin !== 'none') add(landing, spin, button);
      }
    }
    return moves;
  }

  private fillsARow(): boolean {
    const { shape, x, bottom } = this.piece;
    return shape.rows.some(
      (row, y) => (this.game.field.rows[bottom + y] | (row << (x + shape.left))) === FULL_ROW,
    );
  }
}
