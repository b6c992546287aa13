import { relative } from 'node:path';
import { Command } from 'commander';
import type { Report } from '../testing/check/check-games.ts';
import type { Finding } from '../testing/check/finding.ts';
import type { CheckSettings } from '../testing/check/job.ts';
import { gamesFolder } from '../testing/check/project.ts';

function shown(path: string): string {
  const near = relative('.', path) || '.';
  return near.startsWith('..') ? path : near;
}

function describeFinding({ kind, message, fix, place }: Finding): string {
  const where = place ? `${shown(place.file)}:${place.line}:${place.column} ` : '';
  return `  ${where}[${kind}] ${message}\n    Fix: ${fix}`;
}

function print({ entry, id, findings, remarks }: Report): void {
  const name = id === undefined ? shown(entry) : `${id} (${shown(entry)})`;
  if (findings.length > 0) console.error([`FAIL ${name}`, ...findings.map(describeFinding)].join('\n'));
  else console.log([`ok   ${name}`, ...remarks.map((remark) => `  ${remark}`)].join('\n'));
}

async function check(given: string[], settings: CheckSettings): Promise<void> {
  const { checkGames } = await import('../testing/check/check-games.ts');
  const paths = given.length > 0 ? given : [gamesFolder('.')];
  let games = 0;
  let failed = 0;
  for await (const report of checkGames(paths, settings)) {
    print(report);
    games++;
    if (report.findings.length > 0) failed++;
  }
  if (games === 0) {
    throw new Error(
      `There is no game in ${paths.map(shown).join(' or ')}. A game is a .ts or .js file with a default export, or a folder with such an index file. To start one: coinop new NAME`,
    );
  }
  const count = games === 1 ? '1 game' : `${games} games`;
  if (failed > 0) throw new Error(`\n${failed} of ${count} failed.`);
  console.log(`\n${count} passed.`);
}

export function checkCommand(): Command {
  return new Command('check')
    .description('find what would stop games from replaying, racing or being ranked')
    .argument('[path...]', 'games, or folders of games (default: those of this project)')
    .option('--record', 'write the golden replay of each game, to which later checks hold its rules')
    .option('--strict', 'also ask for three languages, a bot that scores and a golden replay')
    .option('--thorough', 'play ten times as much')
    .action(check);
}
