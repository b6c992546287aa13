import { A, type ControlsSpec, type Options, type Renderer, type Text, type View } from 'coinop';
import { drawFight, FIGHT_OPTIONS, type FightRules, fightOf, SIDEWAYS_BUTTONS } from 'coinop/kit';
import { descentBot } from './bot.ts';
import { drawPlunge } from './draw.ts';
import { SIZE } from './field.ts';
import { Plunge } from './plunge.ts';
import { HELP, TEXT } from './words.ts';

const FIGHT: FightRules = {
  trouble: { en: 'FAST SPIKES', es: 'PINCHOS', ja: 'トゲ加速' },
  points: 620,
  tickRate: 60,
};

/** A duckling with an umbrella drops down a well whose ledges rise towards a ceiling of spikes. */
export default class Descent extends Plunge {
  static readonly id = 'descent';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = [
    'falldown',
    'downwell',
    'ns-shaft',
    'platformer',
    'plataformas',
    'caída',
    '落下',
    'ダウンウェル',
  ];
  static readonly medals = [6000, 9400, 13_000];
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = {
    buttons: [...SIDEWAYS_BUTTONS, { bit: A, label: TEXT.umbrella }],
  };
  static readonly help = HELP;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Descent, level: number): () => number {
    return descentBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawPlunge(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: TEXT.floors, value: this.floor },
      { label: TEXT.longestDrop, value: this.longestDrop },
      { label: TEXT.gems, value: this.gems },
    ];
  }
}
