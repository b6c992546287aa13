import { isWithinLimits } from '../engine/replay-file.ts';
import { withLine } from './chat.ts';
import { type Member, Members, type Visitor } from './members.ts';
import { Outbox } from './outbox.ts';
import {
  type ChatLine,
  type Command,
  type Farewell,
  type JoinRequest,
  PROTOCOL_VERSION,
  type Results,
  type RoomListing,
  type RoomSettings,
  type RoomView,
} from './protocol.ts';
import { Refusal } from './refusal.ts';
import { type Playable, type Round, type RoundPlan, seatOf } from './round.ts';
import type { SavedRoom } from './saved-room.ts';
import { changeSettings, checkBroughtDeck, checkOptions, planRound, seatsFor } from './settings.ts';
import { tally } from './tally.ts';

/** How long the places stay up before a series' next match, and before the lobby. */
const INTERVAL_MS = 5000;
const RESULTS_MS = 15_000;
/** How long a quick match that could start waits for more players. */
const GATHERING_MS = 4000;
/** That of a run's id, since one route serves the replays of both. */
const MATCH_ID_LENGTH = 20;

const HOST_COMMANDS = new Set<Command['type']>(['configure', 'addBot', 'kick', 'mute', 'start', 'skip']);

/** What a room needs of the arcade that it is in. */
export interface RoomWorld {
  /** Throws a `Refusal` for a game that it lacks. */
  game(id: string): Playable;
  /** 256 random bits, in hexadecimal. */
  secret(): string;
}

/** A room's rules, for every kind of game. Like `Match` it is handed the time, and acts only through its outbox. */
export class Room {
  readonly code: string;
  readonly outbox = new Outbox();

  private readonly world: RoomWorld;
  private readonly members: Members;
  private settings: RoomSettings;
  private game: Playable;
  private chat: readonly ChatLine[];
  private rounds: number;
  private results?: Results;
  private seriesGoesOn: boolean;
  /** The match that is being played, or whose places are up. */
  private round?: Round;
  private resultsUntil?: number;
  /** Since when a quick match has had players enough. */
  private gatheredAt?: number;
  /** The host in the view that everyone has; undefined when they need a new view. */
  private shownHost?: number;

  constructor(code: string, saved: SavedRoom, world: RoomWorld, now: number) {
    this.code = code;
    this.world = world;
    this.members = new Members(saved.members, now);
    this.settings = saved.settings;
    this.game = world.game(saved.settings.game);
    this.chat = saved.chat;
    this.rounds = saved.rounds;
    this.results = saved.results;
    this.seriesGoesOn = saved.seriesGoesOn;
    // It was saved between two matches of a series.
    if (saved.seriesGoesOn && !saved.plan) this.resultsUntil = now + INTERVAL_MS;
  }

  /** No person is in it, or may yet come back to it. */
  get deserted(): boolean {
    return !this.members.list.some((member) => member.player);
  }

  /** The round that the journal belongs to, while one is being played. */
  get playing(): Round | undefined {
    return this.resultsUntil === undefined ? this.round : undefined;
  }

  /** Takes up the saved round again, on the rules that it began with. */
  resume(game: Playable, plan: RoundPlan, journal: readonly Uint8Array[], now: number): void {
    this.round = game.open(plan, this.outbox, now, journal);
  }

  save(): SavedRoom {
    const { settings, chat, rounds, results, seriesGoesOn } = this;
    const members = this.members.save();
    const plan = this.playing?.plan;
    return {
      format: 1,
      settings,
      members,
      chat,
      rounds,
      results,
      seriesGoesOn,
      plan,
      protocol: PROTOCOL_VERSION,
    };
  }

  /** Its entry in the list of public rooms, if it has one. */
  listing(now: number): RoomListing | undefined {
    const host = this.members.host(now);
    if (!this.settings.public || !host) return undefined;
    const players = this.members.seated.length;
    return {
      code: this.code,
      game: this.settings.game,
      host: host.name,
      players,
      seats: this.seats,
      spectators: this.members.list.length - players,
      playing: this.playing !== undefined,
    };
  }

  /** Whether someone who wants a quick match of a game belongs here. */
  gathers(game: string, now: number): boolean {
    const { quick, public: listed } = this.settings;
    const waiting = this.members.ready(now).some(({ player }) => player);
    return (
      quick && listed && game === this.settings.game && waiting && this.members.seated.length < this.seats
    );
  }

