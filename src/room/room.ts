import { Chat } from './chat.ts';
import { decodeCommand } from './commands.ts';
import type { House, HouseRules } from './house-rules.ts';
import { seatOf } from './kind.ts';
import { Lobby, type RoomServices } from './lobby.ts';
import { Matches } from './matches.ts';
import { type Departure, GONE_MS, isGone, type Member, Members, type Visitor } from './members.ts';
import { Outbox } from './outbox.ts';
import type { Command, JoinRequest, MemberView, RoomListing, RoomSettings, RoomView } from './protocol.ts';
import { Refusal } from './refusal.ts';
import type { RunningMatch } from './running-match.ts';
import { type SavedRoom, withoutPlayer } from './saved-room.ts';
import { isScreen, Screens } from './screens.ts';
import { Turns } from './turns.ts';

/** A match that waits for someone may go on without them after this long. */
const PATIENCE_MS = 5 * 60_000;

const HOST_COMMANDS = new Set<Command['type']>([
  'configure',
  'configureSeat',
  'addBot',
  'kick',
  'mute',
  'start',
  'shuffleTeams',
  'endSeries',
  'endCup',
  'skip',
]);

/** A tournament has chosen who has a seat. */
const SEATING_COMMANDS = new Set<Command['type']>(['watch', 'takeStation', 'team']);

/** A room, for every kind of game. It is handed bytes and the time, and acts only through its outbox. */
export class Room {
  readonly code: string;
  readonly outbox = new Outbox();
  readonly matches: Matches;
  /** The room in which a quick match has been found for whoever waits here. */
  private movedTo?: string;

  private readonly house: House;
  /** Those that everyone here has been told. */
  private rules: HouseRules;
  private readonly members: Members;
  private readonly lobby: Lobby;
  private readonly chat: Chat;
  private readonly screens = new Screens(this.outbox);
  private readonly turns = new Turns(this.outbox);
  /** What time alone can change of the view that everyone has. */
  private shownByTime = '';

  constructor(code: string, saved: SavedRoom, services: RoomServices, now: number) {
    const { outbox } = this;
    const members = new Members(saved.members, now);
    this.code = code;
    this.members = members;
    this.lobby = new Lobby(code, saved.settings, members, services);
    this.chat = new Chat(saved.chat, members, outbox, services.house);
    this.house = services.house;
    this.rules = services.house.rules;
    this.matches = new Matches(saved, { members, lobby: this.lobby, outbox, services }, now);
  }

  /** The match that the journal belongs to, while one is being played. */
  get playing(): RunningMatch | undefined {
    return this.matches.playing;
  }

  /** Everyone has left for good, so nobody needs its code. */
  get abandoned(): boolean {
    // A tournament's room must be there for those who have yet to come.
    if (this.matches.pairing) return false;
    return this.members.people.length === 0 && !this.members.former.some(({ vanished }) => vanished);
  }

  /** The ids of the players whom it knows, present or not. */
  get players(): string[] {
    return this.members.known.flatMap(({ player }) => player ?? []);
  }

  /** Nobody has been in it for a minute. It need not be kept open, even if its match waits. */
  isDeserted(now: number): boolean {
    return this.members.people.every((member) => isGone(member, GONE_MS, now));
  }

  /** Nobody is connected, and its match waits for a person. Closing it loses nothing. */
  get idle(): boolean {
    const seats = this.playing?.waitingSeats ?? [];
    const awaitsBot = seats.some(({ awaited, player }) => awaited && !player);
    return seats.length > 0 && !awaitsBot && [...this.outbox.audience].every(isScreen);
  }

  /** Lets its players go on at once without those whom the match waits for, unless they come back. */
  losePatience(now: number): void {
    for (const member of this.members.people) {
      if (this.playing?.awaited.includes(member.id)) this.members.setGoneSince(member, now - PATIENCE_MS);
    }
  }

  save(): SavedRoom {
    const { rounds, results, series, cup, pairing, playing } = this.matches;
    const parts = { settings: this.lobby.settings, members: this.members.save(), chat: this.chat.saved };
    return {
      format: 2,
      ...parts,
      rounds,
      results,
      series: series.state,
      cup: cup?.state,
      pairing,
      plan: playing?.plan,
    };
  }

