/** Something that is a pure function of its moves. */
export interface DevSimulation<Move> {
  readonly ended: boolean;
  /** Throws whatever the game's code throws. */
  play(move: Move): void;
}

/** The moves so far, and the simulation that they lead to. Rewinding and new code are both a replay from the start. */
export class MoveHistory<Move, Kind extends DevSimulation<Move>> {
  /** Undefined while the game cannot even start. */
  simulation: Kind | undefined;
  /** How many moves the simulation has played. */
  position = 0;
  /** What the next move, or the start, threw. */
  failure: { readonly error: unknown } | undefined;

  private readonly moves: Move[] = [];
  private begin: (() => Kind) | undefined;
  /** Where the maker wants to be. Code that ends or throws sooner falls short of it, and a later fix gets there. */
  private goal = 0;

  get length(): number {
    return this.moves.length;
  }

  get ended(): boolean {
    return this.simulation?.ended ?? true;
  }

  /** Replays the moves in a new kind of simulation. */
  load(begin: () => Kind): void {
    this.begin = begin;
    this.restart();
    this.wind();
  }

  /** Goes to a position, and keeps the moves after it. */
  seek(position: number): void {
    this.goal = Math.max(0, Math.min(this.length, position));
    if (this.goal < this.position) this.restart();
    this.wind();
  }

  /** Plays a new move in place of all that came after this position. */
  record(move: Move): void {
    if (this.ended) return;
    this.moves.splice(this.position, this.length, move);
    this.seek(this.length);
  }

  /** Forgets all that came after this position. */
  cut(): void {
    this.moves.length = this.position;
    this.seek(this.position);
  }

  clear(): void {
    this.moves.length = 0;
    this.goal = 0;
    this.restart();
  }

  private restart(): void {
    this.position = 0;
    this.failure = undefined;
    try {
      this.simulation = this.begin?.();
    } catch (error) {
      this.simulation = undefined;
      this.failure = { error };
    }
  }

  private wind(): void {
    const failure = this.playTo(this.goal);
    if (failure) {
      // The throw left the simulation half way through a move. The maker wants to see it as it was before.
      const { position } = this;
      this.restart();
      this.playTo(position);
    }
    if (this.simulation) this.failure = failure;
  }

  private playTo(position: number): MoveHistory<Move, Kind>['failure'] {
    try {
      for (; this.position < position && !this.ended; this.position++)
        this.simulation?.play(this.moves[this.position]);
      return undefined;
    } catch (error) {
      return { error };
    }
  }
}
