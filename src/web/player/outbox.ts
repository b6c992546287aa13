import { saved } from '../../client/storage.ts';
import type { Json } from '../../engine/json.ts';
import type { RunReceipt, RunRequest } from '../../online/api.ts';
import { Refusal, type RefusalCode } from '../../online/refusal.ts';
import type { Player } from './player.ts';

const KEY = 'outbox';
const RETRY_MS = 10_000;
/** Refusals that are about the moment, and not about the run. */
const PASSING: readonly RefusalCode[] = ['too-many', 'server-error'];

interface Parcel {
  readonly game: string;
  readonly run: RunRequest;
}

/** What has become of a finished run. It is `late` once it has had to wait. */
export type Delivery = { readonly game: string; readonly late?: boolean } & (
  | { readonly status: 'sending' | 'waiting' }
  | { readonly status: 'verified'; readonly receipt: RunReceipt }
  | { readonly status: 'refused'; readonly error: unknown }
);

function readParcels(): Parcel[] {
  const parcels = saved.read(KEY);
  return Array.isArray(parcels) ? parcels.filter((parcel) => typeof parcel?.run?.ticket === 'string') : [];
}

/**
 * Finished runs, kept in the browser until the server has answered for them.
 * Tabs share it and may both send a run, which is harmless: the answer is the same.
 */
export class Outbox {
  /** By ticket. It is replaced, never changed. */
  deliveries: ReadonlyMap<string, Delivery> = new Map();
  /** Whether what waits would outlast the page. */
  lasting = true;
  private readonly player: Pick<Player, 'call' | 'publishName'>;
  private readonly listeners = new Set<() => void>();
  private readonly underWay = new Map<string, Promise<void>>();

  constructor(player: Pick<Player, 'call' | 'publishName'>) {
    this.player = player;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  post(game: string, run: RunRequest): Promise<void> {
    const parcel = { game, run };
    this.keep([...readParcels(), parcel]);
    this.note(run.ticket, { game, status: 'sending' });
    return this.send(parcel, false);
  }

  /** Tries each run that waits, earliest first, since a tie goes to the earlier. */
  readonly flush = async (): Promise<void> => {
    for (const parcel of readParcels()) await this.send(parcel, true);
  };

  /** Keeps trying for as long as the page is open. Returns the function that stops that. */
  watch(): () => void {
    const timer = setInterval(this.flush, RETRY_MS);
    addEventListener('online', this.flush);
    void this.flush();
    return () => {
      clearInterval(timer);
      removeEventListener('online', this.flush);
    };
  }

  /** For when the browser passes to another player, whose tickets these are not. */
  clear(): void {
    this.keep([]);
    this.show(new Map());
  }

  private send(parcel: Parcel, late: boolean): Promise<void> {
    const { ticket } = parcel.run;
    const sending =
      this.underWay.get(ticket) ?? this.deliver(parcel, late).finally(() => this.underWay.delete(ticket));
    this.underWay.set(ticket, sending);
    return sending;
  }

  private async deliver({ game, run }: Parcel, late: boolean): Promise<void> {
    const { ticket } = run;
    try {
      // A name that the server will not take must not cost the run.
      await this.player.publishName().catch(() => {});
      const receipt = await this.player.call<RunReceipt>('api/runs', { body: run });
      this.note(ticket, { game, late, status: 'verified', receipt });
    } catch (error) {
      const final = error instanceof Refusal && !PASSING.includes(error.code);
      this.note(
        ticket,
        final ? { game, late, status: 'refused', error } : { game, late: true, status: 'waiting' },
      );
      if (!final) return;
    }
    this.keep(readParcels().filter((parcel) => parcel.run.ticket !== ticket));
  }

  private keep(parcels: readonly Parcel[]): void {
    this.lasting = saved.write(KEY, parcels.length > 0 ? (parcels as unknown as Json) : undefined);
  }

  private note(ticket: string, delivery: Delivery): void {
    this.show(new Map(this.deliveries).set(ticket, delivery));
  }

  private show(deliveries: ReadonlyMap<string, Delivery>): void {
    this.deliveries = deliveries;
    for (const listener of this.listeners) listener();
  }
}
