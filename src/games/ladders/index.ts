import { A, B, type ControlsSpec, type Options, type Renderer, type Text, type View } from 'coinop';
import { DIRECTION_BUTTONS, drawFight, FIGHT_OPTIONS, type FightRules, fightOf } from 'coinop/kit';
import { laddersBot } from './bot.ts';
import { drawHeist, PORTRAIT_SIZE, SIZE } from './draw.ts';
import { Heist, MAPS } from './heist.ts';
import { HELP, TEXT } from './words.ts';

const FIGHT: FightRules = { trouble: { en: 'GUARD', es: 'GUARDIA', ja: '見張り' }, points: 780 };

/** Ladders and holes: a fox takes the lanterns from twelve guarded rooftops. */
export default class Ladders extends Heist {
  static readonly id = 'ladders';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'adventure';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = [
    'lode runner',
    'platformer',
    'plataformas',
    'escaleras',
    'ロードランナー',
    'はしご',
  ];
  static readonly medals = [2800, 8700, 29_000];
  static readonly version = 2;
  static readonly size = SIZE;
  static readonly portraitSize = PORTRAIT_SIZE;
  static readonly controls: ControlsSpec = {
    buttons: [
      ...DIRECTION_BUTTONS,
      // On a touch screen, the first of these lies furthest right.
      { bit: B, label: TEXT.digRight, icon: '↘' },
      { bit: A, label: TEXT.digLeft, icon: '↙' },
    ],
  };
  static readonly help = HELP;
  static readonly assets = { maps: MAPS };

  constructor(seed: number, mapText: string = '', opts: Options = {}) {
    super(seed, mapText);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Ladders, level: number): () => number {
    return laddersBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawHeist(r, view, this);
    drawFight(r, this.fight, (view.portrait ? PORTRAIT_SIZE : SIZE)[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: TEXT.roofs, value: this.levelsCleared },
      { label: TEXT.gathered, value: this.gathered },
      { label: TEXT.trapped, value: this.trapped },
    ];
  }
}
