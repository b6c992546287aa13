import { Command, InvalidArgumentError } from 'commander';
import { gamesFolder } from '../testing/check/project.ts';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

async function dev(path: string | undefined, { port }: { port?: number }): Promise<void> {
  const { openWorkbench } = await import('./dev-server.ts');
  const url = await openWorkbench(path ?? gamesFolder('.'), port);
  console.log(`The workbench is open at ${url}\nSave a file, and your run is replayed on the new code.`);
}

export function devCommand(): Command {
  return new Command('dev')
    .description('play a game as you write it, with rewind, its state in view, and lag')
    .argument('[path]', 'a game, or a folder of games (default: those of this project)')
    .option('--port <number>', 'the port to listen on (default: 8090, or any free one)', parsePort)
    .action(dev);
}
