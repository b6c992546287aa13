// What a host can do about players and scores. Each gives the lines to print, or throws. docs/admin.md describes them.
import type { RunSummary } from '../api/answers.ts';
import { parseName } from '../room/words.ts';
import { isId } from './store/ids.ts';
import type { StoredPlayer } from './store/players.ts';
import type { Store } from './store/store.ts';

const LISTED = 100;

function folded(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase();
}

function minuteOf(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

function nameOf({ name }: StoredPlayer): string {
  return name === null ? '(no name)' : JSON.stringify(name);
}

function playerLine(player: StoredPlayer): string {
  return `${player.id}  since ${minuteOf(player.createdAt)}  ${nameOf(player)}${player.banned ? '  banned' : ''}`;
}

function runLine({ id, playedAt, game, mode, day, score, ticks, ranked }: RunSummary): string {
  const board = [game, mode, day ?? 'all-time', !ranked && 'practice'].filter(Boolean).join(' ');
  return `${id}  ${minuteOf(playedAt)}  ${board}  score ${score} in ${ticks} ticks`;
}

/** The id in what was typed, which may be a link to a replay. */
function idIn(typed: string): string | undefined {
  return typed
    .toLowerCase()
    .split(/[^0-9a-z]+/)
    .findLast(isId);
}

/** The player with an id, or whose run has it. */
async function playerWithId({ players, runs }: Store, typed: string): Promise<StoredPlayer | undefined> {
  const id = idIn(typed);
  return id ? players.byId((await runs.byId(id))?.player ?? id) : undefined;
}

async function playersLike(
  store: Store,
  typed: string,
  fits: (name: string) => boolean,
): Promise<StoredPlayer[]> {
  const known = await playerWithId(store, typed);
  if (known) return [known];
  const found: StoredPlayer[] = [];
  for await (const player of store.players.named(fits)) if (found.push(player) === LISTED) break;
  if (found.length === 0) throw new Error(`No player matches ${JSON.stringify(typed)}.`);
  return found;
}

/** Names are not unique, so one counts only while it leaves no doubt. */
async function onePlayer(store: Store, typed: string): Promise<StoredPlayer> {
  const found = await playersLike(store, typed, (name) => folded(name) === folded(typed));
  if (found.length === 1) return found[0];
  throw new Error(
    ['Several players have that name. Give one of their ids:', ...found.map(playerLine)].join('\n'),
  );
}

export async function findPlayers(store: Store, typed: string): Promise<string[]> {
  const found = await playersLike(store, typed, (name) => folded(name).includes(folded(typed)));
  return [...found.map(playerLine), ...(found.length === LISTED ? [`Only ${LISTED} are listed.`] : [])];
}

export async function listRuns(store: Store, typed: string): Promise<string[]> {
  const player = await onePlayer(store, typed);
  const runs = await store.runs.latest(player.id, LISTED);
  return runs.length > 0 ? runs.map(runLine) : [`${nameOf(player)} has no runs.`];
}

export async function removeScore(store: Store, typed: string): Promise<string[]> {
  const run = await store.runs.byId(idIn(typed) ?? '');
  if (!run)
    throw new Error(`There is no run ${JSON.stringify(typed)}. "coinop admin runs" lists a player's runs.`);
  await store.removals.removeRun(run.summary.id, run.player);
  return [`Removed ${runLine(run.summary)}`];
}

export async function renamePlayer(store: Store, typed: string, newName: string): Promise<string[]> {
  const name = parseName(newName);
  const player = await onePlayer(store, typed);
  await store.removals.replaceName(player.id, name);
  return [`${nameOf(player)} is now ${JSON.stringify(name)}.`];
}

export async function setBanned(store: Store, typed: string, banned: boolean): Promise<string[]> {
  const player = await onePlayer(store, typed);
  await store.removals.setBanned(player.id, banned);
  const outcome = banned ? 'is banned, and off every board' : 'can play again, and is back on the boards';
  return [`${nameOf(player)} (${player.id}) ${outcome}.`];
}
