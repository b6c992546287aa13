import { withLine } from './chat.ts';
import { type RoomGame, type Round, seatOf } from './kind.ts';
import { GONE_MS, isGone, type Member, Members, type Visitor } from './members.ts';
import { type SavedModeration, toggled } from './moderation.ts';
import { Outbox } from './outbox.ts';
import type {
  ChatLine,
  Command,
  JoinRequest,
  MemberView,
  Results,
  RoomListing,
  RoomSettings,
  RoomView,
} from './protocol.ts';
import { Refusal } from './refusal.ts';
import { type SavedRoom, withoutPlayer } from './saved-room.ts';
import { Series } from './series.ts';
import { changeSettings, checkBroughtDeck, checkOptions, planMatch, seatsFor } from './settings.ts';

/** How long the places stay up before a series' next match, and before the lobby. */
const INTERVAL_MS = 5000;
const RESULTS_MS = 15_000;
/** How long a quick match that could start waits for more players. */
const GATHERING_MS = 4000;
/** A match that waits for someone may go on without them after this long. */
const PATIENCE_MS = 5 * 60_000;
/** That of a run's id, since one route serves the replays of both. */
const MATCH_ID_LENGTH = 20;

const HOST_COMMANDS = new Set<Command['type']>([
  'configure',
  'addBot',
  'kick',
  'mute',
  'start',
  'endSeries',
  'skip',
]);

/** What a room needs of the arcade that it is in. */
export interface RoomWorld {
  /** Throws a `Refusal` for a game that it lacks. */
  game(id: string): RoomGame;
  /** Throws a `Refusal` unless a room may play a game with so many bots. */
  checkBots(code: string, game: RoomGame, bots: number): void;
  /** 256 random bits, in hexadecimal. */
  secret(): string;
}

/** A room's rules, for every kind of game. Like `Match` it is handed the time, and acts only through its outbox. */
export class Room {
  readonly code: string;
  readonly outbox = new Outbox();

  private readonly world: RoomWorld;
  private readonly members: Members;
  private readonly series: Series;
  private moderation: SavedModeration;
  private settings: RoomSettings;
  private game: RoomGame;
  private chat: readonly ChatLine[];
  private rounds: number;
  private results?: Results;
  /** The match that is being played, or whose places are up. */
  private round?: Round;
  private resultsUntil?: number;
  /** Since when a quick match has had players enough. */
  private gatheredAt?: number;
  /** What time alone can change of the view that everyone has; undefined when they need a new one. */
  private shown?: string;

  constructor(code: string, saved: SavedRoom, world: RoomWorld, now: number) {
    this.code = code;
    this.world = world;
    this.members = new Members(saved.members, now);
    this.settings = saved.settings;
    this.game = world.game(saved.settings.game);
    this.chat = saved.chat;
    this.rounds = saved.rounds;
    this.results = saved.results;
    // It stays paused if its match turns out to be void.
    this.series = new Series(this.members, saved.plan && saved.series ? 'paused' : saved.series);
    this.moderation = saved.moderation;
    // It was saved between two matches of a series.
    if (saved.series && saved.series !== 'paused' && !saved.plan) this.resultsUntil = now + INTERVAL_MS;
  }

  /** Everyone has left for good, so nobody needs its code. */
  get abandoned(): boolean {
    return this.members.people.length === 0 && !this.members.former.some(({ vanished }) => vanished);
  }

  /** The ids of the players whom it knows, present or not. */
  get players(): string[] {
    return this.members.known.flatMap(({ player }) => player ?? []);
  }

  /** The round that the journal belongs to, while one is being played. */
  get playing(): Round | undefined {
    return this.resultsUntil === undefined ? this.round : undefined;
  }

  /** Nobody has been in it for a minute. It need not be kept open, even if its match waits. */
  isDeserted(now: number): boolean {
    return this.members.people.every((member) => isGone(member, GONE_MS, now));
  }

  /** Goes on with the saved round, once that has recalled its journal. */
  resume(round: Round, now: number): void {
    round.begin(now);
    this.round = round;
    this.series.state &&= 'running';
  }

