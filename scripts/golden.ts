// Writes or refreshes games' golden replays, which src/games/games.test.ts holds them to.
import { mkdir, writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { GAME_IDS } from '../src/games/index.ts';
import { recordGolden } from '../src/testing/golden.ts';
import { loadArcadeGames } from './load-game.ts';

const FOLDER = 'src/games/fixtures';

const program = new Command('npx tsx scripts/golden.ts')
  .description(`Records a bot's run as ${FOLDER}/<id>.json.`)
  .argument('[id...]', 'the games')
  .option('--all', 'every arcade game')
  .parse();
const ids = program.opts().all ? GAME_IDS : program.args;
if (ids.length === 0) program.error('Name a game, or pass --all.');

await mkdir(FOLDER, { recursive: true });
for (const Game of await loadArcadeGames(ids).catch((error) => program.error(error.message))) {
  const golden = recordGolden(Game);
  const fields = Object.entries(golden).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  await writeFile(`${FOLDER}/${Game.id}.json`, `{\n${fields.join(',\n')}\n}\n`);
  console.log(`${FOLDER}/${Game.id}.json: ${golden.result.ticks} ticks, score ${golden.result.score}`);
}
