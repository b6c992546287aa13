// The seam: all that rooms, and their pages, know of a kind of game. docs/architecture.md says how to add one.
import type { Json } from '../engine/json.ts';
import type { Options, OptionsSpec } from '../engine/options.ts';
import type { ReplayHeader } from '../engine/replay-file.ts';
import type { GameInfo, SeatResult, SeatSetup } from './protocol.ts';
import type { ServerClock } from './server-clock.ts';

/** Every match is given the time whenever the server's clock reaches a multiple of this. */
export const BEAT_MS = 100;
/** A match that asks for it is also given the time between beats, at each multiple of this. */
export const QUICK_BEAT_MS = BEAT_MS / 3;
/** The times between relays that a process may offer its matches, from when it is idle to when it is busy. */
export const RELAY_MS = [QUICK_BEAT_MS, BEAT_MS, 2 * BEAT_MS] as const;

export interface Kind {
  /** Makes a module's default export something that rooms can play. Throws when it is not a game of this kind. */
  load(rules: unknown, bundle: string): RoomGame;
  /** Checks what this kind adds to a replay's header. Throws a `ReplayError`. */
  checkReplay(header: ReplayHeader): ReplayHeader;
}

/** A game that rooms can play. */
export interface RoomGame {
  readonly info: GameInfo;
  /** The game's own. */
  readonly options?: OptionsSpec;
  /** What a host sets for any game of its kind, such as a time limit. */
  readonly kindSettings: OptionsSpec;
  /** Those of them that a quick match, a cup and a tournament change, so that nobody can keep the others waiting. */
  readonly quickSettings?: Options;
  /** Those that make it last only a few minutes. A game that has none is left out of a party night. */
  readonly partySettings?: Options;
  /** Where seats bring something, such as a deck: throws a `Refusal` unless this may be brought. */
  checkLoadout?(loadout: Json): void;
  /** What a bot may bring. It gets one at random. */
  readonly botLoadouts?: readonly Json[];
  /** Its first seat has an edge, so the seats move round by one from each match to the next. */
  readonly rotatesSeats?: boolean;
  open(channel: MatchChannel): MatchHost;
  /** Does what one of its matches has delegated. Both the task and the result are plain data. */
  work?(task: unknown): unknown;
  /** Plays one of its replays, which `checkReplay` has passed. */
  verify(replay: ReplayHeader): SeatVerdict[];
  /** Where it can be drawn: the class of a solo game in which its bots play it. */
  asDemo?(): unknown;
  /** Where the game can be a `video`: a replay as the runs of a solo game, and that game's class. */
  asRuns?(replay: ReplayHeader): { readonly Game: unknown; readonly replay: ReplayHeader };
}

/** Whether one seat of a replay gives what it records. */
export interface SeatVerdict {
  /** What `coinop verify --json` prints. A kind adds its own fields. */
  readonly check: { readonly name: string; readonly ok: boolean };
  /** The same in a few words of English. */
  readonly summary: string;
}

/** All that a match starts from. It is saved with the room, and never sent as it is. */
export interface MatchPlan {
  /** Counts the room's matches. */
  readonly round: number;
  readonly game: string;
  readonly bundle: string;
  /** 256 random bits, in hexadecimal. */
  readonly secret: string;
  /** It teaches the game to the first seat. */
  readonly guided?: boolean;
  /** It changes its players' ratings. */
  readonly rated?: boolean;
  /** Its room was listed for anyone to enter. */
  readonly public?: boolean;
  /** The kind's settings and the game's options, with defaults filled in. */
  readonly kindSettings: Options;
  readonly opts: Options;
  readonly seats: readonly (SeatSetup & { readonly loadout?: Json })[];
  /** The id of each seat's player, or null for a bot or a companion. */
  readonly players: readonly (string | null)[];
}

/** Something for the host's log and metrics. */
export interface MatchReport {
  readonly kind: 'rules-threw' | 'diverged' | 'stalled';
  readonly details: object;
}

/** Work that is being done elsewhere. */
export interface Job {
  /** Once it has ended. */
  outcome?: { readonly result: unknown } | { readonly error: unknown };
}

