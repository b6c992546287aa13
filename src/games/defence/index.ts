import type { Input, Renderer, Text, View } from 'coinop';
import { cursorControls } from 'coinop/kit';
import { defenceBot } from './bot.ts';
import { drawNight } from './draw.ts';
import { Night } from './night.ts';
import { SIZE } from './town.ts';
import { HELP, TEXT } from './words.ts';

/** City defence: a festival's fireworks are all that stands between a harbour and a rain of embers. */
export default class Defence extends Night {
  static readonly id = 'defence';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'shooter';
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls = cursorControls(TEXT.fire);
  static readonly help = HELP;

  static bot(game: Defence, level: number): () => Input {
    return defenceBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawNight(r, view, this);
  }

  stats(): { label: Text; value: number }[] {
    return (['downed', 'fired', 'longestChain'] as const).map((name) => ({
      label: TEXT[name],
      value: this.tally[name],
    }));
  }
}
