import { extend, type Shot, shot, standStill } from 'coinop/kit';
import { CELL, type Cell, COLUMNS, middleOf, ROWS, SAND_ROW } from './field.ts';
import type { Reef } from './reef.ts';

const SEGMENT = { width: 9, height: 8 };
/** A head with no body is this much quicker. */
const LONE_HASTE = 1.2;

/** A move into a cell. Each segment makes the move that the one before it has just made. */
export interface Step extends Cell {
  /** 1 for right, -1 for left. */
  readonly heading: number;
  /** The way that it turns: 1 for down, or -1 while it climbs back up the sand. */
  readonly sinking: number;
  readonly plunging: boolean;
}

export interface Segment extends Shot {
  from: Cell;
  to: Step;
}

/** Where a head goes next: straight on, or else one row over and back the other way. */
export function nextStep(step: Step, reef: Reef): Step {
  const { column, row, heading } = step;
  const ahead = { column: column + heading, row };
  const coral = reef.at(ahead);
  const atWall = heading > 0 ? ahead.column >= COLUMNS : ahead.column < 0;
  const isOutside = column < 0 || column >= COLUMNS;
  if (isOutside || !(atWall || coral || step.plunging)) return { ...step, ...ahead };
  const plunging = (step.plunging || coral?.stung === true) && row < ROWS - 1;
  const sinking = row === ROWS - 1 ? -1 : row <= SAND_ROW || plunging ? 1 : step.sinking;
  return { column, row: row + sinking, heading: -heading, sinking, plunging: plunging && row < ROWS - 2 };
}

/** A chain of segments, head first. */
export class Worm {
  readonly segments: Segment[];
  /** How far each segment is through its step, from 0 to 1. */
  private stride: number;

  constructor(segments: Segment[], stride: number = 0) {
    this.segments = segments;
    this.stride = stride;
  }

  /** A worm that is about to come in from one side, `delay` cells away. */
  static entering(length: number, row: number, heading: number, delay: number = 0): Worm {
    const segments = Array.from({ length }, (_, index): Segment => {
      const outside = delay + index;
      const column = heading > 0 ? -outside : COLUMNS - 1 + outside;
      const from = { column: column - heading, row };
      const to = { column, row, heading, sinking: 1, plunging: false };
      return extend(shot(middleOf(from), SEGMENT), { from, to });
    });
    return new Worm(segments);
  }

  crawl(speed: number, reef: Reef): void {
    const { segments } = this;
    this.stride += (segments.length === 1 ? speed * LONE_HASTE : speed) / CELL;
    for (; this.stride >= 1; this.stride--) {
      let step = nextStep(segments[0].to, reef);
      for (const segment of segments) {
        const finished = segment.to;
        segment.from = finished;
        segment.to = step;
        step = finished;
      }
    }
    for (const segment of segments) {
      const from = middleOf(segment.from);
      const to = middleOf(segment.to);
      standStill(segment);
      segment.x = from.x + (to.x - from.x) * this.stride;
      segment.y = from.y + (to.y - from.y) * this.stride;
      segment.vx = segment.x - segment.fromX;
      segment.vy = segment.y - segment.fromY;
    }
  }

  /** The worms that are left once a segment is gone: those before it, and those behind it. */
  without(segment: Segment): Worm[] {
    const index = this.segments.indexOf(segment);
    return [this.segments.slice(0, index), this.segments.slice(index + 1)]
      .filter((part) => part.length > 0)
      .map((part) => new Worm(part, this.stride));
  }
}
