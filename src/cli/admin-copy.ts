import { Command } from 'commander';
import { gatherOptions } from './configuration.ts';

async function copy(url: string | undefined, _flags: object, command: Command): Promise<void> {
  const { parseSettings } = await import('../server/settings.ts');
  const { copyArcade } = await import('../server/store/backups.ts');
  const options = gatherOptions(command.optsWithGlobals(), process.env);
  const { data, databaseUrl } = parseSettings({
    data: options.data,
    databaseUrl: url ?? options.databaseUrl,
  });
  if (!databaseUrl) throw new Error('Name the PostgreSQL database to copy into, or set DATABASE_URL.');
  await copyArcade(data, databaseUrl);
  console.log(`Copied the arcade in ${data}. Start it with DATABASE_URL set, and it will use the copy.`);
}

export function copyCommand(): Command {
  return new Command('copy')
    .description('copy the SQLite arcade in --data into an empty PostgreSQL database; stop the arcade first')
    .argument('[url]', 'such as postgres://user:password@host/coinop (default: DATABASE_URL)')
    .action(copy);
}
