import type { Json } from '../engine/json.ts';
import { parseLines } from '../engine/lines.ts';
import {
  type Options,
  type OptionsSpec,
  optionsInScope,
  optionsProblem,
  resolveOptions,
} from '../engine/options.ts';
import type { Station } from '../engine/stations.ts';
import type { House } from './house-rules.ts';
import type { Job, MatchPlan, RoomGame } from './kind.ts';
import type { Member, Members } from './members.ts';
import type { Outbox } from './outbox.ts';
import type { GameInfo, RoomSettings } from './protocol.ts';
import { Refusal } from './refusal.ts';
import { fillTeams, shuffleTeams } from './teams.ts';
import { allowed } from './words.ts';

/** What a room needs of the arcade that it is in. */
export interface RoomServices {
  readonly house: House;
  /** Throws a `Refusal` for a game that it lacks. */
  game(id: string): RoomGame;
  /** Every game that is on offer. */
  games(): readonly RoomGame[];
  /** Throws a `Refusal` unless a room may play a game with so many bots. */
  checkBots(code: string, game: RoomGame, bots: number): void;
  /** Has a game's `work` done for a room, and then has the room `think`. */
  delegate(code: string, game: RoomGame, task: unknown): Job;
  /** 256 random bits, in hexadecimal. */
  secret(): string;
  /** How often the process can now afford to relay a match's input. */
  relayMs(): number;
}

/** What the parts of a room share. */
export interface RoomParts {
  readonly members: Members;
  readonly lobby: Lobby;
  readonly outbox: Outbox;
  readonly services: RoomServices;
}

/** What sets one match apart from the room's settings. */
export interface MatchTerms {
  readonly guided?: boolean;
  readonly kindSettings?: Options;
  /** Player ids, in the order of their seats. */
  readonly order?: readonly string[];
}

const USUAL_SEATS = 8;
/** A game with no more seats than this has them all open. */
const PARTY_SEATS = 16;

function usualSeats({ seats: [, most] }: GameInfo): number {
  return most > PARTY_SEATS ? USUAL_SEATS : Math.max(USUAL_SEATS, most);
}

export function settingsFor({ info }: RoomGame): RoomSettings {
  return { ...defaultSettings(info.id), seats: usualSeats(info) };
}

export function defaultSettings(game: string): RoomSettings {
  return { game, public: false, seats: USUAL_SEATS, wins: 1, quick: false, kindSettings: {}, options: {} };
}

export function quickSettings(game: RoomGame): RoomSettings {
  return {
    ...settingsFor(game),
    public: true,
    quick: true,
    rated: true,
    kindSettings: game.quickSettings ?? {},
  };
}

export function checkOptions(spec: OptionsSpec, values: Options): void {
  const problem = optionsProblem(spec, values);
  if (problem) throw new Refusal('bad-option', problem);
}

/** Looks for refused words in the lists among sound options. A page sends them all again when it changes one. */
export function checkLists(
  spec: OptionsSpec | undefined,
  values: Options,
  house: House,
  sender: string,
  before: Options = {},
): void {
  for (const [name, value] of Object.entries(values))
    if (spec?.[name].type === 'lines' && value !== before[name])
      allowed(parseLines(String(value)).join('\n'), house, sender);
}

export function checkPublicRooms({ rules }: House): void {
  if (!rules.publicRooms)
    throw new Refusal('no-public-rooms', 'This arcade has no public rooms, and so no quick match.');
}

/** Each seat must be another player's: not a bot's, a companion's, or that of someone's second tab. */
function canBeRated({ can }: GameInfo, players: readonly (string | undefined)[]): boolean {
  const { size } = new Set(players.filter(Boolean));
  return size >= 2 && size === players.length && !can.includes('together');
}