  /** Its entry in the list of public rooms, if it has one. */
  listing(now: number): RoomListing | undefined {
    const { settings, seats } = this.lobby;
    const host = this.members.host(now);
    if (!settings.public || !host || !this.house.rules.publicRooms) return undefined;
    const players = this.members.seated.length;
    const spectators = this.members.list.length - players;
    const playing = this.playing !== undefined;
    return { code: this.code, game: settings.game, host: host.name, players, seats, spectators, playing };
  }

  /** Whether someone who wants a quick match of its game belongs here. */
  gathers(now: number): boolean {
    const { settings, seats } = this.lobby;
    const waiting = this.members.ready(now).some(({ player }) => player);
    return (
      settings.quick && settings.public && waiting && this.members.seated.length < seats && !this.movedTo
    );
  }

  /** The one person who is connected and waits here for a quick match, while they are alone. */
  loneSeeker(now: number): Visitor | undefined {
    if (this.members.list.length !== 1 || !this.gathers(now)) return undefined;
    const [{ id, player, name }] = this.members.list;
    return player && this.outbox.audience.has(id) ? { id: player, name } : undefined;
  }

  /** Sends whoever waits here to another room, which has admitted them. */
  moveTo(code: string): void {
    this.movedTo = code;
    this.outbox.viewIsStale = true;
  }

  /** Lets a player in, or throws a `Refusal`. Returns the member id to `connect`. */
  admit(visitor: Visitor, request: JoinRequest, now: number): number {
    this.members.checkWelcome(visitor);
    if (request.screen) return this.screens.admit(visitor.id, now);
    const { pairing } = this.matches;
    const hasSeat = this.members.seated.some(({ player }) => player === visitor.id);
    const watch = pairing ? hasSeat || !pairing.players.includes(visitor.id) : request.watch;
    const { id } = this.members.admit(visitor, { ...request, watch }, this.lobby.seats, now);
    this.outbox.noteChange();
    return id;
  }

  connect(id: number, now: number): void {
    const member = isScreen(id) ? undefined : this.members.get(id);
    if (member) this.members.setGoneSince(member, undefined);
    else this.screens.check(id);
    this.followHouse();
    this.outbox.audience.add(id);
    this.notePresence();
    this.outbox.tell(id, {
      type: 'welcome',
      you: id,
      now,
      chat: member ? this.chat.shown : [],
      house: this.rules,
    });
    if (member) this.chat.tellIgnored(member.player);
    this.tellView([id], now);
    const match = this.matches.shown;
    match?.host.greet(id, seatOf(match.plan, id), now);
    this.turns.greet(id);
  }

  disconnect(id: number, now: number): void {
    const member = this.members.find(id);
    if (member) this.members.setGoneSince(member, now);
    this.screens.forget(id);
    this.outbox.audience.delete(id);
    this.playing?.host.part?.(id, now);
    this.notePresence();
  }

  /** Does what a member's message asks, or tells them why not. */
  receive(id: number, bytes: Uint8Array, now: number): void {
    let command: Command | undefined;
    try {
      command = decodeCommand(bytes);
      if (command.type === 'match') this.play(id, command.round, command.bytes, now);
      else if (command.type === 'ping') this.outbox.tell(id, { type: 'pong', sent: command.sent, now });
      else if (isScreen(id)) throw new Refusal('not-now', 'A big screen only shows the room.');
      else this.obey(this.members.get(id), command, now);
      if (this.outbox.changed) this.show(now);
      if (command.ask !== undefined) this.outbox.tell(id, { type: 'done', ask: command.ask });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { code, message, text } = error;
      this.outbox.tell(id, { type: 'refused', code, message, text, ask: command?.ask });
    }
  }

  /** Call it every beat. */
  advance(now: number): void {
    this.followHouse();
    for (const member of this.members.list) {
      if (isGone(member, GONE_MS, now) && !this.playing?.waitsFor(member.id))
        this.remove(member, 'vanished', now);
    }
    this.matches.advance(now);
    this.show(now);
  }

  /** Does a small piece of its bots' work, or says that none is left. */
  think(now: number): boolean {
    if (!this.playing?.host.think(now)) return false;
    this.matches.concludeIfOver(now);
    if (!this.playing) this.show(now);
    return true;
  }

  /** Gives up every bot's seat in the running match. */
  dismissBots(now: number): void {
    const match = this.playing;
    if (match)
      for (const seat of match.playing(true)) this.matches.forfeit(match.plan.seats[seat].member, now);
  }