  /** Lets a player in, or throws a `Refusal`. Returns the member id to `connect`. */
  admit(visitor: Visitor, request: JoinRequest, now: number): number {
    const { id } = this.members.admit(visitor, request, this.seats, now);
    this.touch();
    return id;
  }

  connect(id: number, now: number): void {
    this.members.get(id).goneSince = undefined;
    this.outbox.audience.add(id);
    this.shownHost = undefined;
    this.outbox.tell(id, { type: 'welcome', you: id, now, chat: this.chat });
    this.outbox.tell(id, { type: 'room', room: this.view(now) });
    this.round?.greet(id, seatOf(this.round.plan, id), now);
  }

  disconnect(id: number, now: number): void {
    const member = this.members.find(id);
    if (member) member.goneSince = now;
    this.outbox.audience.delete(id);
    this.shownHost = undefined;
  }

  /** Does what a member asks, or throws a `Refusal` and changes nothing. */
  command(id: number, command: Command, now: number): void {
    const member = this.members.get(id);
    if (HOST_COMMANDS.has(command.type) && member !== this.members.host(now)) {
      throw new Refusal('not-host', 'Only the host can do that.');
    }
    switch (command.type) {
      case 'ping':
        this.outbox.tell(id, { type: 'pong', sent: command.sent, now });
        return;
      case 'chat':
        this.say(member, command.text);
        return;
      case 'prefer':
      case 'deck':
        this.prefer(member, command);
        return;
      case 'watch':
        this.members.setWatching(member, command.watching, this.seats);
        break;
      case 'leave':
        this.remove(member, 'left', now);
        break;
      case 'kick':
        if (command.member === id) throw new Refusal('not-now', 'The host can leave, but not be removed.');
        this.remove(this.members.get(command.member), 'kicked', now);
        break;
      case 'mute':
        this.members.get(command.member).muted = command.muted;
        break;
      case 'addBot':
        this.addBot(command.level, command.deck);
        break;
      case 'configure':
        this.configure(command.settings);
        break;
      case 'start':
        this.start(now, command.guided);
        break;
      default:
        this.play(id, command, now);
        return;
    }
    this.touch();
    this.show(now);
  }

  /** Call it every beat. */
  advance(now: number): void {
    for (const member of this.members.overdue(now)) this.remove(member, 'left', now);
    if (this.settings.quick) this.gather(now);
    this.playing?.advance(now);
    this.concludeRound(now);
    if (this.resultsUntil !== undefined && now >= this.resultsUntil) this.moveOn(now);
    this.show(now);
  }

  private get seats(): number {
    return seatsFor(this.settings, this.game);
  }

  private view(now: number): RoomView {
    return {
      code: this.code,
      host: this.members.host(now)?.id ?? 0,
      settings: this.settings,
      bundle: this.game.info.bundle,
      members: this.members.views(),
      phase: this.playing ? 'playing' : this.round ? 'results' : 'lobby',
      results: this.results,
    };
  }

  /** Notes a change that is both shown and saved. Many in one beat cost one view. */
  private touch(): void {
    this.shownHost = undefined;
    this.outbox.changed = true;
  }

  private show(now: number): void {
    const host = this.members.host(now)?.id ?? 0;
    if (host === this.shownHost) return;
    this.shownHost = host;
    this.outbox.tell('all', { type: 'room', room: this.view(now) });
  }

  private say(member: Member, typed: string): void {
    const chat = withLine(this.chat, member, typed);
    if (chat === this.chat) return;
    this.chat = chat;
    this.outbox.changed = true;
    this.outbox.tell('all', { type: 'chat', line: chat[chat.length - 1] });
  }

  private prefer(member: Member, command: Extract<Command, { type: 'prefer' | 'deck' }>): void {
    // The host may have just picked another game, and then the page will send again.
    if (command.game !== this.settings.game) return;
    if (command.type === 'prefer') {
      checkOptions(this.game, 'player', command.opts);
      member.opts = command.opts;
    } else {
      checkBroughtDeck(this.game, command.deck);
      member.deck = command.deck;
    }
    this.outbox.changed = true;
  }