/** All that a match can do in the world. The room never looks into its bytes. */
export interface MatchChannel {
  /** A name in it may be erased while the match is played. */
  readonly plan: MatchPlan;
  /** The members who are connected, and the big screens, whose ids are below zero. */
  readonly audience: ReadonlySet<number>;
  /** Has these members' pages open a new mirror on the bytes, which hold all that they may know. */
  tellAfresh(members: readonly number[], bytes: Uint8Array): void;
  /** Hands the bytes to these members' mirrors. */
  tell(members: readonly number[], bytes: Uint8Array): void;
  /** Keeps an entry for `recall`. It is stored within a second. */
  journal(entry: Uint8Array): void;
  /** Nobody hears what this call has told until the journal is stored. */
  storeFirst(): void;
  report(report: MatchReport): void;
  /** Has its game's `work` done where it holds nobody up. The match is asked to `think` when that has ended. */
  delegate(task: unknown): Job;
  isHost(member: number, now: number): boolean;
  /** Whether something that a player wrote has a word that the arcade refuses. */
  refuses(text: string): boolean;
  /** How often the process can now afford to relay a match's input: one of `RELAY_MS`. */
  relayMs(): number;
}

/** The server's end of one match. It has no socket, timer or database: it is handed bytes and the time. */
export interface MatchHost {
  /** Its seats are kept for their players, however long they are gone. */
  readonly waitsForAbsent: boolean;
  /** Its bots are asked to `think` several times in a beat, since every page waits to hear what they press. */
  readonly thinksOften?: boolean;
  /** It is advanced at every quick beat. */
  readonly beatsOften?: boolean;
  /** Takes in one entry of its journal, when it is taken up again. */
  recall(entry: Uint8Array): void;
  /** Begins play, or goes on from what it has recalled, and tells its audience afresh. */
  begin(now: number): void;
  /** Tells a member who has just connected afresh. `seat` is null for a spectator. */
  greet(member: number, seat: number | null, now: number): void;
  /** A member's connection has gone. */
  part?(member: number, now: number): void;
  /** Takes what a member's mirror has sent. Throws a `Refusal` for anything wrong. */
  receive(member: number, seat: number | null, bytes: Uint8Array, now: number): void;
  /** Called every beat. */
  advance(now: number): void;
  /** Called between beats while there is time: does a small piece of its bots' work, or says that none is left. */
  think(now: number): boolean;
  /** Stops its clocks for some milliseconds, in a game that can `wait`. */
  postpone?(by: number): void;
  isPlaying(seat: number): boolean;
  /** In a game of turns: the seats that must act before it can go on. It changes only with the journal. */
  awaited?(): readonly number[];
  forfeit(seat: number, now: number): void;
  /** Gets to the end quickly. It is called only when bots alone are playing. */
  hurry(now: number): void;
  /** By seat, once it has ended. */
  results(): SeatResult[] | undefined;
  /** The whole match, once it has ended. */
  replay(): ReplayHeader;
}

/** All that a mirror can do in the world. */
export interface MirrorChannel {
  /** The page's own member id. */
  readonly you?: number;
  readonly clock: ServerClock;
  /** The mirror that this one replaces, when the same match is told afresh. */
  readonly previous?: MatchMirror;
  /** To the match's `receive`. */
  send(bytes: Uint8Array): void;
  /** Has the page drawn again. */
  changed(): void;
}

/** A page's end of one match. */
export interface MatchMirror {
  /** Whether its player has a seat that leaving would give up. */
  readonly inPlay: boolean;
  /** It differs from the server's, and cannot be mended. */
  readonly diverged?: boolean;
  receive(bytes: Uint8Array): void;
}

/** Opens a mirror on what `tellAfresh` sent. */
export type OpenMirror = (bytes: Uint8Array, channel: MirrorChannel) => MatchMirror;

/** Gets ready to open mirrors. A kind whose rules run in the page asks for them. */
export type LoadMirror = (loadRules: () => Promise<unknown>) => Promise<OpenMirror>;

/** The kind that a game's module, or a replay, names. The arcade's may be left out. */
export function kindIdOf({ kind }: { readonly kind?: unknown }): string {
  return String(kind ?? 'arcade');
}

/** The seat that a member has in a match, or null. */
export function seatOf({ seats }: Pick<MatchPlan, 'seats'>, member: number): number | null {
  const seat = seats.findIndex((other) => other.member === member);
  return seat < 0 ? null : seat;
}
