import { checkBotLevel } from '../../../engine/bot-levels.ts';
import { type Input, SELF, toFrame } from '../../../engine/input.ts';
import { type ArcadeGameClass, maxTicksOf, type Setup } from '../../../kinds/arcade/contract.ts';
import { Runner } from '../../../kinds/arcade/runner.ts';
import { type RunResult, resultOf } from '../../../kinds/arcade/verify.ts';

export interface BotOptions {
  /** From 1 to 5. Default 3. */
  readonly level?: number;
  /** Stops here if the game has not ended. Default: the game's `maxTicks`. */
  readonly ticks?: number;
}

/** Lets a game's own bot play it alone. `verifyRun` gives the same result from the `inputs`. */
export function playBot(
  Game: ArcadeGameClass,
  setup: Setup = {},
  { level = 3, ticks = maxTicksOf(Game) }: BotOptions = {},
): RunResult & { inputs: Input[] } {
  if (!Game.bot) throw new TypeError(`The game "${Game.id}" has no bot.`);
  checkBotLevel(level);
  const runner = new Runner(Game, setup);
  const bot = Game.bot(runner.game, level);
  const inputs: Input[] = [];
  while (!runner.game.over && runner.tick < ticks) {
    const input = bot();
    const frame = toFrame(input);
    // A bot may reuse one object for every tick, so the log keeps copies.
    const aimed = typeof input === 'object' && input.target === 'rival';
    if (aimed) inputs.push({ ...frame, target: 'rival' });
    else if (frame.target !== SELF) inputs.push(frame);
    else inputs.push(frame.axes ? { mask: frame.mask, axes: frame.axes } : frame.mask);
    runner.step(frame);
  }
  return { ...resultOf(runner), inputs };
}
