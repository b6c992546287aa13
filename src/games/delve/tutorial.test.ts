import { directionTo, dx, dy, findPath } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { toFrame } from '../../engine/input.ts';
import { translate } from '../../engine/text.ts';
import { DOWN, type Json, LEFT, type Renderer, RIGHT, UP, type View, verifyRun } from '../../index.ts';
import { Runner } from '../../kinds/arcade/runner.ts';
import { playBot } from '../../testing/kinds/arcade/play-bot.ts';
import { watch } from '../../testing/watch.ts';
import { DASH, GUIDE, USE } from './controls.ts';
import { drawPanels } from './draw-panels.ts';
import Delve from './index.ts';

const KEYS: Record<number, string> = { [USE]: 'Z', [DASH]: 'X' };

/** Someone who knows nothing of the game, reads the screen and does as it says. */
class Newcomer {
  readonly runner: Runner;
  readonly game: Delve;
  readonly headings: string[] = [];

  constructor(seed: number, memory?: Json) {
    this.runner = new Runner(Delve, { seed, opts: { memory } });
    this.game = this.runner.game as Delve;
  }

  /** The tutorial's heading and words, which are drawn last. */
  read() {
    // Drawing the cave too would make up most of these tests' time.
    const render = (r: Renderer, view: View) => drawPanels(r, view, this.game);
    const panels = { score: 0, over: false, events: [], update: () => {}, render };
    const words = watch(panels, { keyName: (bit) => KEYS[bit] ?? '?' }).map((text) => translate(text, 'en'));
    const at = words.findIndex((text) => /^[A-Z]+ \d\/\d$/.test(text));
    return at < 0 ? undefined : { heading: words[at], text: words[at + 2] };
  }

  press(mask: number) {
    this.runner.step(toFrame(mask));
    this.runner.step(toFrame(0));
  }

  lean(direction: number) {
    for (let tick = 0; tick < 4; tick++) {
      this.runner.step(toFrame({ mask: 0, axes: [dx(direction) * 16, dy(direction) * 16] }));
    }
  }

  headFor(isGoal: (cell: number) => boolean) {
    const { cave, cell } = this.game;
    const path = findPath(cave, cell, isGoal, (next) => ['open', 'soil'].includes(cave.ground[next]));
    this.lean(path?.[0] ?? 0);
  }

  choose(row: number, column: number, button: number) {
    const { shop } = this.game;
    const grid = { width: 3, height: 6 };
    this.press(directionTo(grid, (shop?.row ?? 0) * 3 + (shop?.column ?? 0), row * 3 + column) || button);
  }

  obey(text: string) {
    const { cave, inCamp } = this.game;
    const named = /\bZ\b/.test(text) ? USE : /\bX\b/.test(text) ? DASH : 0;
    if (text.startsWith('Walk')) this.lean(LEFT);
    else if (text.startsWith('Push against the ground')) this.lean(DOWN);
    else if (text.startsWith('Dig out')) this.headFor((cell) => cave.loot[cell] === 'copper');
    else if (text.startsWith('Go back up') && !inCamp) this.lean(UP);
    else if (text.includes('on SELL')) this.choose(0, 0, named);
    else if (text.includes('iron pick')) this.choose(1, 0, named);
    else if (text.includes('LEAVE')) this.choose(0, 1, USE);
    else if (text.startsWith('Below camp') && inCamp) this.lean(DOWN);
    else if (text.startsWith('Reach the next camp')) this.headFor((cell) => cave.stratumOf(cell) === 1);
    else this.press(named);
  }

  follow() {
    for (let lesson = this.read(); lesson && !this.game.over; lesson = this.read()) {
      if (!this.headings.includes(lesson.heading)) this.headings.push(lesson.heading);
      this.obey(lesson.text);
    }
  }
}

describe('the tutorial', () => {
  it.each([1, 2, 3, 4, 5])('leads a new player to mine, sell, buy and equip, on seed %i', (seed) => {
    const player = new Newcomer(seed);
    player.follow();
    const chapters = ['DIGGING', 'TRADING', 'DANGER'];
    expect(player.headings).toEqual(chapters.flatMap((name) => [1, 2, 3].map((at) => `${name} ${at}/3`)));
    expect(player.game.tally).toMatchObject({ sold: 1, bought: 1, equipped: 1, dashed: 1, used: 1 });
    expect([player.game.outfit.grade('pick'), player.game.level, player.game.over]).toEqual([1, 2, false]);
    expect(new Newcomer(seed, player.game.remember()).read()).toBeUndefined();
  });

  it.each([3, 4, 5, 7])('can be finished from step %i in a new run, with nothing in hand', (i) => {
    const player = new Newcomer(1, { i });
    player.follow();
    expect([player.game.remember(), player.game.over]).toEqual([{ i: 9, off: false }, false]);
  });

  it('leads a player out of a shop that they opened too soon', () => {
    const player = new Newcomer(1);
    player.press(USE);
    player.follow();
    expect([player.game.outfit.grade('pick'), player.game.over]).toEqual([1, false]);
  });

  it('can be skipped, stays skipped, and starts again on request', () => {
    const player = new Newcomer(1);
    player.press(GUIDE);
    player.lean(RIGHT);
    expect([player.read(), player.game.remember()]).toEqual([undefined, { i: 0, off: true }]);
    const returning = new Newcomer(2, player.game.remember());
    expect(returning.read()).toBeUndefined();
    returning.press(GUIDE);
    expect(returning.read()?.heading).toBe('DIGGING 1/3');
  });

  it('stays out of a race', () => {
    expect(new Runner(Delve, {}, 0, 2).game.remember?.()).toEqual({ i: 0, off: true });
  });

  it('never changes a result, whatever the memory holds', () => {
    const { inputs, ...result } = playBot(Delve, { seed: 3 }, { ticks: 900 });
    const memories: Json[] = [null, 7, 'x', [], { i: -1 }, { i: 2.5 }, { i: '3' }, { i: 1e300 }, { off: 1 }];
    for (const memory of [...memories, { i: 4 }, { i: 8, off: true }, { i: 1, score: 999, oil: 0 }]) {
      expect(verifyRun(Delve, inputs, { seed: 3, opts: { memory } })).toEqual(result);
      expect(new Delve(3, '', { memory }).remember()).toEqual({
        i: expect.toSatisfy((i: number) => Number.isInteger(i) && i >= 0 && i <= 9),
        off: expect.any(Boolean),
      });
    }
  });
});