  /** Takes out a banned or a deleted player, with their chat. A deleted one's name goes too. */
  expel(player: string, deleted: boolean, now: number): void {
    for (const member of this.members.people) if (member.player === player) this.remove(member, 'left', now);
    this.chat.withdraw(player);
    if (!deleted) return;
    const { shown } = this.matches;
    const { members, results, plan } = withoutPlayer({ ...this.save(), plan: shown?.plan }, player);
    this.members.former = [...members.former];
    this.matches.results = results;
    if (shown && plan) shown.plan = plan;
    this.outbox.noteChange();
  }

  /** Passes on a change of the house's rules. */
  private followHouse(): void {
    const { lobby, outbox, rules: told } = this;
    const { rules } = this.house;
    if (lobby.settings.public && !rules.publicRooms) {
      lobby.settings = { ...lobby.settings, public: false, quick: false };
      outbox.noteChange();
    }
    if (rules === told) return;
    this.rules = rules;
    outbox.tell([...outbox.audience], { type: 'house', house: rules });
    if (rules.chat !== told.chat) this.chat.tellLog();
  }

  /** A tournament reads who has come from the store. */
  private notePresence(): void {
    this.outbox.viewIsStale = true;
    if (this.matches.pairing) this.outbox.changed = true;
  }

  private play(member: number, round: number, bytes: Uint8Array, now: number): void {
    const match = this.playing;
    // What a page sends as a match ends crosses with word of that, and is nobody's fault.
    if (match?.plan.round !== round) return;
    match.host.receive(member, seatOf(match.plan, member), bytes, now);
    this.matches.concludeIfOver(now);
  }

  private obey(member: Member, command: Exclude<Command, { type: 'match' | 'ping' }>, now: number): void {
    const { members, lobby, chat, matches } = this;
    if (HOST_COMMANDS.has(command.type)) this.checkHost(member, now);
    if (matches.pairing && SEATING_COMMANDS.has(command.type))
      throw new Refusal('not-now', 'The tournament has chosen who plays here.');
    // The host may have just picked another game, and then the page will send again.
    if ('game' in command && command.game !== lobby.settings.game) return;
    switch (command.type) {
      case 'chat':
      case 'phrase':
        chat.say(member, command, now);
        return;
      case 'ignore':
        chat.ignore(member, members.get(command.member), command.ignored);
        return;
      case 'prefer':
      case 'bring':
        if (command.type === 'prefer') lobby.prefer(member, command.opts);
        else lobby.bring(member, command.loadout);
        // Nobody else is shown these.
        this.outbox.changed = true;
        return;
      case 'watch':
        members.setWatching(member, command.watching, lobby.seats);
        if (command.watching)
          for (const companion of members.companionsOf(member)) this.remove(companion, 'left', now);
        break;
      case 'takeStation':
        lobby.takeStation(member, command.station);
        break;
      case 'leaveStation':
        this.leaveStation(member, members.get(command.member), now);
        break;
      case 'team': {
        const moved = members.get(command.member);
        if ((moved.via ?? moved.id) !== member.id) this.checkHost(member, now);
        lobby.setTeam(moved, command.team);
        break;
      }
      case 'shuffleTeams':
        lobby.shuffleTeams();
        break;
      case 'rematch':
        matches.askForRematch(member, now);
        break;
      case 'leave':
        this.remove(member, 'left', now);
        break;
      case 'goOnWithout':
        this.goOnWithout(member, members.get(command.member), now);
        break;
      case 'kick':
        if (command.member === member.id)
          throw new Refusal('not-now', 'The host can leave, but not be removed.');
        // Or a host who was losing would win the rating.
        if (this.playing?.plan.rated && seatOf(this.playing.plan, command.member) !== null)
          throw new Refusal('not-now', 'A player cannot be removed during a rated match.');
        this.remove(members.get(command.member), 'kicked', now);
        break;
      case 'mute':
        chat.mute(members.get(command.member), command.muted);
        break;
      case 'addBot':
        lobby.addBot(command.level, command.loadout);
        break;
      case 'configure':
        this.configure(command.settings);
        break;
      case 'configureSeat':
        lobby.configureSeat(members.get(command.member), command.opts);
        break;
      case 'start':
        matches.start(now, command.guided);
        break;
      case 'vote':
        matches.cup?.vote(member, command.choice);
        break;
      case 'ready':
        matches.cup?.noteReady(member);
        break;
      case 'endCup':
        matches.endCup(command.stage);
        break;
      case 'endSeries':
        matches.series.state = undefined;
        break;
      case 'skip':
        matches.skip(now);
        break;
    }
    this.outbox.noteChange();
  }

