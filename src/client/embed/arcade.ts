import type { Input } from '../../engine/input.ts';
import { framesOf } from '../../engine/spans.ts';
import { translate } from '../../engine/text.ts';
import type { ArcadeGameClass, Setup } from '../../kinds/arcade/contract.ts';
import { type RunResult, resultOf } from '../../kinds/arcade/verify.ts';
import { recall } from '../memory.ts';
import { randomSeed } from '../seed.ts';
import { SoloRun } from '../solo-run.ts';
import type { Embeddable } from './embedded.ts';
import { EMBED_WORDS as WORDS } from './words.ts';

/** What an embedded game's runs start from. With no `seed`, each run gets a new one. */
export interface MountSetup extends Setup {
  /** Such as `'es'`. Default: the page's language, else the browser's. */
  readonly language?: string;
  /** Told of each run that ends. `verifyRun(Game, inputs, setup)` gives the same result. */
  onEnd?(result: RunResult, inputs: Input[], setup: Setup): void;
}

export function embeddableArcade(Game: ArcadeGameClass, given: MountSetup): Embeddable<SoloRun> {
  return {
    Game,
    mostPeople: 1,
    start(input): SoloRun {
      const { seed = randomSeed(), mapText, opts } = given;
      return new SoloRun(Game, { seed, mapText, opts: { ...recall(Game.id), ...opts } }, input).awaitInput();
    },
    ending({ runner: { game } }, language): [string, string] {
      const heading = translate(game.won ? WORDS.youWin : WORDS.gameOver, language);
      return [heading, `${translate(WORDS.score, language)} ${game.score}`];
    },
    report({ runner, log, setup }): void {
      const inputs = Array.from(framesOf(log), ({ mask, axes }) => (axes ? { mask, axes } : mask));
      given.onEnd?.(resultOf(runner), inputs, setup);
    },
  };
}
