// What the site needs of a kind of game. Each part is fetched when a page first shows it.
import type { ComponentType, ReactNode } from 'react';
import type { FrameBudget } from '../../client/frame-budget.ts';
import type { OptionsSpec } from '../../engine/options.ts';
import type { ReplayHeader } from '../../engine/replay-file.ts';
import type { LoadMirror, MatchMirror } from '../../room/kind.ts';
import type { GameInfo } from '../../room/protocol.ts';
import type { Membership } from '../room/membership.ts';
import type { PracticeRoom } from '../room/practice.ts';

export interface KindParts {
  /** A game's screen, in its cabinet and in a lobby. */
  readonly picture: ComponentType<GamePictureProps>;
  /** What a game's cabinet opens. */
  readonly home: ComponentType<{ readonly game: GameInfo }>;
  readonly room: RoomUi;
  /** Checks the rest of a replay and readies it on its rules. Throws when they do not fit. */
  readonly replay: (header: ReplayHeader, rules: unknown) => ComponentType<ViewerProps>;
  /** The page of `coinop dev`. */
  readonly workbench: ComponentType<WorkbenchProps>;
}

type Loader<Part> = () => Promise<{ default: Part }>;

export type KindPages = { readonly [Part in Exclude<keyof KindParts, 'picture'>]: Loader<KindParts[Part]> };

/** The picture stands apart, since the home page needs nothing else. */
export interface KindUi {
  readonly picture: Loader<KindParts['picture']>;
  readonly pages: Loader<KindPages>;
}

export interface GamePictureProps {
  readonly game: GameInfo;
  /** In a cabinet: whether it is out of view, and where it gets its time from. */
  readonly cabinet?: { readonly asleep: boolean; readonly budget: FrameBudget };
}

export interface RoomUi {
  readonly loadMirror: LoadMirror;
  /** It must show the way out, `<Leave>`, and its results, `<MatchEnd>`. */
  readonly Match: ComponentType<MatchProps>;
  /** Gives the lobby's form its fields, once it knows them. */
  readonly Fields: ComponentType<{ readonly game: GameInfo; children(fields: LobbyFields): ReactNode }>;
  /** Where a player picks what they bring, or whom. */
  readonly Loadout?: ComponentType<InRoom>;
  /** What is read below the lobby. */
  readonly Help?: ComponentType<InRoom>;
  /** Starts a match against bots with no stop in the lobby. It shows nothing. */
  readonly Practice?: ComponentType<InRoom & { readonly practice: PracticeRoom; onStart(): void }>;
}

export interface InRoom {
  readonly membership: Membership;
}

export interface LobbyFields {
  /** The kind's settings, in the player's words. */
  readonly kindSettings: OptionsSpec;
  /** The game's own options. */
  readonly options?: OptionsSpec;
}

export interface MatchProps extends InRoom {
  /** Made by this kind's own `loadMirror`. */
  readonly match: MatchMirror;
  /** The player has seen enough of the results. */
  onDone(): void;
}

export interface ViewerProps {
  /** The replay's id on the server. A file has none. */
  readonly id?: string;
  /** More to do, such as opening another file. */
  readonly children?: ReactNode;
}

export interface WorkbenchProps {
  /** The default export of the game's module. */
  readonly rules: unknown;
  /** Why its newest source does not load, if it does not. */
  readonly broken: ReactNode;
}
