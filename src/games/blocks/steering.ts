// What the player's buttons and gravity do to the falling piece.

import { HARD_DROP, HOLD, SOFT_DROP, TURN_HALF, TURN_LEFT, TURN_RIGHT } from './controls.ts';
import { ROWS } from './field.ts';
import { isFault, pressesIn } from './finesse.ts';
import { celebrateDrop } from './flourishes.ts';
import { AutoShift } from './handling.ts';
import { type Handling, INSTANT_SOFT_DROP } from './handling-options.ts';
import type Blocks from './index.ts';
import { ANTICLOCKWISE, CLOCKWISE, HALF_TURN } from './kicks.ts';
import { lockPiece } from './locking.ts';
import { HARD_DROP_POINTS, SOFT_DROP_POINTS } from './scoring.ts';
import type { Dealt } from './supply.ts';
import { gravityAt, ROW_PARTS, ticksIn } from './timing.ts';

/** With the guard on, a hard drop is ignored for this long after a piece locks by itself. */
const GUARD_TICKS = 7;

/** A small object of one shape. All the settings together are too many for an engine to read quickly on every tick. */
function handlingIn({ das, arr, softDrop, dasCut, initialTurn, initialHold, dropGuard }: Handling): Handling {
  return { das, arr, softDrop, dasCut, initialTurn, initialHold, dropGuard };
}

export class Steering {
  handling: Handling;
  private autoShift: AutoShift;
  private guardedUntil = -1;
  /** Moves and turns pressed for this piece. */
  private presses = 0;
  private softDropped = false;

  constructor(handling: Handling) {
    this.handling = handlingIn(handling);
    this.autoShift = new AutoShift(handling.das, handling.arr);
  }

  retune(handling: Handling): void {
    this.handling = handlingIn(handling);
    this.autoShift = new AutoShift(handling.das, handling.arr);
  }

  /** Plays one tick's buttons. */
  steer(game: Blocks, mask: number, pressed: number): void {
    if (pressed !== 0) {
      // A turn that is pressed on this very tick is made below, so it is no initial turn.
      if (pressed & HOLD && game.canHold) this.spawn(game, this.swapHeld(game, game.dealt), mask & ~pressed);
      if (game.over) return;
      this.presses += pressesIn(pressed);
      if (pressed & TURN_RIGHT) this.turn(game, CLOCKWISE);
      if (pressed & TURN_LEFT) this.turn(game, ANTICLOCKWISE);
      if (pressed & TURN_HALF) this.turn(game, HALF_TURN);
    }
    const steps = this.autoShift.steps(mask, pressed, game.ticks === 0);
    if (steps !== 0) this.slide(game, steps);
    if (pressed & HARD_DROP && game.ticks > this.guardedUntil) this.hardDrop(game, mask);
    else this.sink(game, mask);
  }

  /** Starts the next piece, with these buttons down. */
  beginTurn(game: Blocks, mask: number): void {
    const next = take(game);
    game.canHold = true;
    game.practice?.beginTurn(game, next);
    this.spawn(game, this.handling.initialHold && mask & HOLD ? this.swapHeld(game, next) : next, mask);
  }

  spawn(game: Blocks, dealt: Dealt, mask: number): void {
    const { piece, field } = game;
    game.dealt = dealt;
    game.fallen = 0;
    this.presses = 0;
    this.softDropped = false;
    const hasRoom = piece.spawn(field.rows, dealt.kind);
    const quarters =
      mask & TURN_RIGHT ? CLOCKWISE : mask & TURN_LEFT ? ANTICLOCKWISE : mask & TURN_HALF ? HALF_TURN : 0;
    const turned = this.handling.initialTurn && quarters !== 0 && piece.turn(field.rows, quarters);
    if (!hasRoom && !turned) game.over = true;
    game.lockTimer.begin(piece.bottom);
  }

  /** Holds a piece, and gives the one to play instead. */
  private swapHeld(game: Blocks, dealt: Dealt): Dealt {
    if (dealt === game.dealt) this.cutAtWall(game);
    const next = game.held ?? take(game);
    game.held = dealt;
    game.canHold = false;
    game.events.push('hold');
    return next;
  }

  private isAtWall({ piece, field }: Blocks): boolean {
    if (this.handling.dasCut === 0) return false;
    const { direction } = this.autoShift;
    return direction !== 0 && !piece.hasRoom(field.rows, direction, 0);
  }

  private cutAtWall(game: Blocks, isAtWall: boolean = this.isAtWall(game)): void {
    if (isAtWall) this.autoShift.cut(ticksIn(this.handling.dasCut));
  }

  private turn(game: Blocks, quarters: number): void {
    const wasAtWall = this.isAtWall(game);
    if (!game.piece.turn(game.field.rows, quarters)) return;
    this.cutAtWall(game, wasAtWall);
    game.lockTimer.restart();
    game.events.push('rotate');
  }

  private slide({ piece, field, lockTimer, events }: Blocks, steps: number): void {
    let moved = 0;
    while (moved < Math.abs(steps) && piece.shift(field.rows, Math.sign(steps))) moved++;
    if (moved === 0) return;
    lockTimer.restart();
    events.push('move');
  }

  private hardDrop(game: Blocks, mask: number): void {
    this.cutAtWall(game);
    const rows = game.piece.fall(game.field.rows);
    game.score += rows * HARD_DROP_POINTS;
    celebrateDrop(game, rows);
    this.lock(game, mask);
  }

  private sink(game: Blocks, mask: number): void {
    const { piece, field, gravity } = game;
    const { softDrop } = this.handling;
    const softly = (mask & SOFT_DROP) !== 0;
    if (softly) this.softDropped = true;
    if (softly && softDrop === INSTANT_SOFT_DROP) game.fallen = ROWS * ROW_PARTS;
    else game.fallen += softly ? (gravity || gravityAt(1)) * softDrop : gravity;
    if (game.fallen >= ROW_PARTS) {
      const rows = piece.fall(field.rows, Math.floor(game.fallen / ROW_PARTS));
      game.fallen %= ROW_PARTS;
      if (softly) game.score += rows * SOFT_DROP_POINTS;
    }
    // With no gravity, only a hard drop locks.
    if (gravity === 0 || !game.lockTimer.tick(piece.bottom, piece.roomBelow(field.rows, 1) === 0)) return;
    if (this.handling.dropGuard) this.guardedUntil = game.ticks + GUARD_TICKS;
    this.cutAtWall(game);
    piece.fall(field.rows);
    this.lock(game, mask);
  }

  private lock(game: Blocks, mask: number): void {
    const faulty = !this.softDropped && isFault(game.piece, game.field, this.presses);
    if (faulty) game.tally.faults++;
    if (faulty && game.mode === 'finesse') {
      game.practice?.teach(game);
      game.events.push('deny');
      this.spawn(game, game.dealt, 0);
      return;
    }
    lockPiece(game);
    if (!game.over) this.beginTurn(game, mask);
  }
}

function take({ supply, practice }: Blocks): Dealt {
  const dealt = supply.take();
  practice?.noteTaken(dealt);
  return dealt;
}