/** Every option of a spec. A value that it does not allow, as after an upgrade, gives way to the default. */
function fullOptions(spec: OptionsSpec, values: Options): Options {
  const valid = Object.entries(values).filter(([name, value]) => !optionsProblem(spec, { [name]: value }));
  return resolveOptions(spec, Object.fromEntries(valid));
}

/** What a room's next match is to be: the host's settings, the bots, and each player's own choices. */
export class Lobby {
  settings: RoomSettings;
  game: RoomGame;

  readonly code: string;
  private readonly members: Members;
  private readonly services: RoomServices;

  constructor(code: string, settings: RoomSettings, members: Members, services: RoomServices) {
    this.code = code;
    this.settings = settings;
    this.members = members;
    this.services = services;
    this.game = services.game(settings.game);
  }

  /** How many can take a seat: the host's choice, within what the game allows. */
  get seats(): number {
    return Math.min(this.settings.seats, this.game.info.seats[1]);
  }

  /** The settings as all but the host are sent them, if that differs: each list is only a count of its lines. */
  get guestSettings(): RoomSettings | undefined {
    const { settings, game } = this;
    const counts = Object.entries(settings.options)
      .filter(([name]) => game.options?.[name]?.type === 'lines')
      .map(([name, text]) => [name, parseLines(String(text)).length]);
    if (counts.length === 0) return undefined;
    return { ...settings, options: { ...settings.options, ...Object.fromEntries(counts) } };
  }

  get teams(): number {
    return (this.game.info.can.includes('teams') && this.settings.teams) || 0;
  }

  /** Call it after any change to who is seated. */
  fillTeams(): void {
    fillTeams(this.members.list, this.teams);
  }

  shuffleTeams(): void {
    shuffleTeams(this.members.list, this.teams, this.randomNumber());
  }

  setTeam(member: Member, team: number): void {
    if (team >= this.teams || member.watching)
      throw new Refusal('not-now', `There is no team ${team} for them to join.`);
    member.team = team;
  }

  takeStation(member: Member, station: Station): void {
    if (!this.game.info.can.includes('shareScreen'))
      throw new Refusal('not-now', 'This game has one player to a screen.');
    this.members.takeStation(member, station, this.seats);
  }

  /** Options and loadouts belong to a game, so a new game drops them. The kinds' settings stay. */
  configure(changes: Partial<RoomSettings>): void {
    const { settings, members } = this;
    const game = this.services.game(changes.game ?? settings.game);
    checkOptions(optionsInScope(game.options, 'room'), changes.options ?? {});
    checkLists(game.options, changes.options ?? {}, this.services.house, this.code, settings.options);
    if (changes.public) checkPublicRooms(this.services.house);
    checkOptions(game.kindSettings, changes.kindSettings ?? {});
    for (const id of changes.cup?.games ?? []) this.services.game(id);
    if (settings.quick && changes.rated === false)
      throw new Refusal('not-now', 'A quick match is always rated.');
    const { length } = members.seated;
    if (changes.seats !== undefined && changes.seats < length) {
      throw new Refusal(
        'too-many-players',
        `${length} seats are taken, so there cannot be only ${changes.seats}.`,
      );
    }
    const isNew = game.info.id !== settings.game;
    const kindSettings = { ...settings.kindSettings, ...changes.kindSettings };
    const isUsual = isNew && settings.seats === usualSeats(this.game.info);
    const seats = isUsual ? Math.max(length, usualSeats(game.info)) : settings.seats;
    this.settings = { ...settings, seats, options: isNew ? {} : settings.options, ...changes, kindSettings };
    this.game = game;
    for (const member of isNew ? members.known : []) member.seatOpts = undefined;
    for (const member of isNew ? members.list : []) {
      member.opts = {};
      member.loadout = undefined;
      if (member.bot ? !game.info.hasBot : member.via && !game.info.can.includes('shareScreen'))
        members.remove(member);
    }
  }

