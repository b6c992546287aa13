import type { ControlsSpec, Options, Renderer, Text, View } from 'coinop';
import {
  accuracyOf,
  drawFight,
  FIGHT_OPTIONS,
  FIRE_BUTTON,
  type FightRules,
  fightOf,
  SIDEWAYS_BUTTONS,
  STAT_LABELS,
} from 'coinop/kit';
import { SIZE } from '../shared/field.ts';
import { Battle } from './battle.ts';
import { invadersBot } from './bot.ts';
import { drawBattle } from './draw.ts';
import { PRIZES, TEXT } from './words.ts';

const FIGHT: FightRules = {
  trouble: { en: 'BOMB RUN', es: 'BOMBARDEO', ja: '爆撃' },
  points: 410,
  tickRate: 60,
};

/** A fixed shooter: hold off wave after wave from behind crumbling shields. */
export default class Invaders extends Battle {
  static readonly id = 'invaders';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'shooter';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['space invaders', 'aliens', 'marcianitos', 'スペースインベーダー'];
  static readonly medals = [4700, 15_000, 20_000];
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...SIDEWAYS_BUTTONS, FIRE_BUTTON] };
  static readonly help = Object.values(PRIZES);

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Invaders, level: number): () => number {
    return invadersBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawBattle(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: STAT_LABELS.waves, value: this.level - 1 },
      { label: STAT_LABELS.bestStreak, value: this.bestStreak },
      { label: STAT_LABELS.accuracy, value: accuracyOf(this.hits, this.fired) },
    ];
  }
}
