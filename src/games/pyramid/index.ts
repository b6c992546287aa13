import type { Options, Renderer, Text, View } from 'coinop';
import { drawFight, FIGHT_OPTIONS, type FightRules, fightOf, STAT_LABELS } from 'coinop/kit';
import { thawBot } from './bot.ts';
import { CONTROLS } from './controls.ts';
import { drawThaw, SIZE } from './draw.ts';
import { MAPS } from './mountain.ts';
import { Thaw } from './thaw.ts';
import { HELP, TEXT } from './words.ts';

const FIGHT: FightRules = { trouble: { en: 'AVALANCHE', es: 'ALUD', ja: 'なだれ' }, points: 1800 };

/** Cube hopping: a hare brings spring to twelve snowy mountains. */
export default class Pyramid extends Thaw {
  static readonly id = 'pyramid';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['q*bert', 'isometric', 'cubes', 'pirámide', 'cubos', 'Qバート', 'ピラミッド'];
  static readonly medals = [5400, 18_000, 63_000];
  static readonly size = SIZE;
  static readonly controls = CONTROLS;
  static readonly help = HELP;
  static readonly assets = { maps: MAPS };
  static readonly bot: (game: Pyramid, level: number) => () => number = thawBot;

  constructor(seed: number, mapText: string = '', opts: Options = {}) {
    super(seed, mapText);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  render(r: Renderer, view: View): void {
    drawThaw(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: STAT_LABELS.levels, value: this.levelsCleared },
      { label: STAT_LABELS.bestStreak, value: this.bestStreak },
      { label: TEXT.foxesFooled, value: this.foxesFooled },
    ];
  }
}
