import { existsSync } from 'node:fs';
import { Command } from 'commander';
import type { Store } from '../server/store/store.ts';
import { copyCommand } from './admin-copy.ts';
import { gatherOptions } from './configuration.ts';

type Moderation = typeof import('../server/moderation.ts');

const PLAYER_HELP = '\nA <player> is an id, the id of one of their runs, or a name that only one player has.';

/** Where `coinop serve` would keep its data, given the same flags and environment. */
async function whereIs(admin: Command): Promise<{ location: string; file: string; exists: boolean }> {
  const { parseSettings } = await import('../server/settings.ts');
  const { sqliteFile } = await import('../server/store/database.ts');
  const options = gatherOptions(admin.opts(), process.env);
  const { data, databaseUrl } = parseSettings({ data: options.data, databaseUrl: options.databaseUrl });
  const file = sqliteFile(data);
  return { location: databaseUrl ?? data, file, exists: databaseUrl !== undefined || existsSync(file) };
}

/** Opening a database would make it, and a mistyped folder must not pass for an empty arcade. */
async function existingDatabase(admin: Command): Promise<string> {
  const { location, file, exists } = await whereIs(admin);
  if (!exists)
    throw new Error(`There is no database ${file}. Name its folder with --data, or set DATABASE_URL.`);
  return location;
}

async function moderate(
  admin: Command,
  act: (can: Moderation, store: Store) => Promise<string[]>,
): Promise<void> {
  const { openStore } = await import('../server/store/store.ts');
  const store = await openStore(await existingDatabase(admin));
  try {
    console.log((await act(await import('../server/moderation.ts'), store)).join('\n'));
  } finally {
    await store.close();
  }
}

async function backUp(admin: Command, file: string): Promise<void> {
  const backups = await import('../server/store/backups.ts');
  await backups.backUp(await existingDatabase(admin), file);
  console.log(`Backed up to ${file}`);
}

async function restore(admin: Command, backup: string): Promise<void> {
  const backups = await import('../server/store/backups.ts');
  const { location, file } = await whereIs(admin);
  const aside = `${file}.replaced-${new Date().toISOString().replace(/\W/g, '')}`;
  await backups.restore(location, backup, aside);
  console.log(`Restored ${backup}`);
  if (existsSync(aside)) console.log(`What it replaced is kept as ${aside}`);
}

export function adminCommand(): Command {
  const admin = new Command('admin')
    .description('look after players, scores and backups')
    .option('--data <dir>', 'where the database is kept (default: data); DATABASE_URL comes before it')
    .option('--config <file>', 'a JSON file of settings')
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('afterAll', PLAYER_HELP);
  admin
    .command('find <text>')
    .description('list the players whose name contains some text')
    .action((text) => moderate(admin, (can, store) => can.findPlayers(store, text)));
  admin
    .command('runs <player>')
    .description("list a player's latest runs")
    .action((player) => moderate(admin, (can, store) => can.listRuns(store, player)));
  admin
    .command('remove <run>')
    .description('remove a score and its replay for good, given its id or its link')
    .action((run) => moderate(admin, (can, store) => can.removeScore(store, run)));
  admin
    .command('rename <player> <name>')
    .description('replace a name on every board, replay and match')
    .action((player, name) => moderate(admin, (can, store) => can.renamePlayer(store, player, name)));
  admin
    .command('ban <player>')
    .description('take a player off the boards, and refuse them tickets and rooms')
    .action((player) => moderate(admin, (can, store) => can.setBanned(store, player, true)));
  admin
    .command('unban <player>')
    .description('lift a ban, and put their scores back')
    .action((player) => moderate(admin, (can, store) => can.setBanned(store, player, false)));
  admin
    .command('backup <file>')
    .description('copy the database to one file, while the arcade runs')
    .action((file) => backUp(admin, file));
  admin
    .command('restore <file>')
    .description('replace the database with a backup; stop the arcade first')
    .action((file) => restore(admin, file));
  admin.addCommand(copyCommand().copyInheritedSettings(admin));
  return admin;
}
