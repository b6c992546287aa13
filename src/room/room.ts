import { Chat } from './chat.ts';
import { decodeCommand } from './commands.ts';
import type { House, HouseRules } from './house-rules.ts';
import { seatOf } from './kind.ts';
import { Lobby, type RoomServices } from './lobby.ts';
import { Matches } from './matches.ts';
import { GONE_MS, isGone, Members, type Visitor } from './members.ts';
import { obey } from './obey.ts';
import { Outbox } from './outbox.ts';
import type { Command, JoinRequest, RoomListing } from './protocol.ts';
import { Refusal } from './refusal.ts';
import { RoomViews } from './room-views.ts';
import { PATIENCE_MS, type RunningMatch } from './running-match.ts';
import { type SavedRoom, withoutPlayer } from './saved-room.ts';
import { isScreen, Screens } from './screens.ts';
import { Turns } from './turns.ts';
import { removeMember, type WholeRoom } from './whole-room.ts';

/** A room, for every kind of game. It is handed bytes and the time, and acts only through its outbox. */
export class Room {
  readonly code: string;
  readonly outbox = new Outbox();
  readonly matches: Matches;

  private readonly house: House;
  /** Those that everyone here has been told. */
  private rules: HouseRules;
  private readonly members: Members;
  private readonly lobby: Lobby;
  private readonly chat: Chat;
  private readonly screens = new Screens(this.outbox);
  private readonly turns = new Turns(this.outbox);
  private readonly whole: WholeRoom;
  private readonly views: RoomViews;

  constructor(code: string, saved: SavedRoom, services: RoomServices, now: number) {
    const { outbox } = this;
    const members = new Members(saved.members, now);
    this.code = code;
    this.members = members;
    this.lobby = new Lobby(code, saved.settings, members, services);
    this.chat = new Chat(saved.chat, members, outbox, services.house);
    this.house = services.house;
    this.rules = services.house.rules;
    const parts = { members, lobby: this.lobby, outbox, services };
    this.matches = new Matches(saved, parts, now);
    this.whole = { ...parts, chat: this.chat, screens: this.screens, matches: this.matches };
    this.views = new RoomViews(code, this.whole);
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
      settings.quick &&
      settings.public &&
      waiting &&
      this.members.seated.length < seats &&
      !this.views.movedTo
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
    this.views.movedTo = code;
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
    this.views.tell([id], now);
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
      else obey(this.whole, this.members.get(id), command, now);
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
        removeMember(this.whole, member, 'vanished', now);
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
    for (const member of this.members.people)
      if (member.player === player) removeMember(this.whole, member, 'left', now);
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

  private show(now: number): void {
    this.turns.follow(this.playing?.awaited ?? []);
    this.views.refresh(now);
  }
}