  save(): SavedRoom {
    const { settings, moderation, chat, rounds, results } = this;
    const members = this.members.save();
    const plan = this.playing?.plan;
    return {
      format: 2,
      settings,
      members,
      moderation,
      chat,
      rounds,
      results,
      series: this.series.state,
      plan,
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
    if (this.moderation.kicked.includes(visitor.id)) {
      throw new Refusal('kicked', 'The host has removed you from this room.');
    }
    const { id } = this.members.admit(visitor, request, this.seats, now);
    this.touch();
    return id;
  }

  connect(id: number, now: number): void {
    const member = this.members.get(id);
    member.goneSince = undefined;
    this.outbox.audience.add(id);
    this.shown = undefined;
    this.outbox.tell(id, { type: 'welcome', you: id, now, chat: this.chat });
    this.tellIgnored(member.player);
    this.outbox.tell(id, { type: 'room', room: this.view(now) });
    this.round?.greet(id, seatOf(this.round.plan, id), now);
  }

  disconnect(id: number, now: number): void {
    const member = this.members.find(id);
    if (member) member.goneSince = now;
    this.outbox.audience.delete(id);
    this.shown = undefined;
  }

  /** Does what a member asks, or throws a `Refusal` and changes nothing. */
  command(id: number, command: Command, now: number): void {
    const member = this.members.get(id);
    if (HOST_COMMANDS.has(command.type) && member !== this.members.host(now)) {
      throw new Refusal('not-host', 'Only the host can do that.');
    }
    this.obey(member, command, now);
    if (command.ask !== undefined) this.outbox.tell(id, { type: 'done', ask: command.ask });
  }

  /** Takes out a banned or a deleted player, with their chat. A deleted one's name goes too. */
  expel(player: string, deleted: boolean, now: number): void {
    for (const member of this.members.people) if (member.player === player) this.remove(member, 'left', now);
    const { members, chat, results, plan } = withoutPlayer(this.save(), player);
    if (deleted) {
      this.members.former = [...members.former];
      this.results = results;
      if (plan && this.playing) this.playing.plan = plan;
    } else if (chat.length === this.chat.length) return;
    this.chat = chat;
    this.outbox.tell('all', { type: 'chatLog', chat });
    this.touch();
  }

  /** Does a small piece of its bots' work, or says that none is left. */
  think(now: number): boolean {
    if (!this.playing?.think(now)) return false;
    this.concludeRound(now);
    return true;
  }

  /** Gives up every bot's seat in the running match. */
  dismissBots(now: number): void {
    const round = this.playing;
    for (const [seat, { bot }] of round?.plan.seats.entries() ?? []) {
      if (bot !== undefined && !round?.standings()) round?.forfeit(seat, now);
    }
    this.concludeRound(now);
  }

  private obey(member: Member, command: Command, now: number): void {
    const { id } = member;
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
      case 'ignore':
        this.ignore(member, this.members.get(command.member), command.ignored);
        return;
      case 'goOnWithout':
        this.goOnWithout(member, this.members.get(command.member), now);
        break;
      case 'endSeries':
        this.series.state = undefined;
        break;
      case 'kick':
        if (command.member === id) throw new Refusal('not-now', 'The host can leave, but not be removed.');
        this.remove(this.members.get(command.member), 'kicked', now);
        break;
      case 'mute': {
        const muted = toggled(this.moderation.muted, this.members.get(command.member).player, command.muted);
        this.moderation = { ...this.moderation, muted };
        break;
      }
      case 'addBot':
        this.addBot(command.level, command.deck);
        break;
      case 'configure':
        this.configure(command.settings);
        break;
      case 'start':
        // The second click of a double click finds the match begun.
        if (!this.playing) this.start(now, command.guided);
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
    for (const member of this.members.list) {
      if (isGone(member, GONE_MS, now) && !this.isAwaited(member)) this.remove(member, 'vanished', now);
    }
    if (this.settings.quick) this.gather(now);
    this.playing?.advance(now);
    this.concludeRound(now);
    if (this.resultsUntil !== undefined) this.moveOn(now, this.resultsUntil);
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
      members: this.members.list.map((member) => this.viewOf(member, now)),
      series: this.series.state,
      phase: this.playing ? 'playing' : this.round ? 'results' : 'lobby',
      results: this.results,
    };
  }

  private viewOf(member: Member, now: number): MemberView {
    const { id, player = '', name, bot, watching, goneSince, wins, seriesWins } = member;
    const muted = this.moderation.muted.includes(player);
    const overdue = isGone(member, PATIENCE_MS, now) || undefined;
    return { id, name, bot, watching, connected: goneSince === undefined, overdue, muted, wins, seriesWins };
  }

  private isAwaited({ id }: Member): boolean {
    const seat = this.playing ? seatOf(this.playing.plan, id) : null;
    return seat !== null && this.playing?.waitsFor(seat) === true;
  }

  private goOnWithout(asker: Member, absent: Member, now: number): void {
    if (!this.isAwaited(asker) || !isGone(absent, PATIENCE_MS, now)) {
      throw new Refusal(
        'not-now',
        'Its players can go on without someone who has been gone for five minutes.',
      );
    }
    this.remove(absent, 'vanished', now);
  }

  private ignore({ player = '' }: Member, other: Member, on: boolean): void {
    const { ignored } = this.moderation;
    const own = toggled(ignored[player] ?? [], other.player, on);
    this.moderation = { ...this.moderation, ignored: { ...ignored, [player]: own } };
    this.outbox.changed = true;
    this.tellIgnored(player);
  }

