import { BEAT_MS, type MatchChannel, type MatchHost, QUICK_BEAT_MS } from '../../../room/kind.ts';
import type { SeatResult } from '../../../room/protocol.ts';
import { Refusal, readOrRefuse } from '../../../room/refusal.ts';
import { tickRateOf } from '../../arcade/contract.ts';
import { DivergenceReports } from '../../realtime/divergence.ts';
import { realtimeSetup } from '../../realtime/settings.ts';
import type { WorldGameClass } from '../contract.ts';
import { type WorldReplay, worldReplay } from '../replay.ts';
import { WorldJournal } from './journal.ts';
import { WorldMatch } from './match.ts';
import { decodeFromWorldPage, encodeOpening, encodeUpdates } from './messages.ts';

/**
 * Runs a `WorldMatch` in a room. On an idle process it passes each change of input on as it comes. Most of its cost is
 * the frames that it sends, so on a busy one the changes of each quick beat share one.
 */
export class WorldHost implements MatchHost {
  readonly waitsForAbsent = false;
  /** Changes of input wait for the next quick beat. */
  beatsOften = false;

  private readonly Game: WorldGameClass;
  private readonly channel: MatchChannel;
  private readonly journal: WorldJournal;
  private readonly divergences: DivergenceReports;
  /** Made by `begin`, which comes before all but `recall`. */
  private match!: WorldMatch;
  /** When a beat last told the pages anything. */
  private toldAt = Number.NEGATIVE_INFINITY;

  constructor(Game: WorldGameClass, channel: MatchChannel) {
    this.Game = Game;
    this.channel = channel;
    this.journal = new WorldJournal(Game, channel.plan.seats.length, (entry) => channel.journal(entry));
    this.divergences = new DivergenceReports(channel);
  }

  get thinksOften(): boolean {
    return this.match.hasBots;
  }

  recall(entry: Uint8Array): void {
    this.journal.recall(entry);
  }

  begin(now: number): void {
    const { Game, channel } = this;
    this.match = new WorldMatch(Game, realtimeSetup(channel.plan, tickRateOf(Game)), this.journal, now);
    for (const [seat, { member, via = member, bot }] of channel.plan.seats.entries()) {
      this.match.setPresent(seat, bot !== undefined || channel.audience.has(via));
    }
    this.tellAfresh([...channel.audience]);
  }

  greet(member: number, _seat: number | null, now: number): void {
    this.setPresent(member, true, now);
    this.tellAfresh([member]);
  }

  part(member: number, now: number): void {
    this.setPresent(member, false, now);
    this.publish();
  }

  receive(member: number, seat: number | null, bytes: Uint8Array, now: number): void {
    const message = readOrRefuse(() => decodeFromWorldPage(bytes));
    if (!Array.isArray(message)) {
      if (this.divergences.take(member, message)) this.greet(member, seat, now);
      return;
    }
    if (message.some((change) => this.ownerOf(change.seat) !== member)) {
      throw new Refusal('bad-message', 'A page can send input only for its own seats.');
    }
    // Otherwise a quick beat is near, and ticks cost less when every room's are played together.
    if (!this.beatsOften) this.match.seal(now);
    try {
      for (const change of message) this.match.receive(change);
    } finally {
      if (!this.beatsOften || this.match.results) this.publish();
    }
  }

  advance(now: number): void {
    const { match } = this;
    match.seal(now);
    // With no change to tell, pages hear of the sealed ticks once in a beat's time.
    const canWait = this.beatsOften && !match.hasChanges && now - this.toldAt < BEAT_MS - QUICK_BEAT_MS / 2;
    this.beatsOften = this.channel.relayMs() > QUICK_BEAT_MS;
    if (canWait && this.beatsOften) return;
    this.toldAt = now;
    match.flush();
    this.publish();
  }

  think(now: number): boolean {
    const thought = this.match.think(now);
    // The ticks that fell due together are told together.
    if (this.match.results || (!thought && this.thinksOften && this.match.hasChanges)) this.publish();
    return thought;
  }

  isPlaying(seat: number): boolean {
    return this.match.isPlaying(seat);
  }

  forfeit(seat: number): void {
    this.match.forfeit(seat);
    this.publish();
  }

  hurry(): void {
    this.match.end('time');
    this.publish();
  }

  results(): SeatResult[] | undefined {
    return this.match.results;
  }

  replay(): WorldReplay {
    const { runner, setup, results = [] } = this.match;
    const { log, out } = this.journal;
    return worldReplay({ runner, setup, log: log.bytes, out }, results, this.channel.plan.bundle);
  }

  /** The member whose page plays a seat, if there is such a seat. */
  private ownerOf(seat: number): number | undefined {
    const { member, via = member } = this.channel.plan.seats[seat] ?? {};
    return via;
  }

  private setPresent(member: number, present: boolean, now: number): void {
    this.match.seal(now);
    for (const seat of this.channel.plan.seats.keys()) {
      if (this.ownerOf(seat) === member) this.match.setPresent(seat, present);
    }
  }

  private tellAfresh(members: readonly number[]): void {
    const opening = this.match.opening();
    this.publish(members);
    this.channel.tellAfresh(
      members,
      encodeOpening({ ...opening, setup: { ...opening.setup, seats: this.channel.plan.seats } }),
    );
  }

  /** Members who are about to be told the whole match are left out. */
  private publish(except: readonly number[] = []): void {
    const { match, channel } = this;
    const { game, bundle } = channel.plan;
    for (const err of match.faults.splice(0)) {
      channel.report({ kind: 'rules-threw', details: { err, game, bundle, tick: match.runner.tick } });
    }
    const updates = match.takeUpdates();
    if (updates.length === 0) return;
    channel.tell(
      [...channel.audience].filter((member) => !except.includes(member)),
      encodeUpdates(updates),
    );
  }
}
