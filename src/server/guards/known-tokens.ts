import { LruMap } from 'toad-cache';
import type { Store } from '../store/store.ts';

const MOST_TOKENS = 50_000;
const REMEMBER_MS = 600_000;

/** Tells players' tokens from made-up ones, for counting requests. It signs nobody in. */
export class KnownTokens {
  private readonly players: Store['players'];
  private readonly known = new LruMap<true>(MOST_TOKENS, REMEMBER_MS);
  /** The last look-up that each address waits for. */
  private readonly lookUps = new Map<string, Promise<boolean>>();

  constructor(players: Store['players']) {
    this.players = players;
  }

  /** An address's look-ups take turns, so that its flood of made-up tokens holds one database connection at most. */
  async has(token: string, address: string): Promise<boolean> {
    if (this.known.get(token)) return true;
    const lookUp = Promise.resolve(this.lookUps.get(address)).then(() => this.lookUp(token));
    this.lookUps.set(address, lookUp);
    const found = await lookUp;
    if (this.lookUps.get(address) === lookUp) this.lookUps.delete(address);
    return found;
  }

  private async lookUp(token: string): Promise<boolean> {
    if (this.known.get(token)) return true;
    // A route that needs the database reports its failure.
    const player = await this.players.byToken(token).catch(() => undefined);
    if (player) this.known.set(token, true);
    return player !== undefined;
  }
}
