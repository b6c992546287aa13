import type { OfferView } from './view.ts';

type Subject = OfferView['what'];

/** A duel's offers of a draw, and requests to take a move back. Play goes on while one stands. */
export class Offers {
  standing: OfferView | undefined;
  private count = 0;
  /** What each seat has offered since its last move, which it may not offer again until its next. */
  private readonly spent = [new Set<Subject>(), new Set<Subject>()];

  mayOffer(seat: number, what: Subject): boolean {
    return !this.standing && !this.spent[seat].has(what);
  }

  make(seat: number, what: Subject): void {
    this.spent[seat].add(what);
    this.standing = { id: ++this.count, seat, what };
  }

  /** Any move ends a request to take one back. A draw stays on offer until the other seat has moved. */
  noteMove(seat: number): void {
    this.spent[seat].clear();
    if (this.standing?.what === 'undo' || this.standing?.seat !== seat) this.standing = undefined;
  }
}
