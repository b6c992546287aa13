import type { ControlsSpec, Options, Renderer, Text, View } from 'coinop';
import {
  DIRECTION_BUTTONS,
  drawFight,
  FIGHT_OPTIONS,
  type FightRules,
  fightOf,
  STAT_LABELS,
} from 'coinop/kit';
import { PLANT_BUTTON } from '../shared/buttons.ts';
import { PRIZES } from '../shared/prizes.ts';
import { nightBot } from './bot.ts';
import { drawNight, SIZE } from './draw.ts';
import { Night } from './night.ts';
import { TEXT } from './words.ts';
import { MAPS } from './yard.ts';

const FIGHT: FightRules = {
  trouble: { en: 'BAT', es: 'MURCIÉLAGO', ja: 'コウモリ' },
  points: 270,
  warning: 6,
};

/** Bombs in a maze: a witch clears twelve graveyards with exploding pumpkins. */
export default class Blast extends Night {
  static readonly id = 'blast';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'maze';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['bomberman', 'bombs', 'bombas', 'ボンバーマン', '爆弾'];
  static readonly medals = [610, 11_000, 20_000];
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...DIRECTION_BUTTONS, PLANT_BUTTON] };
  static readonly help = Object.values(PRIZES);
  static readonly assets = { maps: MAPS };
  static readonly bot: (game: Blast, level: number) => () => number = nightBot;

  constructor(seed: number, mapText: string = '', opts: Options = {}) {
    super(seed, mapText);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  render(r: Renderer, view: View): void {
    drawNight(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: STAT_LABELS.levels, value: this.levelsCleared },
      { label: TEXT.banished, value: this.banished },
      { label: STAT_LABELS.longestChain, value: this.longestChain },
    ];
  }
}
