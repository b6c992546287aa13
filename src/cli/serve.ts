import { closeSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { Command } from 'commander';
import { keepHeapSmall } from '../server/heap.ts';
import type { ArcadeOptions } from '../server/options.ts';
import { gatherOptions } from './configuration.ts';

const EVERY_ADDRESS = ['0.0.0.0', '::'];
/** A terminal that is closed sends SIGHUP, and Ctrl+Break on Windows sends SIGBREAK. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];
const LOOPBACK = /^(127\.|\[::1\]$|localhost$)/;

/** Where the arcade is, and how others can reach it. */
function greeting(url: string, { host, trustProxy }: ArcadeOptions): string {
  const lines = [`Coinop is open at ${url}`];
  if (host && EVERY_ADDRESS.includes(host)) {
    for (const { family, internal, address } of Object.values(networkInterfaces()).flatMap(
      (list) => list ?? [],
    )) {
      if (family === 'IPv4' && !internal)
        lines.push(`On your network: ${Object.assign(new URL(url), { hostname: address })}`);
    }
  } else if (!trustProxy?.length && LOOPBACK.test(new URL(url).hostname)) {
    lines.push('Only this computer can reach it. To open it to your network, add --host 0.0.0.0');
    if (process.env.npm_lifecycle_event === 'start') lines.push('  like this: npm start -- --host 0.0.0.0');
  }
  return lines.join('\n');
}

function exitWith(error: Error): never {
  console.error(error.message);
  process.exit(1);
}

function exitAfter(signal: string): never {
  // As it exits, Node restores the terminal's modes, and aborts if that has gone. It skips what is closed.
  if (signal === 'SIGHUP') for (const descriptor of [0, 1, 2]) closeSync(descriptor);
  process.exit(0);
}

async function serve(flags: Record<string, string>): Promise<void> {
  const options = gatherOptions(flags, process.env);
  keepHeapSmall();
  const { createArcade } = await import('../server/arcade.ts');
  const arcade = createArcade(options);
  const url = await arcade.listen();
  // Once the terminal or the pipe has gone, each line of the log fails, and that must not end the process unsaved.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
  let closing = false;
  // Under npm a Ctrl+C arrives twice, and the second must not cut the saving short.
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      if (!closing) void arcade.close().then(() => exitAfter(signal), exitWith);
      closing = true;
    });
  }
  console.log(greeting(url, options));
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('run the arcade')
    .option('--port <number>', 'the port to listen on (default: 8080)')
    .option(
      '--host <address>',
      'the address to listen on; 0.0.0.0 opens it to your network (default: 127.0.0.1)',
    )
    .option('--data <dir>', 'where the database is kept (default: data)')
    .option('--games <dir>', 'a folder of your own games, served beside the built-in ones')
    .option('--assets <dir>', 'files that replace the logo, favicon, theme, icons, sounds and music')
    .option('--base-path <path>', 'serve everything under a path, such as /arcade/')
    .option('--config <file>', 'a JSON file of settings')
    .addHelpText(
      'after',
      '\nFlags come before environment variables, and those before the config file.\n' +
        'For PostgreSQL set DATABASE_URL; for a cluster, also REDIS_URL and PUBLIC_ADDRESS. See docs/hosts/hosting.md.',
    )
    .action(serve);
}
