import { decodeJson, encodeJson } from '../../../engine/bytes.ts';
import { REPLAY_FORMAT } from '../../../engine/replay-file.ts';
import type { MatchChannel, MatchHost, MatchPlan } from '../../../room/kind.ts';
import { Refusal, readOrRefuse } from '../../../room/refusal.ts';
import { parseTableCommand, type TableEntry, type TableOutcome } from '../commands.ts';
import type { Deck, TableGame } from '../contract.ts';
import { type TableReplay, type TableResult, tableResults } from '../replay.ts';
import { MAX_ENTRIES } from '../replay-check.ts';
import type { TableSetup } from '../setup.ts';
import { Table } from '../table.ts';
import { TableAudience } from './audience.ts';
import { TableClocks } from './clocks.ts';
import type { PatchEncoder } from './patch-codec.ts';

/** A bot waits this long, so that people can follow its moves. */
const BOT_PAUSE_MS = 700;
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
    this.timed = plan.kindSettings.clocks === true && !plan.guided;
    this.waitsForAbsent = !this.timed;
    this.version = game.version ?? 1;
    this.table = new Table(game, setupOf(plan));
    this.clocks = new TableClocks(plan.seats.length);
    this.audience = new TableAudience(channel, this.table, this.timed ? this.clocks : undefined, encoder);
  }

  recall(piece: Uint8Array): void {
    const { entries, banks } = decodeJson(piece) as Written;
    for (const entry of entries) this.table.replay(entry);
    this.entries.push(...entries);
    this.clocks.banks = [...banks];
  }

  begin(now: number): void {
    this.clocks.follow(this.table.waiting(), now);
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
    const late = this.dueSeat(now, false);
    if (late !== undefined) this.moveFor(late, now);
  }

  think(now: number): boolean {
    const seat = this.botMoves > 0 ? this.dueSeat(now, true) : undefined;
    if (seat === undefined) return false;
    this.botMoves--;
    this.moveFor(seat, now);
    return true;
  }

  postpone(by: number): void {
    this.clocks.postpone(by);
  }

  greet(member: number, seat: number | null): void {
    this.audience.greet(member, seat);
  }

  receive(_member: number, seat: number | null, bytes: Uint8Array, now: number): void {
    const command = readOrRefuse(() => parseTableCommand(decodeJson(bytes)));
    if (!command) throw new Refusal('bad-message', 'That message cannot be read: it is not a move.');
    const outcome = this.table.command(seat ?? -1, command);
    if (!this.take(outcome, now) && !outcome.ok)
      throw new Refusal('illegal-move', outcome.message.en, outcome.message);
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

  /** A bot that has paused long enough, or else a person whose time is out. */
  private dueSeat(now: number, ofBot: boolean): number | undefined {
    if (this.broken || !(ofBot || this.timed)) return undefined;
    const isDue = (seat: number): boolean =>
      ofBot
        ? this.hurried || (this.clocks.waited(seat, now) ?? 0) >= BOT_PAUSE_MS
        : this.clocks.isOut(seat, now);
    const isBot = (seat: number): boolean => this.plan.seats[seat].bot !== undefined;
    return this.table.waiting().find(({ seat }) => isBot(seat) === ofBot && isDue(seat))?.seat;
  }

  /** A match that outgrows a replay is lost by whoever has clicked the most. */
  private cutShort(now: number): void {
    const clicks = this.plan.seats.map((_, seat) =>
      this.table.model.players[seat].out ? -1 : this.entries.filter((entry) => entry.seat === seat).length,
    );
    this.forfeit(clicks.indexOf(Math.max(...clicks)), now);
  }

  /** Moves for a bot, or for someone whose time is out. When the rules fail on that, the seat gives up. */
  private moveFor(seat: number, now: number): void {
    const { bot } = this.plan.seats[seat];
    if (bot !== undefined && this.take(this.table.playBot(seat, bot), now)) return;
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
    this.clocks.follow(this.table.waiting(), now);
    this.entries.push(...outcome.entries);
    const written: Written = { entries: outcome.entries, banks: this.clocks.banks };
    this.channel.journal(encodeJson(written));
    this.channel.storeFirst();
    this.audience.publish();
    if (this.entries.length >= MOST_ENTRIES && !this.table.places) this.cutShort(now);
    return true;
  }
}
