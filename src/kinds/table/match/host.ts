import { decodeJson, encodeJson } from '../../../engine/bytes.ts';
import { REPLAY_FORMAT } from '../../../engine/replay-file.ts';
import { translate } from '../../../engine/text.ts';
import { cleanTyped } from '../../../engine/typed-text.ts';
import type { MatchChannel, MatchHost, MatchPlan } from '../../../room/kind.ts';
import { Refusal, readOrRefuse } from '../../../room/refusal.ts';
import { allowed } from '../../../room/words.ts';
import { parseTableCommand, type TableEntry, type TableOutcome } from '../commands.ts';
import type { Deck, TableGame } from '../contract.ts';
import { tableInfo } from '../info.ts';
import { type TableReplay, type TableResult, tableResults } from '../replay.ts';
import { MAX_ENTRIES } from '../replay-check.ts';
import { TABLE_CLOCK, timeControlOf } from '../settings.ts';
import type { TableSetup } from '../setup.ts';
import { Table } from '../table.ts';
import { TableAudience } from './audience.ts';
import { TableBots } from './bots.ts';
import { TableClocks } from './clocks.ts';
import { DeadlineClock } from './deadline.ts';
import type { PatchEncoder } from './patch-codec.ts';

/** A bot waits this long, so that people can follow its moves. */
const BOT_PAUSE_MS = 700;
/** In a duel its pause is on its own clock, and takes no more than this share of what is left. */
const PAUSE_SHARE = 0.005;
/** How many bots' moves are made in a beat once the host has asked to skip to the end. */
const HURRIED_MOVES = 20;
/** Leaves a replay room for the concessions that then end its match. */
const MOST_ENTRIES = MAX_ENTRIES - 1000;

/** One piece of the journal: what was done, and the clocks' banks afterwards. */
interface Written {
  readonly entries: readonly TableEntry[];
  readonly banks: readonly number[];
}

function setupOf({ secret, seats, opts, guided }: MatchPlan): TableSetup {
  return {
    seed: secret,
    seats: seats.map(({ name, loadout }) => ({ name, deck: loadout as Deck | string | undefined })),
    options: opts,
    guided,
  };
}

/** Runs a `Table` in a room: its clocks, its bots and its journal. Every move is stored before it is shown. */
export class TableHost implements MatchHost {
  readonly waitsForAbsent: boolean;

  private readonly plan: MatchPlan;
  private readonly timed: boolean;
  private readonly isDuel: boolean;
  private readonly bots: TableBots;
  private readonly deadline = new DeadlineClock();
  private readonly version: number;
  private readonly table: Table;
  private readonly entries: TableEntry[] = [];
  private readonly clocks: TableClocks;
  private readonly channel: MatchChannel;
  private readonly audience: TableAudience;
  private hurried = false;
  /** How many moves its bots may still make in this beat. */
  private botMoves = 0;
  /** The rules would take no move at all from a seat, not even its giving up. */
  private broken = false;

  constructor(game: TableGame, encoder: PatchEncoder, channel: MatchChannel) {
    const { plan } = channel;
    this.plan = plan;
    this.channel = channel;
    this.isDuel = tableInfo(game).isDuel;
    const control = plan.guided ? undefined : timeControlOf(plan.kindSettings, this.isDuel);
    this.timed = control !== undefined;
    this.waitsForAbsent = !this.timed;
    this.version = game.version ?? 1;
    this.table = new Table(game, setupOf(plan));
    this.clocks = new TableClocks(plan.seats.length, control ?? TABLE_CLOCK);
    this.bots = new TableBots(this.table, channel);
    this.audience = new TableAudience(
      channel,
      this.table,
      { clocks: control && this.clocks, deadline: this.deadline },
      encoder,
    );
  }

  recall(piece: Uint8Array): void {
    const { entries, banks } = decodeJson(piece) as Written;
    for (const entry of entries) this.table.replay(entry);
    this.entries.push(...entries);
    this.clocks.banks = [...banks];
  }

  begin(now: number): void {
    this.followTime(now);
    this.channel.storeFirst();
    this.audience.publish();
  }

  isPlaying(seat: number): boolean {
    return !this.table.model.players[seat].out;
  }

  awaited(): number[] {
    return this.table.waiting().map(({ seat }) => seat);
  }

  replay(): TableReplay {
    const { game, bundle, opts } = this.plan;
    const { seed, guided, seats: dealt } = setupOf(this.plan);
    const results = this.results();
    const seats = this.plan.seats.map(({ bot }, seat) => ({ ...dealt[seat], bot, ...results?.[seat] }));
    const { version, entries: journal } = this;
    return {
      format: REPLAY_FORMAT,
      kind: 'table',
      game,
      version,
      bundle,
      seed,
      opts,
      guided,
      seats,
      journal,
    };
  }

  advance(now: number): void {
    this.botMoves = this.hurried ? HURRIED_MOVES : 1;
    this.callTime(now);
  }

