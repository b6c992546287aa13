import { LEFT, RIGHT } from 'coinop';
import { TURN_HALF, TURN_LEFT, TURN_RIGHT } from '../controls.ts';
import { heightOf, ROWS, WIDTH } from '../field.ts';
import { ANTICLOCKWISE, CLOCKWISE, HALF_TURN } from '../kicks.ts';
import { Piece } from '../piece.ts';
import { ROW_PARTS } from '../timing.ts';

const BUTTONS = [TURN_RIGHT, TURN_LEFT, LEFT, RIGHT, TURN_HALF];
/** A piece's square may hang this far over the left wall or the floor. */
const OVERHANG = 2;
const PLACES = 4 * (WIDTH + OVERHANG) * (ROWS + OVERHANG);
/** Bounds the search. Places are found nearest first, so it is the long detours that are lost. */
const MAX_STEPS = 160;

/** A place that some presses lead to. */
interface Step {
  readonly rotation: number;
  readonly x: number;
  readonly y: number;
  /** The parts of a row fallen, as in the game. */
  readonly fallen: number;
  /** The last of those presses, and the step before it. */
  readonly button: number;
  readonly before: Step | null;
}

/** Where a piece ends when it is dropped from a step. */
export interface Landing {
  readonly kind: number;
  readonly y: number;
  readonly step: Step;
}

/** The taps that lead to a landing, last first. */
export function buttonsTo(landing: Landing): number[] {
  const buttons: number[] = [];
  for (let { step } = landing; step.before; step = step.before) buttons.push(step.button);
  return buttons;
}

/** Finds every place that taps can take a piece to, while gravity pulls on it just as it will in the game. */
export class Reach {
  /** Ticks from one tap to the next. */
  private readonly gap: number;
  private readonly piece = new Piece();
  private readonly visited = new Uint8Array(PLACES);
  private readonly landed = new Set<number>();

  constructor(gap: number) {
    this.gap = gap;
  }

  /** For a new piece that falls for `wait` ticks before the first tap. Empty when its spawn is blocked. */
  fromSpawn(rows: Uint16Array, kind: number, gravity: number, wait: number): Landing[] {
    if (!this.piece.spawn(rows, kind)) return [];
    this.piece.fall(rows, Math.floor((wait * gravity) / ROW_PARTS));
    return this.from(rows, this.piece, (wait * gravity) % ROW_PARTS, gravity);
  }

  from(rows: Uint16Array, start: Piece, fallen: number, gravity: number): Landing[] {
    const { piece } = this;
    const { kind, rotation, x, y } = start;
    const steps: Step[] = [{ rotation, x, y, fallen, button: 0, before: null }];
    const landings: Landing[] = [];
    const height = heightOf(rows);
    this.visited.fill(0);
    this.landed.clear();
    this.visit(start, height);
    for (const step of steps) {
      piece.place(kind, step.rotation, step.x, step.y);
      // Nothing stops it above the stack, so the fall can start there.
      piece.y -= Math.max(0, piece.bottom - height);
      piece.fall(rows);
      if (this.isNewLanding()) landings.push({ kind, y: piece.y, step });
      if (steps.length >= MAX_STEPS) continue;

      const pull = step.fallen + this.gap * gravity;
      for (const button of BUTTONS) {
        piece.place(kind, step.rotation, step.x, step.y);
        if (!this.press(rows, button)) continue;
        piece.fall(rows, Math.floor(pull / ROW_PARTS));
        if (!this.visit(piece, height)) continue;
        steps.push({
          rotation: piece.rotation,
          x: piece.x,
          y: piece.y,
          fallen: pull % ROW_PARTS,
          button,
          before: step,
        });
      }
    }
    return landings;
  }

  private press(rows: Uint16Array, button: number): boolean {
    if (button === LEFT || button === RIGHT) return this.piece.shift(rows, button === LEFT ? -1 : 1);
    if (button === TURN_HALF) return this.piece.turn(rows, HALF_TURN);
    return this.piece.turn(rows, button === TURN_RIGHT ? CLOCKWISE : ANTICLOCKWISE);
  }

  /** False for a place that was reached before. Above the stack, the first visit is the highest and so the best. */
  private visit({ rotation, x, y }: Piece, height: number): boolean {
    const place = ((Math.min(y, height) + OVERHANG) * (WIDTH + OVERHANG) + x + OVERHANG) * 4 + rotation;
    if (this.visited[place]) return false;
    this.visited[place] = 1;
    return true;
  }

  /** Different rotations can fill the same cells, so a landing is known by its cells. */
  private isNewLanding(): boolean {
    const { shape, x, bottom } = this.piece;
    let cells = bottom * WIDTH + x + shape.left;
    for (let row = 0; row < 4; row++) cells = (cells << 4) | (row < shape.rows.length ? shape.rows[row] : 0);
    if (this.landed.has(cells)) return false;
    this.landed.add(cells);
    return true;
  }
}
