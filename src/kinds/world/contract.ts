import type { Effect, Renderer, View } from '../../engine/drawing.ts';
import type { Input } from '../../engine/input.ts';
import type { Text } from '../../engine/text.ts';
import type { ArcadeGameClass } from '../arcade/contract.ts';

export const MOST_WORLD_SEATS = 16;

/** What one seat does on one tick. */
export interface SeatInput {
  readonly mask: number;
  /** A stick's tilt, or a pointer's place, which is `[-1, -1]` while there is none. Otherwise `[0, 0]`. */
  readonly axes: readonly [number, number];
  /** False while its player is away, or once they have left. It then presses nothing. */
  readonly present: boolean;
}

/** How a world is being watched. */
export interface WorldView<Game = WorldGame> extends View {
  /** The seats that are played at this screen. A spectator has none. */
  readonly seats: readonly number[];
  /** By seat. */
  readonly names: readonly string[];
  /** By seat. Team-mates share one. */
  readonly colors: readonly string[];
  /** By seat: its team's sign, such as `'▲'`, or '' where there are no teams. */
  readonly signs: readonly string[];
  /** The game as the server last confirmed it, a moment behind. Draw scores and banners from this: it is never taken back. */
  readonly confirmed: Game;
}

/** One world that every seat plays in. Its state is plain fields: no closures, `#private` fields or module variables. */
export interface WorldGame {
  /** By seat. */
  scores: number[];
  over: boolean;
  /** In a game that is played `together`: whether everyone has won. */
  won?: boolean;
  /** Drives the music's tempo. */
  level?: number;
  /** This tick's sounds. One that begins with `!` waits until the server has confirmed its tick. */
  events: string[];
  /** This tick's particles and shakes. */
  effects?: Effect[];
  /** Plays one tick, with one input for each seat. */
  update(inputs: readonly SeatInput[]): void;
  /** Draws the world, and never changes it. */
  render(r: Renderer, view: WorldView<this>): void;
  /** By seat, from 1. Default: by score. A team gets the best of its seats' places, or else goes by their total score. */
  places?(): number[];
  /** A seat's figures, for the results. */
  stats?(seat: number): { label: Text; value: number }[];
}

type Declared =
  | 'id'
  | 'title'
  | 'hint'
  | 'family'
  | 'keywords'
  | 'version'
  | 'tickRate'
  | 'matchMinutes'
  | 'size'
  | 'portraitSize'
  | 'controls'
  | 'options'
  | 'help'
  | 'assets';

/** A game for several players in one world: a pure function of its seed and all their inputs. */
export interface WorldGameClass extends Pick<ArcadeGameClass, Declared> {
  readonly kind: 'world';
  /** The fewest and the most, up to 16. */
  readonly seats: readonly number[];
  /** The lobby may form teams. */
  readonly teams?: boolean;
  /** Everyone plays on one side, and all win or all lose, by `won`. */
  readonly together?: boolean;
  /** Fields that hold an object with an `x` and a `y` in pixels, or a list of such. When news moves one, it glides there. */
  readonly glides?: readonly string[];
  /** A player of level 1 to 5 for one seat, called once a tick. It only reads the game, and is as pure as the game. */
  bot?(game: WorldGame, seat: number, level: number): () => Input;
  /** `opts.seats` is how many play, and `opts.teams` has each seat's team, from 0, where there are teams. */
  // biome-ignore lint/suspicious/noExplicitAny: No other type lets a constructor ask for its own exact options.
  new (seed: number, mapText: string, opts: any): WorldGame;
}

/** What the kit adds to a world's options. */
export interface WorldOptions {
  readonly seats: number;
  readonly teams?: readonly number[];
}

/** Whether a module's default export is a world game. */
export function isWorldGame(rules: unknown): rules is WorldGameClass {
  return typeof rules === 'function' && (rules as WorldGameClass).kind === 'world';
}

/** Why a class cannot be seated, if it cannot. */
export function seatsProblem({ seats }: WorldGameClass): string | undefined {
  const [fewest = 0, most = 0] = Array.isArray(seats) ? seats : [];
  const fits =
    [fewest, most].every(Number.isInteger) && fewest >= 1 && fewest <= most && most <= MOST_WORLD_SEATS;
  return fits ? undefined : `"static seats" must be [fewest, most], from 1 to ${MOST_WORLD_SEATS}`;
}
