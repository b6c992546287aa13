// A maker may drive a built-in class from a loop of their own, with nothing of the kit in between.
import { expect, it } from 'vitest';
import type { Renderer } from '../engine/drawing.ts';
import { toFrame } from '../engine/input.ts';
import { hashState } from '../engine/state.ts';
import { type Text, translate } from '../engine/text.ts';
import { type ArcadeGame, type ArcadeGameClass, playsSolo } from '../kinds/arcade/contract.ts';
import { Runner } from '../kinds/arcade/runner.ts';
import { randomPlayer } from '../testing/kinds/realtime/random-player.ts';

const SEED = 1234;
const TICKS = 300;
const MODULES = import.meta.glob<ArcadeGameClass>(
  ['./**/index.ts', '!./index.ts', '!**/levels/*', '!./skirmish/**'],
  {
    import: 'default',
    eager: true,
  },
);

/** A key's name beside a label that says the same, such as `Undo: Undo`. */
const STAMMER = /(\p{L}{3,}(?: \p{L}+)*)[\]:][ :]*\[?\1(?!\p{L})/iu;

/** The words that a game draws for a player with a touch screen, whose buttons are named by their labels. */
function textsOnTouch(Game: ArcadeGameClass, game: ArcadeGame): string[] {
  const language = 'es';
  const texts: string[] = [];
  const text = (words: Text | number) => typeof words !== 'number' && texts.push(translate(words, language));
  const r = new Proxy({}, { get: (_, name) => (name === 'text' ? text : () => 0) }) as Renderer;
  const keyName = (bit: number) => {
    const button = Game.controls?.buttons?.find((other) => other.bit === bit);
    return translate(button?.icon ?? button?.label ?? '', language);
  };
  game.render(r, { language, blend: 0, portrait: false, reducedMotion: false, targetName: '', keyName });
  return texts;
}

it.each(
  Object.values(MODULES)
    .filter(playsSolo)
    .map((Game) => [Game.id, Game] as const),
)(
  '%s needs no options, tells only of the latest tick, names no button twice, and stands still once it is over',
  (_, Game) => {
    const game = new Game(SEED, '', {});
    const runner = new Runner(Game, { seed: SEED });
    const player = randomPlayer(Game, SEED);
    // A sound made by the constructor belongs to no tick.
    runner.game.events.length = 0;
    const told = { alone: [] as string[], byRunner: [] as string[] };
    while (runner.tick < TICKS && !game.over) {
      const frame = toFrame(player());
      game.update(frame.mask, frame.axes);
      runner.step(frame);
      told.alone.push(`${game.score} ${game.events}`);
      told.byRunner.push(`${runner.game.score} ${runner.events}`);
    }
    expect(told.alone).toEqual(told.byRunner);

    expect(textsOnTouch(Game, game).filter((text) => STAMMER.test(text))).toEqual([]);

    game.over = true;
    const last = hashState(game);
    game.update(toFrame(player()).mask);
    expect([hashState(game), game.events]).toEqual([last, []]);
  },
);