  /** Tells a player, and those who have muted them, which members they have muted. */
  private tellIgnored(about: string = ''): void {
    for (const { id, player = '' } of this.members.people) {
      const ignored = this.moderation.ignored[player];
      if (!ignored || (player !== about && !ignored.includes(about))) continue;
      const members = this.members.known.filter((other) => ignored.includes(other.player ?? ''));
      this.outbox.tell(id, { type: 'ignored', members: members.map((other) => other.id) });
    }
  }

  /** Notes a change that is both shown and saved. Many in one beat cost one view. */
  private touch(): void {
    this.shown = undefined;
    this.outbox.changed = true;
  }

  private show(now: number): void {
    const overdue = this.members.list.filter((member) => isGone(member, PATIENCE_MS, now));
    const shown = `${this.members.host(now)?.id} ${overdue.length}`;
    if (shown === this.shown) return;
    this.shown = shown;
    this.outbox.tell('all', { type: 'room', room: this.view(now) });
  }

  private say(member: Member, typed: string): void {
    if (this.moderation.muted.includes(member.player ?? '')) {
      throw new Refusal('muted', 'The host has muted you.');
    }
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
    this.world.checkBots(this.code, this.game, this.members.list.length - this.members.people.length + 1);
    this.members.addBot(level, this.seats).deck = deck;
  }

  private remove(member: Member, reason: 'left' | 'kicked' | 'vanished', now: number): void {
    this.members.remove(member, reason === 'vanished');
    if (reason === 'kicked') {
      this.moderation = { ...this.moderation, kicked: toggled(this.moderation.kicked, member.player, true) };
    }
    // A line whose writer is forgotten could never be withdrawn.
    const { known } = this.members;
    this.chat = this.chat.filter((line) => known.some(({ id }) => id === line.member));
    this.outbox.audience.delete(member.id);
    if (reason !== 'vanished') this.outbox.tell(member.id, { type: 'farewell', reason });
    const seat = this.playing ? seatOf(this.playing.plan, member.id) : null;
    if (seat !== null) this.playing?.forfeit(seat, now);
    this.concludeRound(now);
    this.touch();
  }

  private configure(changes: Partial<RoomSettings>): void {
    if (this.playing) throw new Refusal('not-now', 'The settings cannot change during a match.');
    const game = this.world.game(changes.game ?? this.settings.game);
    const { wins } = this.settings;
    this.settings = changeSettings(this.settings, changes, game, this.members.seated.length);
    if (game !== this.game || wins !== this.settings.wins) this.series.state = undefined;
    if (game === this.game) return;
    this.game = game;
    for (const member of this.members.list) {
      member.opts = {};
      member.deck = undefined;
      if (member.bot && !game.info.hasBot) this.members.remove(member);
    }
  }

  private start(now: number, guided?: boolean): void {
    const particulars = { round: this.rounds + 1, secret: this.world.secret(), guided };
    const plan = planMatch(this.game, this.settings, this.members.ready(now), particulars);
    const players = plan.seats.map(({ member }) => this.members.get(member).player ?? null);
    this.world.checkBots(this.code, this.game, players.filter((player) => player === null).length);
    this.resume(this.game.open({ ...plan, players }, this.outbox), now);
    this.settings = { ...this.settings, quick: false };
    this.rounds = plan.round;
    this.resultsUntil = undefined;
    const seated = plan.seats.map(({ member }) => member);
    this.series.beginMatch(seated, this.results, this.settings.wins);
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
      command.type === 'diverged' ||
      command.type === 'skip' ||
      (command.type === 'inputs' && command.round === this.rounds);
    if (!crossed) throw new Refusal('not-now', 'No match is being played.');
  }

  private concludeRound(now: number): void {
    const round = this.playing;
    const standings = round?.standings();
    if (!round || !standings) return;
    const { game, players = [] } = round.plan;
    const id = this.world.secret().slice(0, MATCH_ID_LENGTH);
    this.outbox.finished.push({ id, game, standings, players, replay: round.replay() });
    const champions = this.series.endMatch(standings, this.settings.wins);
    const ranked = standings.toSorted((a, b) => a.place - b.place || a.seat - b.seat);
    this.results = { game, standings: ranked, champions, replay: id };
    this.series.review(this.results, this.game.info.seats, now);
    this.resultsUntil =
      now + (this.series.state && this.series.state !== 'paused' ? INTERVAL_MS : RESULTS_MS);
    this.outbox.durable = true;
    this.touch();
    this.show(now);
  }

  /** Once the results have been up long enough, starts a series' next match or returns to the lobby. */
  private moveOn(now: number, resultsUntil: number): void {
    const before = this.series.state;
    this.series.review(this.results, this.game.info.seats, now);
    const { state } = this.series;
    if (state !== before) this.touch();
    if (now < resultsUntil || state === 'waiting') return;
    this.round = undefined;
    this.resultsUntil = undefined;
    this.touch();
    if (state !== 'running') return;
    // So it stays if the match is refused.
    this.series.state = 'paused';
    this.start(now);
  }
}
