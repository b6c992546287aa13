import type { Input, Options, Renderer, Text, View } from 'coinop';
import { cursorControls, drawFight, FIGHT_OPTIONS, type FightRules, fightOf } from 'coinop/kit';
import { defenceBot } from './bot.ts';
import { drawNight } from './draw.ts';
import { Night } from './night.ts';
import { SIZE } from './town.ts';
import { HELP, TEXT } from './words.ts';

const FIGHT: FightRules = {
  trouble: { en: 'EMBERS', es: 'BRASAS', ja: '火の粉' },
  points: 1700,
  tickRate: 60,
};

/** City defence: a festival's fireworks are all that stands between a harbour and a rain of embers. */
export default class Defence extends Night {
  static readonly id = 'defence';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'shooter';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['missile command', 'defense', 'misiles', 'ミサイルコマンド'];
  // The level 3 bot outscores level 5, so it sets gold.
  static readonly medals = [11_000, 78_000, 87_000];
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls = cursorControls(TEXT.fire);
  static readonly help = HELP;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Defence, level: number): () => Input {
    return defenceBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawNight(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return (['downed', 'fired', 'longestChain'] as const).map((name) => ({
      label: TEXT[name],
      value: this.tally[name],
    }));
  }
}
