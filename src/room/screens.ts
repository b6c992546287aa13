import { LIMITS } from './limits.ts';
import type { Outbox } from './outbox.ts';
import { Refusal } from './refusal.ts';

/** Longer than a reservation lasts. */
const ARRIVAL_MS = 20_000;

/** A screen's id is below zero, so that it is never a member's. */
export function isScreen(id: number): boolean {
  return id < 0;
}

/** The big screens that show a room. They are in its audience, but are not members, and are never saved. */
export class Screens {
  private readonly outbox: Outbox;
  /** By id: whose browser each is in, and when it was let in. */
  private readonly admitted = new Map<number, { readonly player: string; readonly at: number }>();
  private lastId = 0;

  constructor(outbox: Outbox) {
    this.outbox = outbox;
  }

  /** How many are connected. */
  get count(): number {
    return [...this.admitted.keys()].filter((id) => this.outbox.audience.has(id)).length;
  }

  admit(player: string, now: number): number {
    for (const [id, { at }] of this.admitted) {
      if (now - at > ARRIVAL_MS && !this.outbox.audience.has(id)) this.admitted.delete(id);
    }
    if (this.admitted.size >= LIMITS.screens)
      throw new Refusal('room-full', `This room is full: it has ${LIMITS.screens} big screens.`);
    this.admitted.set(--this.lastId, { player, at: now });
    return this.lastId;
  }

  /** Throws a `Refusal` unless a screen may connect. */
  check(id: number): void {
    if (!this.admitted.has(id)) throw new Refusal('no-such-member', 'This room has no such screen.');
  }

  forget(id: number): void {
    this.admitted.delete(id);
  }

  /** Closes those of a player who may no longer be here. */
  dismiss(player: string | undefined): void {
    for (const [id, screen] of this.admitted) {
      if (screen.player !== player) continue;
      this.outbox.tell(id, { type: 'closing', reason: 'kicked' });
      this.outbox.audience.delete(id);
      this.outbox.viewIsStale = true;
      this.forget(id);
    }
  }
}
