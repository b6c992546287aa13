import type { ControlsSpec, Options, Renderer, Text, View } from 'coinop';
import {
  DIRECTION_BUTTONS,
  drawFight,
  FIGHT_OPTIONS,
  FIRE_BUTTON,
  type FightRules,
  fightOf,
  STAT_LABELS,
} from 'coinop/kit';
import { MAPS } from './beach.ts';
import { siegeBot } from './bot.ts';
import { drawSiege, SIZE } from './draw.ts';
import { Siege } from './siege.ts';
import { PRIZES, TEXT } from './words.ts';

const FIGHT: FightRules = { trouble: { en: 'RACER', es: 'BÓLIDO', ja: '快速戦車' }, points: 2800 };

/** Base defence: keep wind-up tanks away from a sandcastle, on twelve beaches. */
export default class Tanks extends Siege {
  static readonly id = 'tanks';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'shooter';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['battle city', 'tank battle', 'tanques', 'バトルシティー', '戦車'];
  static readonly medals = [24_000, 45_000, 120_000];
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...DIRECTION_BUTTONS, FIRE_BUTTON] };
  static readonly help = Object.values(PRIZES);
  static readonly assets = { maps: MAPS };
  static readonly bot: (game: Tanks, level: number) => () => number = siegeBot;

  constructor(seed: number, mapText: string = '', opts: Options = {}) {
    super(seed, mapText);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  render(r: Renderer, view: View): void {
    drawSiege(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: STAT_LABELS.levels, value: this.levelsCleared },
      { label: TEXT.wrecked, value: this.wrecked },
      { label: TEXT.bestCombo, value: this.bestCombo },
    ];
  }
}