  prefer(member: Member, opts: Options): void {
    checkOptions(optionsInScope(this.game.options, 'player'), opts);
    checkLists(this.game.options, opts, this.services.house, this.code, member.opts);
    member.opts = opts;
  }

  configureSeat(member: Member, opts: Options): void {
    checkOptions(optionsInScope(this.game.options, 'seat'), opts);
    checkLists(this.game.options, opts, this.services.house, this.code, member.seatOpts);
    member.seatOpts = Object.keys(opts).length > 0 ? opts : undefined;
  }

  bring(member: Member, loadout: Json): void {
    this.checkLoadout(loadout);
    member.loadout = loadout;
  }

  addBot(level: number, loadout: Json | undefined): void {
    const { game, members, services } = this;
    if (!game.info.hasBot) throw new Refusal('no-bot', `The game "${game.info.id}" has no bot.`);
    if (loadout !== undefined) this.checkLoadout(loadout);
    services.checkBots(this.code, game, members.list.filter(({ bot }) => bot).length + 1);
    const { botLoadouts: usual } = game;
    const brought = loadout ?? usual?.[this.randomNumber() % usual.length];
    members.addBot(level, this.seats).loadout = brought;
  }

  /** What all the choices make of a match, or a `Refusal`. */
  plan(round: number, { guided, kindSettings, order }: MatchTerms, now: number): MatchPlan {
    const { game, settings } = this;
    this.fillTeams();
    const ready = this.members.ready(now);
    this.checkPlayers(ready, guided);
    const turn = game.rotatesSeats && !guided ? (round - 1) % ready.length : 0;
    const players = [...ready.slice(turn), ...ready.slice(0, turn)];
    if (order) players.sort((a, b) => order.indexOf(a.player ?? '') - order.indexOf(b.player ?? ''));
    const own = optionsInScope(game.options, 'player');
    const ofSeat = optionsInScope(game.options, 'seat');
    return {
      round,
      game: settings.game,
      bundle: game.info.bundle,
      secret: this.services.secret(),
      guided,
      rated:
        (settings.rated &&
          canBeRated(
            game.info,
            players.map(({ player }) => player),
          )) ||
        undefined,
      public: settings.public || undefined,
      kindSettings: fullOptions(game.kindSettings, { ...settings.kindSettings, ...kindSettings }),
      opts: fullOptions(optionsInScope(game.options, 'room'), settings.options),
      seats: players.map(({ id, name, bot, via, team, opts, seatOpts = {}, loadout }) => {
        const all = { ...fullOptions(own, opts), ...fullOptions(ofSeat, seatOpts) };
        return { member: id, name, bot, via, team, opts: all, loadout };
      }),
      players: players.map(({ player }) => player ?? null),
    };
  }

  randomNumber(): number {
    return Number.parseInt(this.services.secret().slice(0, 8), 16);
  }

  private checkLoadout(loadout: Json): void {
    if (!this.game.checkLoadout) throw new Refusal('bad-message', 'Nothing is brought to this game.');
    this.game.checkLoadout(loadout);
  }

  private checkPlayers(players: readonly Member[], guided: boolean | undefined): void {
    const [fewest, most] = this.game.info.seats;
    const { length } = players;
    if (length < fewest)
      throw new Refusal('too-few-players', `This game needs at least ${fewest} seated, not ${length}.`);
    if (length > most)
      throw new Refusal('too-many-players', `This game seats at most ${most}, not ${length}.`);
    if (this.teams > 0 && new Set(players.map(({ team }) => team)).size < 2) {
      throw new Refusal('one-team', 'At least two teams need a player.');
    }
    // A tutorial may be rigged, which is no way to play against a person.
    if (guided && players.some((player, seat) => (seat === 0) !== (player.bot === undefined))) {
      throw new Refusal('not-now', 'A guided match is for one person, in the first seat, against bots.');
    }
    this.services.checkBots(this.code, this.game, players.filter(({ bot }) => bot !== undefined).length);
  }
}
