// How well Blocks' bots play. The runs are the same on every machine, but for the time to think.
//   npx tsx bench/blocks-bots.ts
import { playMatch } from '../src/games/blocks/fixtures/match.ts';
import { BASELINE_LEVEL, duelBaseline, stackAlone } from '../src/games/blocks/fixtures/trials.ts';
import type Blocks from '../src/games/blocks/index.ts';
import { TICK_RATE } from '../src/games/blocks/timing.ts';

const PIECES = 1000;

const seeds = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
const total = (games: Blocks[], read: (game: Blocks) => number): number =>
  games.reduce((sum, game) => sum + read(game), 0);
const piecesIn = (games: Blocks[]): number => total(games, ({ tally }) => tally.pieces);
const paceOf = (games: Blocks[]): string =>
  ((piecesIn(games) * TICK_RATE) / total(games, ({ ticks }) => ticks)).toFixed(2);

function alone(level: number): object {
  const began = process.cpuUsage();
  const games = seeds(10).map((seed) => stackAlone(level, seed, PIECES));
  const { user, system } = process.cpuUsage(began);
  const rates = games.map(({ tally }) => tally.attack / tally.pieces);
  const winsUnder = (rules: string): number =>
    seeds(20).filter((seed) => playMatch([level - 1, level], seed, { rules }).seats[1].place === 1).length;
  return {
    level: level === BASELINE_LEVEL ? 'baseline' : level,
    'pieces/s': paceOf(games),
    'attack/piece': (total(games, ({ tally }) => tally.attack) / piecesIn(games)).toFixed(2),
    worst: Math.min(...rates).toFixed(2),
    'lasts, of 10': games.filter(({ over }) => !over).length,
    'CPU ms/piece': ((user + system) / 1000 / piecesIn(games)).toFixed(2),
    'beats level below, of 20':
      level > 1 && level < BASELINE_LEVEL ? ['party', 'league'].map(winsUnder).join(' / ') : '',
  };
}

console.table([1, 2, 3, 4, 5, BASELINE_LEVEL].map(alone));
for (const opts of [{ rules: 'league' }, { rules: 'party', items: false }, { rules: 'party' }]) {
  const duels = seeds(100).map((seed) => duelBaseline(seed, opts));
  const [own, other] = [0, 1].map((side) => paceOf(duels.map(({ games }) => games[side])));
  const wins = duels.filter(({ won }) => won).length;
  console.log(
    `${JSON.stringify(opts)}: level 5 beats the baseline in ${wins} of 100, at ${own} and ${other} pieces a second`,
  );
}
