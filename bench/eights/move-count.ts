import type { PlayersReading } from '../roles.ts';

export class MoveCount {
  private readonly tables = new Set<number>();
  private moves = 0;

  add(table: number): void {
    this.tables.add(table);
    this.moves++;
  }

  /** The moves since the last call. A table at which none was made has stopped playing. */
  take(seats: number): PlayersReading {
    const reading = { playing: this.tables.size * seats, moves: this.moves };
    this.tables.clear();
    this.moves = 0;
    return reading;
  }
}
