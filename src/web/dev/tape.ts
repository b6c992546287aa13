/** Something that is a pure function of its moves. */
export interface World<Move> {
  readonly ended: boolean;
  /** Throws whatever the game's code throws. */
  play(move: Move): void;
}

/** The moves so far, and the world that they lead to. Rewinding and new code are both a replay from the start. */
export class Tape<Move, Kind extends World<Move>> {
  /** Undefined while the game cannot even start. */
  world: Kind | undefined;
  /** How many moves the world has played. */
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
    return this.world?.ended ?? true;
  }

  /** Replays the moves in a new kind of world. */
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
      this.world = this.begin?.();
    } catch (error) {
      this.world = undefined;
      this.failure = { error };
    }
  }

  private wind(): void {
    const failure = this.playTo(this.goal);
    if (failure) {
      // The throw left the world half way through a move. The maker wants to see it as it was before.
      const { position } = this;
      this.restart();
      this.playTo(position);
    }
    if (this.world) this.failure = failure;
  }

  private playTo(position: number): Tape<Move, Kind>['failure'] {
    try {
      for (; this.position < position && !this.ended; this.position++)
        this.world?.play(this.moves[this.position]);
      return undefined;
    } catch (error) {
      return { error };
    }
  }
}
