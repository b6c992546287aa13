import type { ControlsSpec } from '../../engine/controls.ts';
import type { Effect, Renderer, View } from '../../engine/drawing.ts';
import type { Input } from '../../engine/input.ts';
import type { Json } from '../../engine/json.ts';
import type { Options, OptionsSpec } from '../../engine/options.ts';
import type { Text } from '../../engine/text.ts';

/** What a run starts from. */
export interface Setup {
  /** Default 0. */
  readonly seed?: number;
  /** Default '', which means the game's own map. */
  readonly mapText?: string;
  readonly opts?: Options;
}

/** Words that flash over the board that a letter reaches. */
export interface Flash {
  readonly text: Text;
  readonly color: string;
}

/** A letter as a game writes it. */
export interface OutgoingLetter {
  /** The player's selected target, the rival whom their aim finds, each living rival in turn, or all of them. */
  readonly to: 'target' | 'aim' | 'next' | 'rivals';
  /** Any name. `'swap'` exchanges the two seats' boards, in a game with `exportBoard` and `importBoard`. */
  readonly type: string;
  readonly data?: Json;
  readonly flash?: Flash;
  /** Lets it reach a team-mate who is the target. Any other letter for one goes where the player aims. */
  readonly friendly?: boolean;
}

/** The ways in which a player can aim: in turn, by chance, at their last attacker, at the weakest, or at their target. */
export const AIMS = ['even', 'random', 'payback', 'knockouts', 'chosen'] as const;

export type Aim = (typeof AIMS)[number];

/** A letter as a game reads it. */
export interface Letter {
  /** The seat that wrote it. */
  readonly from: number;
  readonly type: string;
  readonly data?: Json;
}

/** One run of a game. Its state is plain fields: no closures, `#private` fields or module variables. */
export interface ArcadeGame {
  score: number;
  over: boolean;
  won?: boolean;
  /** Drives the music's tempo. */
  level?: number;
  /** This tick's sounds. `'clear:3'` carries a number. Emptied before each tick. */
  events: string[];
  /** This tick's particles and shakes. Taken away after each tick. */
  effects?: Effect[];
  /** This tick's letters to other seats. Taken away after each tick. */
  outbox?: OutgoingLetter[];
  /** How near it is to being knocked out, on any scale. Those who aim for knock-outs find the highest. */
  readonly dangerLevel?: number;
  /** For a game with `controls.aims`. */
  readonly aimRules?: {
    /** Selecting a rival also turns the aim on them. */
    readonly followsTarget?: boolean;
    /** The match writes to it: `'attackers'` with how many aim at it, and `'knockout'` with what one was worth. */
    readonly news?: boolean;
  };
  /** Plays one tick. */
  update(mask: number, axes?: readonly number[]): void;
  /** Draws the game, and never changes it. */
  render(r: Renderer, view: View): void;
  /** Draws the game as an opponent sees it, at `miniSize`. Default: `render`, scaled. */
  renderMini?(r: Renderer, view: View): void;
  /** Figures for the results. */
  stats?(): { label: Text; value: number }[];
  /** Figures as they stand now, always the same ones. The kit asks from time to time, and charts them. */
  chartFigures?(): { label: Text; value: number }[];
  /** Someone plays on from the middle of a replay, and these are their own options. */
  handOver?(opts: Options): void;
  /** A line to go with a shared result. */
  shareText?(): string;
  /** Kept for this player and handed back as `opts.memory`. It must never affect a score. */
  remember?(): Json;
  /** Reads a letter, before that tick's `update`. */
  receive?(letter: Letter): void;
  /** What a swap takes from this seat. */
  exportBoard?(): Json;
  /** Takes what the other seat of a swap exported. */
  importBoard?(board: Json): void;
}

/** A way to play a game, with boards of its own. */
export interface Mode {
  readonly id: string;
  readonly title: Text;
  readonly opts: Options;
  /** A higher score is better, or winning in fewer ticks. */
  readonly rank: 'score' | 'ticks';
  /** Bronze, silver and gold: the least score for each, or the most ticks. */
  readonly medals?: readonly number[];
}

/** A way to play a game that is never ranked. */
export type PracticeMode = Omit<Mode, 'rank' | 'medals'>;

