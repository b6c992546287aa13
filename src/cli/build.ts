import { Command } from 'commander';
import type { StaticSite } from './build-site.ts';

async function build(path: string | undefined, flags: Omit<StaticSite, 'path'>): Promise<void> {
  const { buildSite } = await import('./build-site.ts');
  const { built, needServer, zip } = await buildSite({ ...flags, path });
  if (needServer.length > 0)
    console.log(`Left out, since table games need a server: ${needServer.join(', ')}`);
  console.log(
    `Built ${built.join(', ')} into ${flags.out}. Copy that folder to any web host, under any path.`,
  );
  if (zip) console.log(`Packed it as ${zip}. On itch.io, upload that as an HTML project.`);
}

export function buildCommand(): Command {
  return new Command('build')
    .description('write a game, or a hall of several, as files for any web host')
    .argument('[path]', 'a game, or a folder of games (default: those of this project)')
    .option('--out <dir>', 'the folder to write', 'dist')
    .option('--zip', 'also pack it as one file, ready for itch.io')
    .option('--hall', 'put even a single game in the hall, and not on a page of its own')
    .option('--built-in', 'add the built-in games; with no path, only those')
    .option('--assets <dir>', 'files that replace the logo, favicon, theme, icons, sounds and music')
    .action(build);
}
