import { existsSync } from 'node:fs';
import { Command } from 'commander';
import type { Store } from '../server/store/store.ts';
import { gatherOptions } from './configuration.ts';

type Moderation = typeof import('../server/moderation.ts');

const PLAYER_HELP = '\nA <player> is an id, the id of one of their runs, or a name that only one player has.';

/** Where `coinop serve` would keep its data, given the same flags and environment. */
async function whereIs(
  flags: Record<string, unknown>,
  url?: string,
): Promise<{ data: string; databaseUrl?: string }> {
  const { parseSettings } = await import('../server/settings.ts');
  const { data, databaseUrl } = gatherOptions(flags, process.env);
  return parseSettings({ data, databaseUrl: url ?? databaseUrl });
}

/** Opening a database would make it, and a mistyped folder must not pass for an empty arcade. */
async function existing(location: string): Promise<string> {
  const { isPostgres, sqliteFile } = await import('../server/store/database.ts');
  if (isPostgres(location) || existsSync(sqliteFile(location))) return location;
  throw new Error(`There is no database ${sqliteFile(location)}. Name its folder with --data.`);
}

async function existingDatabase(admin: Command): Promise<string> {
  const { data, databaseUrl } = await whereIs(admin.opts());
  return existing(databaseUrl ?? data);
}

async function moderate(
  admin: Command,
  act: (can: Moderation, store: Store) => Promise<string[]>,
): Promise<void> {
  const { openStore } = await import('../server/store/store.ts');
  const { explained } = await import('../server/store/database.ts');
  const location = await existingDatabase(admin);
  const store = await openStore(location);
  try {
    console.log((await act(await import('../server/moderation.ts'), store)).join('\n'));
  } catch (error) {
    throw explained(location, error);
  } finally {
    await store.close();
  }
}

/** Where a browser finds the site: as the flag or `serverUrl` says, else where the arcade last ran, else where it would. */
async function siteAddress(admin: Command, store: Store, typed: string | undefined): Promise<string> {
  const { parseSettings } = await import('../server/settings.ts');
  const { siteUrl } = await import('../server/http/site-url.ts');
  if (typed !== undefined) {
    if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed))
      throw new Error('--url must be an address such as https://example.org/arcade/');
    const { origin, pathname } = new URL(typed);
    return origin + pathname.replace(/\/*(index\.html)?$/, '/');
  }
  const { serverUrl, host, port, basePath } = gatherOptions(admin.opts(), process.env);
  const settings = parseSettings({ serverUrl, host, port, basePath });
  return settings.serverUrl ?? (await store.choices.read()).address ?? siteUrl(settings);
}

/** Adds to the admin's log what is done to a whole database. That goes ahead even if the log cannot be written. */
async function note(location: string, action: 'backup' | 'restore' | 'copy'): Promise<void> {
  const { openStore } = await import('../server/store/store.ts');
  const { COMMAND_LINE } = await import('../server/store/admin-log.ts');
  await openStore(location)
    .then((store) => store.adminLog.add(COMMAND_LINE, action).finally(() => store.close()))
    .catch(() => console.error("This could not be added to the admin's log."));
}

async function backUp(admin: Command, file: string): Promise<void> {
  const backups = await import('../server/store/backups.ts');
  const location = await existingDatabase(admin);
  // First, so that the backup has its own entry.
  if (!existsSync(file)) await note(location, 'backup');
  await backups.backUp(location, file);
  console.log(`Backed up to ${file}`);
}

async function restore(admin: Command, backup: string): Promise<void> {
  const backups = await import('../server/store/backups.ts');
  const { sqliteFile } = await import('../server/store/database.ts');
  const { data, databaseUrl } = await whereIs(admin.opts());
  const aside = `${sqliteFile(data)}.replaced-${new Date().toISOString().replace(/\W/g, '')}`;
  await backups.restore(databaseUrl ?? data, backup, aside);
  await note(databaseUrl ?? data, 'restore');
  console.log(`Restored ${backup}`);
  if (existsSync(aside)) console.log(`What it replaced is kept as ${aside}`);
}

async function copy(admin: Command, url: string | undefined): Promise<void> {
  const backups = await import('../server/store/backups.ts');
  // Here --data names what is copied, and does not stand in for the database.
  const { data } = await whereIs(admin.opts());
  const { databaseUrl } = await whereIs({ config: admin.opts().config }, url);
  if (!databaseUrl) throw new Error('Name the PostgreSQL database to copy into, or set DATABASE_URL.');
  await backups.copyArcade(await existing(data), databaseUrl);
  await note(databaseUrl, 'copy');
  console.log(`Copied the arcade in ${data}. Start it with DATABASE_URL set, and it will use the copy.`);
}

export function adminCommand(): Command {
  const admin = new Command('admin')
    .description('look after players, scores and backups')
    .option('--data <dir>', 'the folder of an SQLite database, even if DATABASE_URL is set (default: data)')
    .option('--config <file>', 'a JSON file of settings')
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('afterAll', PLAYER_HELP);
  admin
    .command('link')
    .description('print an address that signs one browser in to the admin page, once, within ten minutes')
    .option(
      '--url <address>',
      'where browsers find the site (default: serverUrl, or where the arcade last ran)',
    )
    .action(({ url }) =>
      moderate(admin, async (can, store) => can.makeLink(store, await siteAddress(admin, store, url))),
    );
  admin
    .command('signout')
    .description('void every admin link, and sign out whoever used one')
    .action(() => moderate(admin, (can, store) => can.signOutAll(store)));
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
  admin
    .command('copy')
    .description('copy the SQLite arcade in --data into an empty PostgreSQL database; stop the arcade first')
    .argument('[url]', 'such as postgres://user:password@host/coinop (default: DATABASE_URL)')
    .action((url) => copy(admin, url));
  return admin;
}
