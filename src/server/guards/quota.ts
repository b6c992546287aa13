import { Refusal } from '../../room/refusal.ts';
import type { Settings } from '../settings.ts';

/** Narrowest first, so that one greedy player is stopped before they use up what their whole class may have. */
export const SCOPES = ['perPlayer', 'perAddress', 'inAll'] as const;
export type Scope = (typeof SCOPES)[number];
type Limits = Settings['limits'];
type Measure = keyof Limits[Scope];

/** Whose share something counts against, in each scope that is known. */
export type Holder = Partial<Record<Scope, string>>;

const WHO: Record<Scope, string> = {
  perPlayer: 'One player',
  perAddress: 'One address',
  inAll: 'This arcade',
};
const WHAT: Record<Measure, string> = {
  rooms: 'open rooms',
  bots: 'bots in play, beyond three in each room',
  sockets: 'connections',
  requestsPerMinute: 'requests a minute',
  messagesPerSecond: 'messages a second',
};

export function holderOf(address: string, player?: string): Holder {
  return { perPlayer: player, perAddress: address, inAll: 'all' };
}

/** Names the limit, and the setting that changes it. */
export function pastLimit(limits: Limits, scope: Scope, measure: Measure): Refusal {
  const limit = `${limits[scope][measure]} ${WHAT[measure]}`;
  return new Refusal('too-many', `${WHO[scope]} can have at most ${limit} (limits.${scope}.${measure}).`);
}

/** Counts things that are held for a while, and refuses one too many. */
export class Quota {
  private readonly limits: Limits;
  private readonly measure: 'rooms' | 'sockets';
  private readonly counts: Record<Scope, Map<string, number>> = {
    perPlayer: new Map(),
    perAddress: new Map(),
    inAll: new Map(),
  };

  constructor(limits: Limits, measure: 'rooms' | 'sockets') {
    this.limits = limits;
    this.measure = measure;
  }

  /** The narrowest scope in which a holder has no space left, if there is one. */
  fullScope(holder: Holder): Scope | undefined {
    return SCOPES.find((scope) => {
      const key = holder[scope];
      return key !== undefined && (this.counts[scope].get(key) ?? 0) >= this.limits[scope][this.measure];
    });
  }

  /** Why a holder cannot have one more, if they cannot. */
  refusal(holder: Holder): Refusal | undefined {
    const full = this.fullScope(holder);
    return full && pastLimit(this.limits, full, this.measure);
  }

  /** Counts one more, and gives the function to call, once, when it is given back. */
  take(holder: Holder): () => void {
    this.count(holder, 1);
    return () => this.count(holder, -1);
  }

  private count(holder: Holder, change: number): void {
    for (const scope of SCOPES) {
      const key = holder[scope];
      if (key === undefined) continue;
      const count = (this.counts[scope].get(key) ?? 0) + change;
      if (count > 0) this.counts[scope].set(key, count);
      else this.counts[scope].delete(key);
    }
  }
}