  private addBot(level: number, deck: string | undefined): void {
    if (!this.game.info.hasBot) throw new Refusal('no-bot', `The game "${this.settings.game}" has no bot.`);
    if (deck !== undefined) checkBroughtDeck(this.game, deck);
    this.members.addBot(level, this.seats).deck = deck;
  }

  private remove(member: Member, reason: Farewell, now: number): void {
    this.members.remove(member, reason === 'kicked');
    this.outbox.audience.delete(member.id);
    this.outbox.tell(member.id, { type: 'farewell', reason });
    const seat = this.playing ? seatOf(this.playing.plan, member.id) : null;
    if (seat !== null) this.playing?.forfeit(seat, now);
    this.concludeRound(now);
    this.touch();
  }

  private configure(changes: Partial<RoomSettings>): void {
    if (this.playing) throw new Refusal('not-now', 'The settings cannot change during a match.');
    const game = this.world.game(changes.game ?? this.settings.game);
    this.settings = changeSettings(this.settings, changes, game, this.members.seated.length);
    this.seriesGoesOn = false;
    if (game === this.game) return;
    this.game = game;
    for (const member of this.members.list) {
      member.opts = {};
      member.deck = undefined;
      if (member.bot && !game.info.hasBot) this.members.remove(member, false);
    }
  }

  private start(now: number, guided?: boolean): void {
    if (this.playing) throw new Refusal('not-now', 'A match is already being played.');
    const particulars = { round: this.rounds + 1, secret: this.world.secret(), guided };
    const plan = planRound(this.game, this.settings, this.members.ready(now), particulars);
    const players = plan.seats.map(({ member }) => this.members.get(member).player ?? null);
    this.round = this.game.open({ ...plan, players }, this.outbox, now);
    this.settings = { ...this.settings, quick: false };
    this.rounds = plan.round;
    this.resultsUntil = undefined;
    if (!this.seriesGoesOn) for (const member of this.members.list) member.seriesWins = 0;
  }

  private gather(now: number): void {
    const people = this.members.seated.filter(({ id }) => this.outbox.audience.has(id));
    this.gatheredAt =
      people.length >= Math.max(2, this.game.info.seats[0]) ? (this.gatheredAt ?? now) : undefined;
    if (this.gatheredAt === undefined || now - this.gatheredAt < GATHERING_MS) return;
    // Only one try, so that a game that cannot start leaves an ordinary lobby.
    this.settings = { ...this.settings, quick: false };
    this.touch();
    this.start(now);
  }

  private play(member: number, command: Command, now: number): void {
    if (this.playing) {
      this.playing.command(member, seatOf(this.playing.plan, member), command, now);
      this.concludeRound(now);
      return;
    }
    // What a page sends as a match ends crosses with the news of that.
    const crossed =
      command.type === 'diverged' || (command.type === 'inputs' && command.round === this.rounds);
    if (!crossed) throw new Refusal('not-now', 'No match is being played.');
  }

  private concludeRound(now: number): void {
    const round = this.playing;
    const standings = round?.standings();
    if (!round || !standings) return;
    const { game, players = [] } = round.plan;
    const id = this.world.secret().slice(0, MATCH_ID_LENGTH);
    const whole = round.replay?.();
    const replay = whole && isWithinLimits({ ...whole, playedAt: Math.round(now) }) ? whole : undefined;
    this.outbox.finished.push({ id, game, standings, players, replay });
    const outcome = tally(this.settings.game, standings, this.members.list, this.settings.wins);
    this.results = replay ? { ...outcome.results, replay: id } : outcome.results;
    this.seriesGoesOn = outcome.seriesGoesOn;
    this.resultsUntil = now + (outcome.seriesGoesOn ? INTERVAL_MS : RESULTS_MS);
    this.outbox.durable = true;
    this.touch();
    this.show(now);
  }

  /** Starts a series' next match if a person has someone to play it against, and otherwise returns to the lobby. */
  private moveOn(now: number): void {
    this.round = undefined;
    this.resultsUntil = undefined;
    this.touch();
    const players = this.members.ready(now);
    const [fewest, most] = this.game.info.seats;
    this.seriesGoesOn &&= players.length >= Math.max(2, fewest) && players.length <= most && !this.deserted;
    if (this.seriesGoesOn) this.start(now);
  }
}
