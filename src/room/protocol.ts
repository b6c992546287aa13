// What a page and its room say to each other. wire.ts turns it into bytes.

import type { Json } from '../engine/json.ts';
import type { Options } from '../engine/options.ts';
import type { Station } from '../engine/stations.ts';
import type { Text } from '../engine/text.ts';
import type { HouseRules, Phrase } from './house-rules.ts';
import type { RefusalCode } from './refusal.ts';

/** Raise it with any change here, in wire.ts or in a kind's messages: a page on another version reloads. */
export const PROTOCOL_VERSION = 2;

/** What a game can do besides being played in a room. */
export const ABILITIES = [
  /** One person plays it for a score. */
  'solo',
  /** It is played in a page with no server. */
  'offline',
  'boards',
  'video',
  /** Its match waits, with its clocks stopped, for as long as the server is away. */
  'wait',
  'teams',
  /** Either of its two players can ask for another match. */
  'rematch',
  /** Several people play it at one page. */
  'shareScreen',
  /** Its players are all on one side. */
  'together',
] as const;

export type Ability = (typeof ABILITIES)[number];

export type Medal = 'bronze' | 'silver' | 'gold';

/** What the medals of one mode take. */
export interface MedalTargets {
  /** '' in a game with no modes. */
  readonly mode: string;
  readonly rank: 'score' | 'ticks';
  /** For bronze, silver and gold: the least score, or the most ticks. */
  readonly figures: readonly number[];
}

/** One entry of `GET api/games`. */
export interface GameInfo {
  readonly id: string;
  readonly kind: string;
  readonly can: readonly Ability[];
  readonly title: Text;
  readonly hint?: Text;
  readonly family?: string;
  /** For a search to match, and never to be shown. */
  readonly keywords?: readonly string[];
  /** Of each mode that has them. */
  readonly medals?: readonly MedalTargets[];
  /** The id of the game that plays the same thing alone. */
  readonly solo?: string;
  readonly version: number;
  /** The content hash of its module, which is served as `bundles/<hash>.js`. */
  readonly bundle: string;
  /** Ticks a second, where it has them. */
  readonly tickRate?: number;
  readonly hasBot: boolean;
  /** The fewest and the most seats that a match can have. */
  readonly seats: readonly [number, number];
}

/** One entry of `GET api/rooms`. */
export interface RoomListing {
  readonly code: string;
  readonly game: string;
  /** The host's name. */
  readonly host: string;
  readonly players: number;
  readonly seats: number;
  readonly spectators: number;
  readonly playing: boolean;
}

/** The body of `POST api/rooms/:code/join`. */
export interface JoinRequest {
  /** The page's `PROTOCOL_VERSION`. */
  readonly protocol?: number;
  /** The member that this page was before it reloaded or lost its connection. Only its own player can claim it. */
  readonly member?: number;
  /** Joins without taking a seat. */
  readonly watch?: boolean;
  /** Joins as a big screen, which sees what a spectator does but for the chat, and is no member. */
  readonly screen?: boolean;
}

/** Several games in a row, for points. */
export interface CupPlan {
  /** Who chooses each game. `party` is chance too, but among short games. */
  readonly pick: 'host' | 'random' | 'vote' | 'party';
  /** How many games. The host's list gives its own number. */
  readonly rounds?: number;
  /** The host's list. */
  readonly games?: readonly string[];
}

export interface CupStanding {
  /** From 1. Members can share a place. */
  readonly place: number;
  readonly member: number;
  readonly name: string;
  readonly points: number;
  /** Those of its points that came from the last game. */
  readonly gained: number;
}

export interface CupView {
  /** `next` shows the room's game and its controls, before it is `playing`. */
  readonly stage: 'vote' | 'next' | 'playing' | 'podium';
  readonly rounds: number;
  /** The games that have been played. */
  readonly played: readonly string[];
  /** When the vote closes, or the next game starts, on the server's clock. */
  readonly until?: number;
  /** The games on offer in a vote, each with the members who want it. */
  readonly ballot: readonly { readonly game: string; readonly voters: readonly number[] }[];
  /** The members who need no more time before the next game. */
  readonly ready: readonly number[];
  /** Best first. */
  readonly standings: readonly CupStanding[];
}

