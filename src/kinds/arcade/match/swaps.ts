import { copyJson, type Json } from '../../../engine/json.ts';
import type { Mail } from '../runner.ts';
import type { SwapRequest } from './messages.ts';
import type { ArcadeSeat } from './seat.ts';

/** What swaps need of their match. */
interface SwapPorts {
  post(seat: ArcadeSeat, mail: Mail): void;
  /** Ends a seat whose game threw. */
  fail(seat: ArcadeSeat, error: unknown): void;
}

/**
 * Exchanges boards. Both seats freeze at one stamped tick; once both are committed to it, each is sent the
 * other's board in one go. Neither game moves in between, so no board can be lost or copied.
 */
export class Swaps {
  /** Swaps with a seat that is already in one, oldest first. */
  waiting: readonly SwapRequest[] = [];

  private readonly seats: readonly ArcadeSeat[];
  private readonly match: SwapPorts;
  private frozen: { pair: [ArcadeSeat, ArcadeSeat]; tick: number }[] = [];

  constructor(seats: readonly ArcadeSeat[], match: SwapPorts) {
    this.seats = seats;
    this.match = match;
  }

  get isIdle(): boolean {
    return this.waiting.length + this.frozen.length === 0;
  }

  request(swap: SwapRequest): void {
    this.waiting = [...this.waiting, swap];
  }

  /** Finds the swaps that were under way, after the seats' mail was read from a journal. */
  recover(): void {
    for (const seat of this.seats) {
      const mail = seat.lastSwapMail;
      if (mail?.kind === 'freeze' && seat.number < mail.partner) {
        this.frozen.push({ pair: [seat, this.seats[mail.partner]], tick: mail.tick });
      }
    }
  }

  /** Ends and begins whichever swaps it can, with mail for the tick `stamp`. */
  advance(stamp: number): void {
    if (this.frozen.length > 0)
      this.frozen = this.frozen.filter(({ pair, tick }) => !this.thaw(pair, tick, stamp));
    if (this.waiting.length === 0) return;
    const stillWaiting = this.waiting.filter((swap) => !this.freeze(swap, stamp));
    if (stillWaiting.length < this.waiting.length) this.waiting = stillWaiting;
  }

  /** Says whether the request is done with: begun, or dropped because a seat has ended. */
  private freeze({ from, to, flash }: SwapRequest, stamp: number): boolean {
    const pair: [ArcadeSeat, ArcadeSeat] = [this.seats[from], this.seats[to]];
    if (pair.some((seat) => seat.ending)) return true;
    if (this.frozen.some((swap) => swap.pair.some((seat) => pair.includes(seat)))) return false;
    // A seat must have taken in the board of its last swap before it can give one away.
    const tick = Math.max(stamp, ...pair.map((seat) => (seat.lastSwapMail?.tick ?? 0) + 1));
    this.match.post(pair[0], { kind: 'freeze', tick, partner: to, flash });
    this.match.post(pair[1], { kind: 'freeze', tick, partner: from, flash });
    this.frozen.push({ pair, tick });
    return true;
  }

  /** Says whether the swap is over. */
  private thaw(pair: [ArcadeSeat, ArcadeSeat], frozenAt: number, stamp: number): boolean {
    const broken = (): boolean => pair.some((seat) => seat.ending);
    if (!broken() && pair.some((seat) => seat.tick < frozenAt)) return false;
    const boards = broken() ? [] : pair.map((seat) => this.boardOf(seat));
    const tick = Math.max(stamp, frozenAt);
    pair.forEach((seat, side) => {
      this.match.post(
        seat,
        broken() ? { kind: 'thaw', tick } : { kind: 'thaw', tick, board: boards[1 - side] },
      );
    });
    return true;
  }

  private boardOf(seat: ArcadeSeat): Json | undefined {
    try {
      return copyJson(seat.runner.game.exportBoard?.());
    } catch (error) {
      this.match.fail(seat, error);
      return undefined;
    }
  }
}
