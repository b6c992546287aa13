import type { GuideState, Input, Json, Options, Renderer, Text, View } from 'coinop';
import { drawFight, FIGHT_OPTIONS, type FightRules, fightOf } from 'coinop/kit';
import { delveBot } from './bot.ts';
import { CONTROLS, GUIDE } from './controls.ts';
import { drawCave, PORTRAIT_SIZE, SIZE } from './draw-cave.ts';
import { betweenPanels, drawPanels } from './draw-panels.ts';
import { Expedition } from './expedition.ts';
import lamplight from './lamplight.svg';
import { recall, tutorialOf } from './tutorial.ts';
import { HAZARD_WORDS, SUPPLY_WORDS, TEXT } from './words.ts';

const FIGHT: FightRules = { trouble: { en: 'DRAUGHT', es: 'CORRIENTE', ja: 'すきま風' }, points: 430 };

/** A mining adventure: dig through five strata by lamplight, trading ore for gear on the way. */
export default class Delve extends Expedition {
  static readonly id = 'delve';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'adventure';
  static readonly options = FIGHT_OPTIONS;
  static readonly matchMinutes = 5;
  static readonly keywords = [
    'mining',
    'miner',
    'motherload',
    'roguelike',
    'minería',
    'excavar',
    '採掘',
    '穴掘り',
  ];
  static readonly medals = [3000, 29_000, 31_000];
  static readonly size = SIZE;
  static readonly portraitSize = PORTRAIT_SIZE;
  static readonly controls = CONTROLS;
  static readonly assets = { images: { lamplight } };
  static readonly help = [...Object.values(SUPPLY_WORDS), ...HAZARD_WORDS];

  guide: GuideState;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super(seed);
    this.fight = fightOf(FIGHT, seed, opts);
    this.guide = recall(opts.memory);
    // A race is no time for lessons, unless the player asks for them.
    if (Number(opts.seats) > 1) tutorialOf(this).skip();
  }

  static bot(game: Delve, level: number): () => Input {
    return delveBot(game, level);
  }

  protected override step(mask: number, axes?: readonly number[]): void {
    const toggled = mask & ~this.presses.held & GUIDE;
    super.step(mask, axes);
    const tutorial = tutorialOf(this);
    if (tutorial.step?.end && (toggled || this.camp > 0)) tutorial.finish();
    else if (toggled && tutorial.active()) tutorial.skip();
    else if (toggled) this.guide = recall(null);
    if (tutorial.tick(this).length > 0) this.events.push('tick');
  }

  render(r: Renderer, view: View): void {
    drawCave(r, view, this, betweenPanels(view, this));
    drawPanels(r, view, this);
    drawFight(r, this.fight, SIZE[0]);
  }

  /** Rivals have no use for this player's tutorial. */
  renderMini(r: Renderer, view: View): void {
    drawCave(r, view, this);
  }

  remember(): Json {
    return { ...this.guide };
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: TEXT.deepest, value: this.depth },
      { label: TEXT.mined, value: this.tally.mined },
    ];
  }
}