  private checkHost(member: Member, now: number): void {
    if (member.id !== this.hostId(now)) throw new Refusal('not-host', 'Only the host can do that.');
  }

  private hostId(now: number): number {
    return (!this.matches.pairing && this.members.host(now)?.id) || 0;
  }

  private configure(changes: Partial<RoomSettings>): void {
    if (this.playing) throw new Refusal('not-now', 'The settings cannot change during a match.');
    if (this.matches.cup?.isOver === false)
      throw new Refusal('not-now', 'The settings cannot change during a cup.');
    const before = this.lobby.settings;
    if (changes.game !== undefined && changes.game !== before.game && this.house.hides(changes.game))
      throw new Refusal(
        'unknown-game',
        `This arcade has no game ${JSON.stringify(changes.game.slice(0, 40))}.`,
      );
    this.lobby.configure(changes);
    const { game, wins } = this.lobby.settings;
    if (game !== before.game || wins !== before.wins) this.matches.series.state = undefined;
  }

  private goOnWithout(asker: Member, absent: Member, now: number): void {
    if (!this.playing?.waitsFor(asker.id) || !this.isOverdue(absent, now)) {
      throw new Refusal(
        'not-now',
        'Its players can go on without someone whose turn it is, and who has been gone for five minutes.',
      );
    }
    this.remove(absent, 'vanished', now);
  }

  private isOverdue(member: Member, now: number): boolean {
    return isGone(member, PATIENCE_MS, now) && this.playing?.isHeldUpBy(member.id) === true;
  }

  private remove(member: Member, how: Departure, now: number): void {
    for (const companion of this.members.companionsOf(member)) this.remove(companion, how, now);
    this.members.remove(member, how);
    this.outbox.audience.delete(member.id);
    if (how !== 'vanished') this.outbox.tell(member.id, { type: 'closing', reason: how });
    if (how === 'kicked') this.screens.dismiss(member.player);
    this.chat.withdraw();
    this.matches.forfeit(member.id, now);
    this.outbox.noteChange();
  }

  private show(now: number): void {
    this.turns.follow(this.playing?.awaited ?? []);
    const overdue = this.members.list.filter((member) => this.isOverdue(member, now));
    const byTime = `${this.members.host(now)?.id} ${overdue.map(({ id }) => id)}`;
    if (!this.outbox.viewIsStale && byTime === this.shownByTime) return;
    this.outbox.viewIsStale = false;
    this.shownByTime = byTime;
    this.tellView([...this.outbox.audience], now);
  }

  private tellView(audience: readonly number[], now: number): void {
    const room = this.view(now);
    const settings = this.lobby.guestSettings;
    if (!settings) {
      this.outbox.tell(audience, { type: 'room', room });
      return;
    }
    const guests = audience.filter((id) => id !== room.host);
    if (guests.length < audience.length) this.outbox.tell(room.host, { type: 'room', room });
    this.outbox.tell(guests, { type: 'room', room: { ...room, settings } });
  }

  private view(now: number): RoomView {
    const { phase, results, series, cup, pairing } = this.matches;
    this.lobby.fillTeams();
    return {
      code: this.code,
      host: this.hostId(now),
      settings: this.lobby.settings,
      game: this.lobby.game.info,
      members: this.members.list.map((member) => this.viewOf(member, now)),
      series: series.state,
      cup: cup?.view,
      tournament: pairing?.tournament,
      movedTo: this.movedTo,
      phase,
      waits: this.playing?.host.waitsForAbsent || undefined,
      screens: this.screens.count || undefined,
      results,
    };
  }

  private leaveStation(sender: Member, leaver: Member, now: number): void {
    if (leaver === sender) leaver.station = undefined;
    else if (leaver.via === sender.id) this.remove(leaver, 'left', now);
    else throw new Refusal('not-now', 'They are not at your screen.');
  }

  private viewOf(member: Member, now: number): MemberView {
    const { id, name, bot, via, station, team, watching, goneSince, wins, seriesWins } = member;
    const muted = this.chat.isMuted(member);
    const overdue = this.isOverdue(member, now) || undefined;
    return {
      id,
      name,
      bot,
      via,
      station,
      team,
      seatOpts: member.seatOpts,
      wantsRematch: this.matches.rematchers.has(id) || undefined,
      watching,
      connected: goneSince === undefined,
      overdue,
      muted,
      wins,
      seriesWins,
    };
  }
}
