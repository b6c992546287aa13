type Axes = readonly number[];

/** One button going down or coming up, and the axes at that moment. */
interface Edge {
  readonly time: number;
  readonly bit: number;
  readonly down: boolean;
  readonly axes: Axes;
}

/** Ticks further apart than this have a pause between them. */
const PAUSE_MS = 1000;
/** After a pause, only taps this recent still count. */
const FRESH_MS = 50;
/** More than anyone does in the longest stall that a game catches up with. */
const MAX_EDGES = 256;
const MAX_MOVES = 1024;

/** Remembers when input changed, and deals it out tick by tick so that no press is lost, merged or stretched. */
export class Timeline {
  private edges: Edge[] = [];
  private moves: { readonly time: number; readonly axes: Axes }[] = [];
  /** As last recorded. */
  private latest: { mask: number; axes: Axes };
  /** As last dealt. */
  private mask = 0;
  private axes: Axes;
  private lastTick = Number.NEGATIVE_INFINITY;

  constructor(axes: Axes = []) {
    this.latest = { mask: 0, axes };
    this.axes = axes;
  }

  /** Notes how things stand from `time` on. */
  record(time: number, mask: number, axes: Axes = this.latest.axes): void {
    const changed = mask ^ this.latest.mask;
    for (let bit = 1; bit <= changed; bit *= 2) {
      if (changed & bit) this.edges.push({ time, bit, down: (mask & bit) !== 0, axes });
    }
    if (axes.some((value, axis) => value !== this.latest.axes[axis])) this.moves.push({ time, axes });
    this.latest = { mask, axes };
    this.skipEdges(this.edges.length - MAX_EDGES);
    this.skipMoves(this.moves.length - MAX_MOVES);
  }

  /** Notes a press of buttons that may be down already, by another key. Those come up first, or no game would see it. */
  press(time: number, bits: number, mask: number, axes: Axes): void {
    if (this.latest.mask & bits) this.record(time, this.latest.mask & ~bits);
    this.record(time, mask | bits, axes);
  }

  /** Drops whatever is waiting, so that the next tick has no button down. */
  clear(axes: Axes): void {
    this.edges = [];
    this.moves = [];
    this.latest = { mask: 0, axes };
    this.mask = 0;
    this.axes = axes;
  }

  /** Play starts now, so the wait for its first tick is no pause, however long it is. */
  begin(): void {
    this.lastTick = Number.POSITIVE_INFINITY;
  }

  /** Whether ticks are being dealt at about this time. */
  isRunning(time: number): boolean {
    return time - this.lastTick <= PAUSE_MS;
  }

  /** The input of the tick that is due at `until`. */
  sample(until: number): { mask: number; axes: Axes } {
    if (!this.isRunning(until)) this.skipEdges(countUntil(this.edges, until - FRESH_MS));
    this.lastTick = until;
    this.skipMoves(countUntil(this.moves, until));
    const edge = this.dealEdges(countUntil(this.edges, until));
    return { mask: this.mask, axes: edge?.axes ?? this.axes };
  }

  /**
   * Applies those of the first `due` edges that fit in one tick, and returns the one whose axes it shows.
   * A button changes once a tick. A mask has no order, so a later press also waits, unless it came in the same event.
   */
  private dealEdges(due: number): Edge | undefined {
    if (due === 0) return undefined;
    const waiting: Edge[] = [];
    let busy = 0;
    let pressTime: number | undefined;
    let shown: Edge | undefined;
    for (const edge of this.edges.slice(0, due)) {
      if (edge.down) pressTime ??= edge.time;
      if (busy & edge.bit || (edge.down && edge.time !== pressTime)) waiting.push(edge);
      else {
        this.mask ^= edge.bit;
        if (!shown?.down) shown = edge;
      }
      busy |= edge.bit;
    }
    this.edges.splice(0, due, ...waiting);
    return shown;
  }

  /** Lets the oldest edges pass without a tick of their own: what was held stays held, and taps vanish. */
  private skipEdges(count: number): void {
    if (count > 0) for (const edge of this.edges.splice(0, count)) this.mask ^= edge.bit;
  }

  private skipMoves(count: number): void {
    if (count > 0) this.axes = this.moves.splice(0, count)[count - 1].axes;
  }
}

function countUntil(events: readonly { readonly time: number }[], until: number): number {
  const later = events.findIndex((event) => event.time > until);
  return later < 0 ? events.length : later;
}