/** What the host chooses. */
export interface RoomSettings {
  readonly game: string;
  readonly public: boolean;
  readonly seats: number;
  /** The series goes to whoever first wins this many matches. */
  readonly wins: number;
  /** How many teams there are, in a game that can have them. Missing or 0 for none. */
  readonly teams?: number;
  /** What the host has set for any kind of game, such as `minutes` or `clocks`. Each kind reads its own. */
  readonly kindSettings: Options;
  /** Gathers those who ask for a quick match, and starts by itself once two are here. Then it is an ordinary room. */
  readonly quick: boolean;
  /** Its matches change ratings, unless a bot or a companion has a seat. */
  readonly rated?: boolean;
  /** `start` begins this, and not one match. */
  readonly cup?: CupPlan | null;
  /** The game's room options that differ from its defaults. */
  readonly options: Options;
}

/** Someone in a room, as everyone there sees them. */
export interface MemberView {
  /** Public, and good for nothing but naming them. It is theirs again when they come back. */
  readonly id: number;
  readonly name: string;
  /** A bot's level. */
  readonly bot?: number;
  /** The member at whose screen they play, where that is not their own. */
  readonly via?: number;
  /** What they play with, at a screen that is shared. */
  readonly station?: Station;
  /** From 0, while there are teams and they have a seat. */
  readonly team?: number;
  /** What the host has set for their seat, such as a handicap, where that differs from the game's defaults. */
  readonly seatOpts?: Options;
  readonly wantsRematch?: boolean;
  /** Takes no seat in the next match. */
  readonly watching: boolean;
  readonly connected: boolean;
  /** The match has waited for them so long that its other players may go on without them. */
  readonly overdue?: boolean;
  /** Silenced for everyone by the host. */
  readonly muted: boolean;
  /** Matches won in this room. */
  readonly wins: number;
  /** Matches won in the current series. */
  readonly seriesWins: number;
}

/** Why a seat stopped: its game ended, it was the last one left, time ran out, it was given up, or its rules threw. */
export type Ending = 'over' | 'survived' | 'time' | 'forfeit' | 'error';

/** How one seat did. */
export interface SeatResult {
  /** From 1. Seats can share a place. */
  readonly place: number;
  readonly ending: Ending;
  /** The seat that knocked it out. */
  readonly by?: number;
  /** Where all play on one side: whether it won. */
  readonly won?: boolean;
  /** These only where the game has them. */
  readonly score?: number;
  readonly ticks?: number;
  readonly stats?: readonly { readonly label: Text; readonly value: number }[];
}

export interface Standing extends SeatResult {
  readonly team?: number;
  readonly seat: number;
  readonly member: number;
  readonly name: string;
}

export interface Results {
  readonly game: string;
  /** Best first. */
  readonly standings: readonly Standing[];
  /** The members who won a series of several matches with this one. */
  readonly champions?: readonly number[];
  /** The id to give `GET api/runs/:id`, where the match has a replay. */
  readonly replay?: string;
}

/** A series goes on by itself, waits for a player who is away, or has too few players until the host starts it again. */
export type SeriesState = 'running' | 'waiting' | 'paused';

export interface RoomView {
  readonly code: string;
  /** The host's member id, or 0 in a tournament's room, which has none. */
  readonly host: number;
  readonly settings: RoomSettings;
  /** The chosen game, as it is now. */
  readonly game: GameInfo;
  /** The most senior first. */
  readonly members: readonly MemberView[];
  readonly series?: SeriesState;
  readonly cup?: CupView;
  /** The code of the tournament that made the room for one match. */
  readonly tournament?: string;
  /** A quick match has been found in the room with this code, and its page should go there. */
  readonly movedTo?: string;
  /** After a match the room shows `results` for a few seconds, then starts a series' next match or returns to the lobby. */
  readonly phase: 'lobby' | 'playing' | 'results';
  /** The running match keeps its seats for as long as their players are gone. */
  readonly waits?: boolean;
  /** How many big screens show the room, if any do. */
  readonly screens?: number;
  /** Of the last match. */
  readonly results?: Results;
}

export interface ChatLine {
  /** Rises by one with each line. */
  readonly id: number;
  readonly member: number;
  readonly name: string;
  /** Empty for a set phrase. */
  readonly text: string;
  readonly phrase?: Phrase;
}

export interface SeatSetup {
  readonly member: number;
  readonly name: string;
  /** A bot's level. */
  readonly bot?: number;
  /** The member whose page plays it, where that is another. */
  readonly via?: number;
  readonly team?: number;
  /** This player's own options, such as handling, and those that the host set for the seat. */
  readonly opts: Options;
}

/** Which match a page is being told of. */
export interface MatchStart {
  /** Counts the room's matches, so that a message for an earlier one is never taken for this one's. */
  readonly round: number;
  readonly kind: string;
  readonly game: string;
  readonly bundle: string;
}

/** What a page asks of its room. commands.ts checks each. */
export type Command = Request & {
  /** Any number, to be answered with: `done` or `refused`. */
  readonly ask?: number;
};

