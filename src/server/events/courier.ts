import type { Logger } from 'pino';
import { messageOf } from '../../engine/message-of.ts';
import { DAY_MS } from '../scores/calendar.ts';
import type { Scores } from '../scores/scores.ts';
import type { Delivery } from '../store/deliveries.ts';
import { type ArcadeEvent, EVENT_NAMES } from './events.ts';
import { readEvent } from './read-event.ts';
import type { Target } from './targets.ts';

const LOOK_EVERY_MS = 500;
const ANSWER_MS = 10_000;
/** If its process dies meanwhile, a delivery is tried again after this long. */
const CLAIM_MS = ANSWER_MS + 5000;
/** The waits between attempts, which come to a little over a day. */
const RETRY_SECONDS = [1, 5, 30, 120, 600, 1800, 7200, 18_000, 36_000, 36_000];
/** A day that closed while the arcade was stopped is still told of, for so many days. */
const DAYS_BACK = 2;

/** Takes stored events to their targets, at least once each. A slow target holds up only its own. */
export class Courier {
  private readonly scores: Scores;
  private readonly targets: readonly Target[];
  private readonly log: Logger;
  private readonly timer = setInterval(() => this.look(), LOOK_EVERY_MS);
  private readonly life = new AbortController();
  /** The work that is under way, by target. */
  private readonly busy = new Map<string, Promise<void>>();
  /** The days that need no more looking at. */
  private readonly closedDays = new Set<string>();

  constructor(scores: Scores, targets: readonly Target[], log: Logger) {
    this.scores = scores;
    this.targets = targets;
    this.log = log;
    scores.store.deliveries.targetsOf = (type) => [
      ...new Set(targets.flatMap((target) => (target.wants(type) ? target.id : []))),
    ];
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.life.abort();
    await Promise.all(this.busy.values());
  }

  private look(): void {
    if (this.targets.some((target) => target.wants('day.closed')))
      this.unlessBusy('days', () => this.noteClosedDays());
    for (const target of this.targets)
      if (EVENT_NAMES.some((type) => target.wants(type)))
        this.unlessBusy(target.id, () => this.drain(target));
  }

  private unlessBusy(id: string, work: () => Promise<void>): void {
    if (this.busy.has(id)) return;
    // The rooms log an outage of the store, and what was claimed comes due again.
    const failed = (error: unknown): void => this.log.debug({ err: error }, 'Events wait.');
    this.busy.set(
      id,
      work()
        .catch(failed)
        .finally(() => this.busy.delete(id)),
    );
  }

  private async noteClosedDays(): Promise<void> {
    const { store, now } = this.scores;
    for (let back = DAYS_BACK; back > 0; back--) {
      const day = new Date(Date.parse(this.scores.today()) - back * DAY_MS).toISOString().slice(0, 10);
      if (this.closedDays.has(day)) continue;
      const played = await store.days.fixed(day);
      if (played && day >= this.scores.firstOpenDay(played.game)) continue;
      if (played) await store.deliveries.addOnce('day.closed', day, now());
      this.closedDays.add(day);
    }
  }

  private async drain(target: Target): Promise<void> {
    const { store, now } = this.scores;
    while (!this.life.signal.aborted) {
      const delivery = await store.deliveries.claim(target.id, now(), now() + CLAIM_MS);
      if (!delivery) return;
      await this.attempt(target, delivery);
    }
  }

  private async attempt(target: Target, delivery: Delivery): Promise<void> {
    const { store, now } = this.scores;
    const { id, type, attempts } = delivery;
    const event = await readEvent(this.scores, delivery);
    const failure = event && (await this.send(target, event, id));
    if (!failure)
      return store.deliveries.settle(id, event ? 'delivered' : 'its subject was removed', undefined);
    const wait = this.life.signal.aborted ? 0 : RETRY_SECONDS.at(attempts - 1);
    const next = wait === undefined ? 'It is given up' : 'It will be tried again';
    this.log.warn({ delivery: id, attempts }, `${target.name} was not told of ${type}: ${failure}. ${next}.`);
    await store.deliveries.settle(id, failure, wait === undefined ? undefined : now() + wait * 1000);
  }

  /** Gives what went wrong, if anything. */
  private async send(target: Target, event: ArcadeEvent, id: string): Promise<string | undefined> {
    // Node may collect an `AbortSignal.timeout` that only `AbortSignal.any` holds, and then it never fires.
    const late = new AbortController();
    const timer = setTimeout(
      () => late.abort(new DOMException('No answer came.', 'TimeoutError')),
      ANSWER_MS,
    );
    return target
      .send(event, id, AbortSignal.any([this.life.signal, late.signal]))
      .then(() => undefined, messageOf)
      .finally(() => clearTimeout(timer));
  }
}
