// Prints the medals that each game's bots would set, beside those that it has.
import { Command } from 'commander';
import { botMedian, friendly, MEDAL_LEVELS } from '../src/games/fixtures/bot-medals.ts';
import { GAME_IDS } from '../src/games/index.ts';
import { targetsOf } from '../src/kinds/arcade/medals.ts';
import { loadArcadeGames } from './load-game.ts';

const program = new Command('npx tsx scripts/medals.ts')
  .description('Prints, for each mode, the medians of the bots of level 1, 3 and 5, and medals to match.')
  .argument('[id...]', 'the games (default: all)')
  .option('--seeds <count>', 'how many runs each bot plays', '15')
  .parse();

const seeds = Number(program.opts().seeds);
if (!Number.isInteger(seeds) || seeds < 1) program.error('--seeds must be a whole number from 1.');

const ids = program.args.length > 0 ? program.args : GAME_IDS;
for (const Game of await loadArcadeGames(ids).catch((error) => program.error(error.message))) {
  for (const mode of Game.modes ?? [undefined]) {
    const medians = MEDAL_LEVELS.map((level) => botMedian(Game, mode, level, seeds));
    const medals = friendly(Game, mode, medians);
    const [bronze, silver, gold] = mode?.rank === 'ticks' ? medals.toReversed() : medals;
    const isOrdered = bronze > 0 && bronze < silver && silver < gold && Number.isFinite(gold);
    const present = targetsOf(Game).find((targets) => targets.mode === (mode?.id ?? ''))?.figures ?? [];
    const cells = [
      `${Game.id} ${mode?.id ?? ''}`,
      `bots ${medians.join(', ')}`,
      `medals [${medals.join(', ')}]`,
      `has [${present.join(', ')}]`,
      isOrdered ? '' : 'out of order',
    ];
    console.log(
      cells
        .map((cell, at) => cell.padEnd(at === 0 ? 20 : 32))
        .join(' ')
        .trimEnd(),
    );
  }
}
