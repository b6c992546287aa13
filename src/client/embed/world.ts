import { checkBotLevel } from '../../engine/bot-levels.ts';
import type { Options } from '../../engine/options.ts';
import { MOST_AT_SCREEN } from '../../engine/stations.ts';
import { translate } from '../../engine/text.ts';
import { playedByBots } from '../../kinds/world/as-arcade.ts';
import type { WorldGameClass } from '../../kinds/world/contract.ts';
import { ScreenMatch } from '../screen-match.ts';
import { randomSeed } from '../seed.ts';
import type { Embeddable } from './embedded.ts';
import { EMBED_WORDS as WORDS } from './words.ts';

/** What an embedded world's matches start from. With no `seed`, each gets a new one. */
export interface WorldMountSetup {
  readonly seed?: number;
  readonly opts?: Options;
  /** People and bots together. Default: four where the game allows, and no bots in one that is played `together`. */
  readonly seats?: number;
  /** Of the bots, from 1 to 5. Default 2. */
  readonly level?: number;
  /** Such as `'es'`. Default: the page's language, else the browser's. */
  readonly language?: string;
  /** Told of each match that ends, by seat. The people have the first seats. */
  onEnd?(result: { scores: number[]; places: number[]; won?: boolean }): void;
}

export function embeddableWorld(World: WorldGameClass, given: WorldMountSetup): Embeddable<ScreenMatch> {
  const { opts, seats, level } = given;
  if (level !== undefined) checkBotLevel(level);
  return {
    Game: playedByBots(World),
    mostPeople: Math.min(MOST_AT_SCREEN, World.seats[1]),
    start: (input, people) =>
      new ScreenMatch(World, { seed: given.seed ?? randomSeed(), opts, people, seats, level }, input),
    ending(match, language): [string, string] {
      const ranking = match.standings();
      const won = ranking[0].won ?? ranking.every(({ place, bot }) => place > 1 || !bot);
      const lines = ranking.map(({ place, name, score }) => `${place}. ${name}: ${score}`);
      return [translate(won ? WORDS.youWin : WORDS.gameOver, language), lines.join('\n')];
    },
    report(match): void {
      const results = match.results();
      const [scores, places] = [results.map(({ score = 0 }) => score), results.map(({ place }) => place)];
      given.onEnd?.({ scores, places, won: results[0].won });
    },
  };
}
