import { A, type ControlsSpec, type Options, type Renderer, type Text, type View } from 'coinop';
import { drawFight, FIGHT_OPTIONS, type FightRules, fightOf, SIDEWAYS_BUTTONS } from 'coinop/kit';
import { bubblesBot } from './bot.ts';
import { drawTower } from './draw.ts';
import { MAPS, SIZE } from './room.ts';
import { Tower } from './tower.ts';
import { PRIZES, TEXT } from './words.ts';

const FIGHT: FightRules = {
  trouble: { en: 'BUBBLE', es: 'BURBUJA', ja: 'バブル' },
  points: 1600,
  tickRate: 60,
};

/** A harpoon game: a young witch clears her tower of bubbles that bounce and split. */
export default class Bubbles extends Tower {
  static readonly id = 'bubbles';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['pang', 'buster bros', 'bubble trouble', 'bolas', 'パン', 'ポンピングワールド'];
  // Bronze is above the level 1 bot, whom tapping Fire can match by luck.
  static readonly medals = [7000, 88_000, 200_000];
  static readonly version = 2;
  static readonly tickRate = 60;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...SIDEWAYS_BUTTONS, { bit: A, label: TEXT.fire }] };
  static readonly help = Object.values(PRIZES);
  static readonly assets = { maps: MAPS };

  constructor(seed: number, mapText: string = '', opts: Options = {}) {
    super(seed, mapText);
    this.fight = fightOf(FIGHT, seed, opts);
  }

  static bot(game: Bubbles, level: number): () => number {
    return bubblesBot(game, level);
  }

  render(r: Renderer, view: View): void {
    drawTower(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: TEXT.rooms, value: this.level - 1 },
      { label: TEXT.popped, value: this.popped },
      { label: TEXT.closeCalls, value: this.closeCalls },
    ];
  }
}