type Request =
  | { readonly type: 'ping'; readonly sent: number }
  | { readonly type: 'chat'; readonly text: string }
  | { readonly type: 'phrase'; readonly phrase: Phrase }
  /** The sender's own options for the room's game, from the next match on. */
  | { readonly type: 'prefer'; readonly game: string; readonly opts: Options }
  /** What the sender brings to the room's game, such as a deck. */
  | { readonly type: 'bring'; readonly game: string; readonly loadout: Json }
  /** Gives up, or takes, a seat in the next match. */
  | { readonly type: 'watch'; readonly watching: boolean }
  | { readonly type: 'leave' }
  /** Asks for another match, which starts once everyone with a seat has. */
  | { readonly type: 'rematch' }
  /** In a cup: for the next game. */
  | { readonly type: 'vote'; readonly choice: string }
  /** In a cup: the next game starts once everyone with a seat has said this. */
  | { readonly type: 'ready' }
  /** The first station that is taken at a screen is its member's own. Each after that seats a companion. */
  | { readonly type: 'takeStation'; readonly station: Station }
  /** Frees the sender's own station, or lets one of their companions go. */
  | { readonly type: 'leaveStation'; readonly member: number }
  /** Moves the sender, or someone at their screen. The host can move anyone. */
  | { readonly type: 'team'; readonly member: number; readonly team: number }
  /** Mutes someone for the sender alone. */
  | { readonly type: 'ignore'; readonly member: number; readonly ignored: boolean }
  /** Gives up the seat of a member who is `overdue`. */
  | { readonly type: 'goOnWithout'; readonly member: number }
  /** For the match of that round, from its mirror. */
  | { readonly type: 'match'; readonly round: number; readonly bytes: Uint8Array }
  // The rest are the host's alone.
  | { readonly type: 'configure'; readonly settings: Partial<Omit<RoomSettings, 'quick'>> }
  /** Sets the game's options for one member's seat, from the next match on. */
  | { readonly type: 'configureSeat'; readonly game: string; readonly member: number; readonly opts: Options }
  | { readonly type: 'addBot'; readonly level: number; readonly loadout?: Json }
  /** Removes a bot, or a person for good. */
  | { readonly type: 'kick'; readonly member: number }
  | { readonly type: 'mute'; readonly member: number; readonly muted: boolean }
  /** A guided match plays the game's tutorial, for the first seat. */
  | { readonly type: 'start'; readonly guided?: boolean }
  /** Deals everyone into the teams afresh, evenly and at random. */
  | { readonly type: 'shuffleTeams' }
  /** No further match follows the one that is on. */
  | { readonly type: 'endSeries' }
  /** Brings a cup to its podium after any match that is on, or leaves the podium for the lobby. */
  | { readonly type: 'endCup'; readonly stage: CupView['stage'] }
  /** Ends a match in which only bots are still playing, as if time had run out. */
  | { readonly type: 'skip' };

/** Why the server closed a connection that should not be opened again. */
export type CloseReason = 'left' | 'kicked' | 'replaced';

/** What a room tells a page. */
export type ServerMessage =
  | {
      readonly type: 'welcome';
      readonly you: number;
      readonly now: number;
      readonly chat: readonly ChatLine[];
      readonly house: HouseRules;
    }
  | { readonly type: 'house'; readonly house: HouseRules }
  | { readonly type: 'room'; readonly room: RoomView }
  | { readonly type: 'chat'; readonly line: ChatLine }
  /** All the lines that still stand, after some were withdrawn. */
  | { readonly type: 'chatLog'; readonly chat: readonly ChatLine[] }
  /** The members whom this one has muted for themselves. */
  | { readonly type: 'ignored'; readonly members: readonly number[] }
  /** Whether the match waits for this member to act. After a welcome it does not, until this says so. */
  | { readonly type: 'turn'; readonly yours: boolean }
  | { readonly type: 'done'; readonly ask: number }
  | { readonly type: 'pong'; readonly sent: number; readonly now: number }
  /** A match begins, or is told afresh. */
  | { readonly type: 'matchStart'; readonly start: MatchStart; readonly bytes: Uint8Array }
  | { readonly type: 'match'; readonly bytes: Uint8Array }
  | {
      readonly type: 'refused';
      readonly code: RefusalCode;
      readonly message: string;
      readonly text?: Text;
      readonly ask?: number;
    }
  /** Whether the server is failing to save. Moves and results wait while it is. */
  | { readonly type: 'unsaved'; readonly unsaved: boolean }
  | { readonly type: 'closing'; readonly reason: CloseReason };