  think(now: number): boolean {
    if (this.botMoves === 0 || this.broken) return false;
    const { table, bots, clocks } = this;
    const { offer } = table;
    if (offer && bots.levelOf(1 - offer.seat)) {
      // A bot lets a move be taken back, and plays on for a win.
      const reply = { type: 'reply', prompt: offer.id, accept: offer.what === 'undo' };
      this.botMoves--;
      return this.take(table.command(1 - offer.seat, reply), now);
    }
    const pause = (seat: number): number =>
      this.isDuel && this.timed ? Math.min(BOT_PAUSE_MS, clocks.banks[seat] * PAUSE_SHARE) : BOT_PAUSE_MS;
    const seat = this.awaited()
      .filter((waited) => bots.levelOf(waited) && bots.isReady(waited))
      .find((ready) => this.hurried || (clocks.waited(ready, now) ?? 0) >= pause(ready));
    if (seat === undefined) return false;
    this.botMoves--;
    if (!this.take(bots.play(seat), now)) this.timeOut(seat, now);
    return true;
  }

  postpone(by: number): void {
    this.clocks.postpone(by);
    this.deadline.postpone(by);
  }

  greet(member: number, seat: number | null): void {
    this.audience.greet(member, seat);
  }

  receive(member: number, seat: number | null, bytes: Uint8Array, now: number): void {
    const command = readOrRefuse(() => parseTableCommand(decodeJson(bytes)));
    if (!command) throw new Refusal('bad-message', 'That message cannot be read: it is not a move.');
    const strikes = command.type === 'strike';
    if (strikes && !this.channel.isHost(member, now))
      throw new Refusal('not-host', 'Only the host can strike out a note.');
    if (command.type === 'write') allowed(cleanTyped(command.text), this.channel);
    // A move that comes after the flag has fallen is too late, even if no beat has seen it fall.
    if (this.isDuel) this.callTime(now);
    const outcome = this.table.command(strikes ? 0 : (seat ?? -1), command);
    if (!this.take(outcome, now) && !outcome.ok)
      throw new Refusal('illegal-move', translate(outcome.message, 'en'), outcome.message);
  }

  hurry(): void {
    this.hurried = true;
  }

  forfeit(seat: number, now: number): void {
    if (!this.isPlaying(seat)) return;
    this.broken ||= !this.take(this.table.command(seat, { type: 'concede' }), now);
  }

  results(): TableResult[] | undefined {
    const results = tableResults(this.table);
    return results || !this.broken ? results : this.plan.seats.map(() => ({ place: 1, ending: 'error' }));
  }

  /** Deals with whoever is out of time. A table's bots have all that they need, but a duel's have a clock. */
  private callTime(now: number): void {
    const { table, clocks, deadline, bots, isDuel } = this;
    const missed = deadline.hasPassed(now) ? table.model.deadline : undefined;
    for (const seat of this.broken ? [] : this.awaited()) {
      const isOut = this.timed && !table.model.deadline && clocks.isOut(seat, now);
      if (isOut && isDuel) this.take(table.flag(seat), now);
      else if (missed ? table.model.deadline === missed : isOut && !bots.levelOf(seat))
        this.timeOut(seat, now);
    }
  }

  /** A seat's own clock stands still against a shared deadline. */
  private followTime(now: number, mover?: number): void {
    const { table, clocks, deadline } = this;
    const banks = deadline.endsAt === undefined ? undefined : [...clocks.banks];
    clocks.follow(table.waiting(), now, mover);
    clocks.banks = banks ?? clocks.banks;
    deadline.follow(table.places ? undefined : table.model.deadline, now);
  }

  /** A match that outgrows a replay is lost by whoever has clicked the most. */
  private cutShort(now: number): void {
    const clicks = this.plan.seats.map((_, seat) =>
      this.table.model.players[seat].out ? -1 : this.entries.filter((entry) => entry.seat === seat).length,
    );
    this.forfeit(clicks.indexOf(Math.max(...clicks)), now);
  }

  /** When the rules fail on that, the seat gives up. */
  private timeOut(seat: number, now: number): void {
    if (!this.awaited().includes(seat)) return;
    if (!this.take(this.table.timeout(seat), now)) this.forfeit(seat, now);
  }

  /** Journals and shows a move, and says whether there was one. */
  private take(outcome: TableOutcome, now: number): boolean {
    if (!outcome.ok) {
      const { game, bundle } = this.plan;
      if (outcome.error)
        this.channel.report({ kind: 'rules-threw', details: { err: outcome.error, game, bundle } });
      return false;
    }
    const [{ type, seat }] = outcome.entries;
    this.followTime(now, type === 'reply' || type === 'flag' ? undefined : seat);
    this.entries.push(...outcome.entries);
    const written: Written = { entries: outcome.entries, banks: this.clocks.banks };
    this.channel.journal(encodeJson(written));
    this.channel.storeFirst();
    this.audience.publish();
    if (this.entries.length >= MOST_ENTRIES && !this.table.places) this.cutShort(now);
    return true;
  }
}
