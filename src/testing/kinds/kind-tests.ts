// What `coinop check` and the headless player need of a kind of game.
import type { Input } from '../../engine/input.ts';
import type { ArcadeGame } from '../../kinds/arcade/contract.ts';
import type { Choice } from '../../kinds/table/contract.ts';
import type { TableView } from '../../kinds/table/view.ts';
import type { WorldGame } from '../../kinds/world/contract.ts';
import type { LoadMirror, MatchMirror } from '../../room/kind.ts';
import type { CheckContext } from '../check/job.ts';

/** How a headless player plays. A kind whose part is missing is not played. */
export interface Policy {
  /** Gives each tick's input in a real-time game, from the game as the player sees it. */
  input?(game: ArcadeGame | WorldGame, seat: number): Input;
  /** Answers each prompt of a table game. For undefined, the answer is a random one. */
  choose?(view: TableView): Choice;
}

export interface KindPlayer {
  readonly loadMirror: LoadMirror;
  /** Gives what a page would do on each frame of a match. */
  play(match: MatchMirror, policy: Policy): () => void;
}

export interface KindTests {
  readonly player: KindPlayer;
  /** Holds a module's default export to the kind's contract, and then plays it. */
  examine(rules: unknown, source: string, context: CheckContext): Promise<void>;
}
