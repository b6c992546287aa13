import { A, type ControlsSpec, type Options, type Renderer, type Text, type View } from 'coinop';
import { DIRECTION_BUTTONS, drawFight, FIGHT_OPTIONS, type FightRules, fightOf } from 'coinop/kit';
import { diggerBot } from './bot.ts';
import { drawPatrol, SIZE } from './draw.ts';
import { Patrol } from './patrol.ts';
import { HELP, TEXT } from './words.ts';

const FIGHT: FightRules = { trouble: { en: 'ANT', es: 'HORMIGA', ja: 'アリ' }, points: 1100 };

/** Tunnelling: a mouse chef rids twelve layer cakes of pests, with a piping bag and falling gumballs. */
export default class Digger extends Patrol {
  static readonly id = 'digger';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'maze';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['dig dug', 'mr. do', 'excavar', 'ディグダグ', '穴掘り'];
  static readonly medals = [9300, 15_000, 38_000];
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...DIRECTION_BUTTONS, { bit: A, label: TEXT.pump }] };
  static readonly help = HELP;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Digger, level: number): () => number {
    return diggerBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawPatrol(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: TEXT.cakes, value: this.levelsCleared },
      { label: TEXT.popped, value: this.popped },
      { label: TEXT.crushed, value: this.crushed },
    ];
  }
}
