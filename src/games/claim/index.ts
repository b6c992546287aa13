import { A, type ControlsSpec, type Options, type Renderer, type Text, type View } from 'coinop';
import {
  DIRECTION_BUTTONS,
  drawFight,
  FIGHT_OPTIONS,
  type FightRules,
  fightOf,
  STAT_LABELS,
} from 'coinop/kit';
import { quiltBot } from './bot.ts';
import { drawQuilt, SIZE } from './draw.ts';
import { Quilt } from './quilt.ts';
import { HELP, TEXT } from './words.ts';

const FIGHT: FightRules = { trouble: { en: 'MOTH', es: 'POLILLA', ja: 'ガ' }, points: 3000, warning: 6 };

/** Fencing off: a needle sews ten quilts, a patch at a time, among moths and scissors. */
export default class Claim extends Quilt {
  static readonly id = 'claim';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['qix', 'xonix', 'volfied', 'territory', 'territorio', 'クイックス', '陣取り'];
  // Bronze is above the level 1 bot, whom a held key can match by luck.
  static readonly medals = [19_000, 22_000, 30_000];
  static readonly version = 2;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...DIRECTION_BUTTONS, { bit: A, label: TEXT.slow }] };
  static readonly help = HELP;
  static readonly bot: (game: Claim, level: number) => () => number = quiltBot;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  render(r: Renderer, view: View): void {
    drawQuilt(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: STAT_LABELS.levels, value: this.levelsCleared },
      { label: TEXT.largestPatch, value: this.largestPatch },
      { label: TEXT.trapped, value: this.trapped },
    ];
  }
}
