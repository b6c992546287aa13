// Measures games' bots: level 5 should clearly beat level 1, and both should beat random input.
import { Command } from 'commander';
import { ladderOf } from '../src/games/fixtures/ladder.ts';
import { GAME_IDS } from '../src/games/index.ts';
import { type ArcadeGameClass, maxTicksOf, tickRateOf } from '../src/kinds/arcade/contract.ts';
import { type RunResult, verifyRun } from '../src/kinds/arcade/verify.ts';
import { clockText } from '../src/kit/hud.ts';
import { playBot } from '../src/testing/kinds/arcade/play-bot.ts';
import { randomPlayer } from '../src/testing/kinds/realtime/random-player.ts';
import { loadArcadeGames, loadWorldGames } from './load-game.ts';

const COLUMN_WIDTH = 18;

const program = new Command('npx tsx scripts/bots.ts')
  .description(
    'Prints the mean score and length of a run for random input and for bots of level 1 and 5. For a world, prints the total scores of each level and the next.',
  )
  .argument('[id...]', 'the games (default: all)')
  .option('--seeds <count>', 'how many runs to average', '10')
  .option('--minutes <minutes>', "stop each run here (default: the game's own limit)")
  .parse();

function positive(flag: string): number {
  const value = Number(program.opts()[flag]);
  return value > 0 && Number.isFinite(value) ? value : program.error(`--${flag} must be a number above 0.`);
}

const seeds = Array.from({ length: Math.ceil(positive('seeds')) }, (_, index) => index + 1);
const minutes = program.opts().minutes === undefined ? undefined : positive('minutes');

/** Level 0 is random input. */
function play(Game: ArcadeGameClass, level: number, seed: number): RunResult {
  const ticks = minutes ? minutes * 60 * tickRateOf(Game) : maxTicksOf(Game);
  if (level > 0) return playBot(Game, { seed }, { level, ticks });
  const player = randomPlayer(Game, seed);
  return verifyRun(Game, Array.from({ length: ticks }, player), { seed });
}

function meanOf(runs: readonly RunResult[], field: 'score' | 'ticks'): number {
  return runs.reduce((sum, run) => sum + run[field], 0) / runs.length;
}

function printRow(name: string, cells: readonly string[], note: string = ''): void {
  console.log(
    `${name.padEnd(10)}${cells.map((cell) => cell.padStart(COLUMN_WIDTH)).join('')}  ${note}`.trimEnd(),
  );
}

const ids = program.args.length > 0 ? program.args : GAME_IDS;
const games = await loadArcadeGames(ids).catch((error) => program.error(error.message));
if (games.length > 0) printRow('game', ['random', 'level 1', 'level 5']);
for (const Game of games) {
  const players = [0, 1, 5].map((level) => seeds.map((seed) => play(Game, level, seed)));
  const [random, weakest, strongest] = players.map((runs) => meanOf(runs, 'score'));
  const cells = players.map(
    (runs) => `${Math.round(meanOf(runs, 'score'))} in ${clockText(meanOf(runs, 'ticks'), tickRateOf(Game))}`,
  );
  printRow(Game.id, cells, random < weakest && weakest < strongest ? '' : 'out of order');
}

const worlds = await loadWorldGames(ids);
if (worlds.length > 0) printRow('world', ['1 against 2', '2 against 3', '3 against 4', '4 against 5']);
for (const Game of worlds) {
  const rungs = [1, 2, 3, 4].map((level) => ladderOf(Game, [level, level + 1], seeds.length));
  const cells = rungs.map((totals) => totals.join(' to '));
  printRow(Game.id, cells, rungs.every(([lower, higher]) => lower < higher) ? '' : 'out of order');
}
