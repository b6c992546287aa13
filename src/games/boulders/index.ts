import { A, B, type ControlsSpec, type Options, type Renderer, type Text, type View } from 'coinop';
import { DIRECTION_BUTTONS, drawFight, FIGHT_OPTIONS, type FightRules, fightOf } from 'coinop/kit';
import { bouldersBot } from './bot.ts';
import { Dive } from './dive.ts';
import { drawDive, SIZE } from './draw.ts';
import { HELP, TEXT } from './words.ts';

const FIGHT: FightRules = { trouble: { en: 'DEEP FREEZE', es: 'HELADA', ja: '大寒波' }, points: 940 };

/** A cave of falling rocks: a penguin gathers a quota of gems in each of twelve glaciers. */
export default class Boulders extends Dive {
  static readonly id = 'boulders';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'adventure';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['boulder dash', 'diamonds', 'diamantes', 'バルダーダッシュ'];
  static readonly medals = [2000, 24_000, 28_000];
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = {
    buttons: [...DIRECTION_BUTTONS, { bit: A, label: TEXT.reach }, { bit: B, label: TEXT.giveUp, icon: '↺' }],
  };
  static readonly help = HELP;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Boulders, level: number): () => number {
    return bouldersBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawDive(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: TEXT.caves, value: this.levelsCleared },
      { label: TEXT.gathered, value: this.gems },
      { label: TEXT.blasts, value: this.blasts },
    ];
  }
}
