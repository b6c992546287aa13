// Choosing a cell of a board: by a tap or a click on it, or by walking a cursor there with keys or a pad.
import type { ButtonSpec } from '../engine/controls.ts';
import { A, B, type ControlsSpec, type Input, type Renderer, type Text } from '../index.ts';
import { DIRECTION_BUTTONS } from './buttons.ts';
import { ANY_DIRECTION, cellAt, columnOf, dx, dy, type Grid, NOWHERE, rowOf } from './grid.ts';
import { clamp, type Point } from './motion.ts';
import { Presses, RepeatingPresses } from './presses.ts';

const REPEAT_DELAY = 8;
const REPEAT_INTERVAL = 3;

/** Where a grid of square cells lies on the screen. */
export interface GridLayout extends Grid {
  /** Its top left corner, in pixels. */
  readonly x: number;
  readonly y: number;
  /** The side of a cell, in pixels. */
  readonly side: number;
}

/** The cell at a point of the screen, or `NOWHERE`. */
export function cellUnder(layout: GridLayout, x: number, y: number): number {
  return cellAt(layout, Math.floor((x - layout.x) / layout.side), Math.floor((y - layout.y) / layout.side));
}

/** A cell's top left corner on the screen. */
export function cornerOnScreen(layout: GridLayout, cell: number): Point {
  const { x, y, side } = layout;
  return { x: x + columnOf(layout, cell) * side, y: y + rowOf(layout, cell) * side };
}

/** A cell's middle on the screen. */
export function middleOnScreen(layout: GridLayout, cell: number): Point {
  const { x, y } = cornerOnScreen(layout, cell);
  return { x: x + layout.side / 2, y: y + layout.side / 2 };
}

/** A cursor game's controls. A tap or a click is `A`. Given an `altLabel`, a long press or a right click is `B`. */
export function cursorControls(label: Text, altLabel?: Text): ControlsSpec & { buttons: ButtonSpec[] } {
  const buttons = [...DIRECTION_BUTTONS, { bit: A, label }];
  const pointing = { axes: 'pointer', pointerYields: true, press: A } as const;
  if (altLabel === undefined) return { ...pointing, buttons };
  return { ...pointing, buttons: [...buttons, { bit: B, label: altLabel }], altPress: B };
}

/** The cell that the player means. It follows whichever moved last, the pointer or the direction keys. */
export class Cursor {
  readonly layout: GridLayout;
  /** `NOWHERE` while the pointer is off the board, so that a tap beside the board chooses nothing. */
  cell: number;
  /** Where the keys go on from when the pointer has left. */
  private lastCell: number;
  private pointerX = -1;
  private pointerY = -1;
  private readonly presses = new Presses();
  private readonly steps = new RepeatingPresses(REPEAT_DELAY, REPEAT_INTERVAL);

  constructor(layout: GridLayout, cell: number = 0) {
    this.layout = layout;
    this.cell = cell;
    this.lastCell = cell;
  }

  /** Call it once a tick, even while the player must wait. Returns the new presses, directions aside. */
  read(mask: number, [x, y]: readonly number[] = [-1, -1]): number {
    const hasPointer = x !== -1 || y !== -1;
    if (hasPointer && (x !== this.pointerX || y !== this.pointerY)) this.moveTo(cellUnder(this.layout, x, y));
    this.pointerX = x;
    this.pointerY = y;
    const step = this.steps.read(mask & ANY_DIRECTION);
    if (step !== 0) this.walk(step);
    return this.presses.read(mask & ~ANY_DIRECTION);
  }

  /** Where on the screen the player points: at the pointer, unless the keys have led elsewhere. */
  get place(): Point {
    const { layout, cell, pointerX: x, pointerY: y } = this;
    return cellUnder(layout, x, y) === cell ? { x, y } : middleOnScreen(layout, cell);
  }

  moveTo(cell: number): void {
    this.cell = cell;
    if (cell !== NOWHERE) this.lastCell = cell;
  }

  private walk(step: number): void {
    const { layout, lastCell } = this;
    const column = clamp(columnOf(layout, lastCell) + dx(step), 0, layout.width - 1);
    const row = clamp(rowOf(layout, lastCell) + dy(step), 0, layout.height - 1);
    this.moveTo(cellAt(layout, column, row));
  }
}

/** Draws a bracket at each corner of the cursor's cell, edged in black so that it shows on any board. */
export function drawCursor(r: Renderer, { layout, cell }: Cursor, color: string = '#ffffff'): void {
  if (cell === NOWHERE) return;
  const { x, y } = cornerOnScreen(layout, cell);
  const { side } = layout;
  const arm = Math.round(side / 4);
  for (const [ink, edge] of [
    ['#000000a0', 1],
    [color, 0],
  ] as const) {
    for (const [right, low] of [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ]) {
      const bar = (width: number, height: number): void => {
        const left = x + right * (side - width) - edge;
        r.rect(left, y + low * (side - height) - edge, width + 2 * edge, height + 2 * edge, ink);
      };
      bar(arm, 1);
      bar(1, arm);
    }
  }
}

/** What a bot does next: it taps a cell with `button` (default `A`), then rests for `pause` ticks, at least one. */
export interface Tap {
  readonly layout: GridLayout;
  readonly cell: number;
  readonly button?: number;
  readonly pause: number;
}

/** A bot that plays by tapping. `choose` is asked on each tick that it is not resting, and may pass. */
export function tappingBot(choose: () => Tap | undefined): () => Input {
  let rest = 0;
  return () => {
    if (rest > 0) {
      rest--;
      return 0;
    }
    const tap = choose();
    if (!tap) return 0;
    rest = Math.max(1, tap.pause);
    const { x, y } = middleOnScreen(tap.layout, tap.cell);
    return { mask: tap.button ?? A, axes: [Math.floor(x), Math.floor(y)] };
  };
}