/** One entry of a game's help, such as an item. */
export interface HelpEntry {
  /** The name of one of the game's images. */
  readonly icon?: string;
  readonly name: Text;
  readonly text: Text;
}

type Files = { readonly [name: string]: string };

/** A game's files by name. Import each, and it is inlined when the game is bundled. */
interface Assets {
  /** Data URLs. */
  readonly images?: Files;
  /** Data URLs, by event name. */
  readonly sounds?: Files;
  /** Songs as text, or data URLs. */
  readonly music?: Files;
  /** Maps as text. */
  readonly maps?: Files;
}

/** What `levels` finds in a player's file. */
export interface LevelFile {
  levels: { title: string; map: string }[];
  problems: { line: number; message: string }[];
}

export type Goal = 'score' | 'survive' | 'finish';

/** A game: a pure function of its seed and its inputs. */
export interface ArcadeGameClass {
  /** Lower-case letters, digits and dashes. It names the game in addresses and on boards. */
  readonly id: string;
  readonly kind?: 'arcade';
  readonly title: Text;
  /** The goal, in a sentence. */
  readonly hint?: Text;
  /** The shelf that it stands on in the hall, such as `'action'`, `'maze'`, `'puzzle'` or `'board'`. */
  readonly family?: string;
  /** What else people call it, in any language. A search matches these, and they are never shown. */
  readonly keywords?: readonly string[];
  /** Of the rules. Default 1. */
  readonly version?: number;
  /** Ticks a second. Default 30. */
  readonly tickRate?: 30 | 60;
  /** Width and height in logical pixels. Default 160 by 192. */
  readonly size?: readonly number[];
  /** The size on an upright phone, for a game that lays itself out anew. Not for pointer games. */
  readonly portraitSize?: readonly number[];
  /** The size that `renderMini` draws at. Default `size`. */
  readonly miniSize?: readonly number[];
  /** How a match is ranked. Default `'score'`. */
  readonly goal?: Goal;
  /** The lobby may form teams. Team-mates share a place, and are not each other's rivals. */
  readonly teams?: boolean;
  /** A ranked run ends here, and counts. Default 20 minutes. */
  readonly maxTicks?: number;
  /** A match's time limit, from 1 to 60, unless its host sets another. Default 3, or 10 in a world or to `'survive'`. */
  readonly matchMinutes?: number;
  readonly controls?: ControlsSpec;
  readonly options?: OptionsSpec;
  /** The first is the default. */
  readonly modes?: readonly Mode[];
  /** Bronze, silver and gold, as a mode has them. In a game with modes, they are the first one's. */
  readonly medals?: readonly number[];
  /** Modes with no boards. The first also stands beside the player's own options, to try them on. */
  readonly practiceModes?: readonly PracticeMode[];
  /** How many of a day's tries are ranked: 1 where a second would be a memory test. */
  readonly dailyTries?: number;
  readonly help?: readonly HelpEntry[];
  readonly assets?: Assets;
  /** Reads a player's own collection of levels, and tells its problems in their language. */
  levels?(file: Uint8Array | string, language?: string): LevelFile;
  /** A player of level 1 to 5, called once a tick. It only reads the game, and is as pure as the game. */
  bot?(game: ArcadeGame, level: number): () => Input;
  /** Starts a run. A game may declare its `opts` as `Options`, or exactly, with `OptionsOf`. */
  // biome-ignore lint/suspicious/noExplicitAny: No other type lets a constructor ask for its own exact options.
  new (seed: number, mapText: string, opts: any): ArcadeGame;
}

const DEFAULT_RANKED_MINUTES = 20;

export function tickRateOf(Game: Pick<ArcadeGameClass, 'tickRate'>): number {
  return Game.tickRate ?? 30;
}

export function maxTicksOf(Game: Pick<ArcadeGameClass, 'tickRate' | 'maxTicks'>): number {
  return Game.maxTicks ?? DEFAULT_RANKED_MINUTES * 60 * tickRateOf(Game);
}

export function sizeOf(Game: Pick<ArcadeGameClass, 'size'>): readonly number[] {
  return Game.size ?? [160, 192];
}

/** Whether a module's default export can be played by one person in a page. */
export function playsSolo(rules: unknown): rules is ArcadeGameClass {
  return typeof rules === 'function' && ((rules as ArcadeGameClass).kind ?? 'arcade') === 'arcade';
}
