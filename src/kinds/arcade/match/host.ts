import { ByteReader, ByteWriter } from '../../../engine/bytes.ts';
import { unpackInputs } from '../../../engine/packed-inputs.ts';
import { BEAT_MS, type MatchChannel, type MatchHost } from '../../../room/kind.ts';
import type { SeatResult } from '../../../room/protocol.ts';
import { Refusal, readOrRefuse } from '../../../room/refusal.ts';
import { DivergenceReports } from '../../realtime/divergence.ts';
import { realtimeSetup } from '../../realtime/settings.ts';
import { type ArcadeGame, type ArcadeGameClass, tickRateOf } from '../contract.ts';
import { type Replay, recordedResult } from '../replay.ts';
import { historyOf } from './history.ts';
import { Match } from './match.ts';
import { matchReplay } from './match-replay.ts';
import { decodeFromPage, encodeOpening, encodeUpdates, readUpdates, writeUpdates } from './messages.ts';
import { Snapshots } from './snapshots.ts';

/** The first byte of each entry of the journal. Updates follow. */
const JOURNAL_FORMAT = 1;

type OpeningSource = 'snapshot' | 'log';

function statsOf(game: ArcadeGame): SeatResult['stats'] {
  try {
    return game.stats?.() ?? [];
  } catch {
    // A game that has thrown may be in no state to answer, and the places matter more.
    return [];
  }
}

/** Runs a `Match` in a room. The updates that it tells are also its journal. */
export class ArcadeHost implements MatchHost {
  readonly waitsForAbsent = false;

  private readonly Game: ArcadeGameClass;
  private readonly match: Match;
  private readonly channel: MatchChannel;
  private readonly divergences: DivergenceReports;
  private readonly snapshots: Snapshots;
  /** The members whose pages began from a snapshot, and so have no charts of their own. */
  private readonly latecomers = new Set<number>();

  constructor(Game: ArcadeGameClass, channel: MatchChannel) {
    this.Game = Game;
    this.channel = channel;
    this.divergences = new DivergenceReports(channel);
    const { game, bundle } = channel.plan;
    const setup = { game, bundle, ...realtimeSetup(channel.plan, tickRateOf(Game)) };
    this.match = new Match(Game, setup, channel.relayMs());
    this.snapshots = new Snapshots(Game, this.match);
  }

  get beatsOften(): boolean {
    return this.match.timetable.pace.relayMs < BEAT_MS;
  }

  recall(entry: Uint8Array): void {
    for (const update of readUpdates(new ByteReader(entry, 1))) this.match.recall(update);
  }

  begin(now: number): void {
    this.match.begin(now);
    this.tellAfresh([...this.channel.audience]);
  }

  greet(member: number, seat: number | null, now: number, from?: OpeningSource): void {
    if (seat !== null) this.match.reclaim(seat, now);
    this.tellAfresh([member], from);
  }

  receive(member: number, seat: number | null, bytes: Uint8Array, now: number): void {
    const message = readOrRefuse(() => decodeFromPage(bytes));
    if ('again' in message) {
      // From the log, in case the snapshot was to blame.
      if (this.divergences.take(member, message)) this.greet(member, seat, now, 'log');
    } else if (seat === null) throw new Refusal('not-now', 'A spectator cannot send input.');
    else if ('aim' in message) this.match.mail.aim(seat, message.aim);
    else if ('roundTrip' in message) this.match.mail.lead.roundTrips.set(seat, message.roundTrip);
    else this.match.receive(seat, message, now);
  }

  advance(now: number): void {
    const known = this.match.forcedStalls;
    this.match.advance(now, this.channel.relayMs());
    for (let stall = known; stall < this.match.forcedStalls; stall++) {
      this.channel.report({ kind: 'stalled', details: {} });
    }
    this.publish();
  }

  think(): boolean {
    return this.match.think();
  }

  isPlaying(seat: number): boolean {
    return !this.match.seats[seat].ending;
  }

  forfeit(seat: number): void {
    this.match.forfeit(seat);
    this.publish();
  }

  hurry(now: number): void {
    this.match.stop(now);
    this.publish();
  }

  results(): SeatResult[] | undefined {
    if (!this.match.finished) return undefined;
    return this.match.seats.map(({ place = 0, score, tick, ending = 'over', by, runner }) => {
      return { place, ending, by, score, ticks: tick, stats: statsOf(runner.game) };
    });
  }

  replay(): Replay {
    const { game, bundle, seed, mapText, opts } = this.match.setup;
    const mail = this.match.mail.bySeat();
    const seats = this.match.seats.map(({ number, place, ending, by, team, runner }) => {
      const { name, bot, opts: own } = this.channel.plan.seats[number];
      const inMatch = { bot, team, aims: this.match.mail.aims?.changesOf(number), place, ending, by };
      return { name, result: recordedResult(runner), opts: own, mail: mail[number], ...inMatch };
    });
    const logs = this.match.seats.map((seat) => seat.history());
    return matchReplay({ game, version: this.Game.version ?? 1, bundle, seed, mapText, opts }, seats, logs);
  }

  private tellAfresh(members: readonly number[], from: OpeningSource = 'snapshot'): void {
    const { match, channel, snapshots } = this;
    this.publish(members);
    if (members.length === 0) return;
    const snapshot = from === 'snapshot' && !match.finished ? snapshots.history() : undefined;
    if (snapshot) for (const member of members) this.latecomers.add(member);
    const setup = { ...match.setup, seats: channel.plan.seats };
    channel.tellAfresh(members, encodeOpening(setup, snapshot ?? historyOf(match)));
  }

  private tellCharts(except: readonly number[]): void {
    const { match, channel, latecomers } = this;
    const members = [...latecomers].filter((id) => channel.audience.has(id) && !except.includes(id));
    latecomers.clear();
    if (members.length === 0) return;
    channel.tell(members, encodeUpdates([{ kind: 'charts', charts: match.seats.map(({ chart }) => chart) }]));
  }

  /** Tells and journals the match's updates. Members who are about to get its whole history are left out. */
  private publish(except: readonly number[] = []): void {
    const { match, channel } = this;
    for (const { seat, error } of match.faults.splice(0)) {
      const inputs = unpackInputs(match.seats[seat].history());
      const replay = { setup: match.setup, inputs, mail: match.mail.bySeat()[seat] };
      channel.report({ kind: 'rules-threw', details: { err: error, seat, replay } });
    }
    const updates = match.takeUpdates();
    if (updates.length === 0) return;
    const writer = new ByteWriter().byte(JOURNAL_FORMAT);
    writeUpdates(writer, updates);
    const entry = writer.written();
    channel.journal(entry);
    this.snapshots.note(updates);
    channel.tell(
      [...channel.audience].filter((member) => !except.includes(member)),
      entry.subarray(1),
    );
    if (!updates.some(({ kind }) => kind === 'place')) return;
    if (match.finished) this.tellCharts(except);
    channel.storeFirst();
  }
}
