// What a host can do about players and scores, by command or on the admin page.
// Each gives the lines to print, or throws. docs/hosts/admin.md describes them.

import type { RunSummary } from '../api/answers.ts';
import { Refusal } from '../room/refusal.ts';
import { parseName } from '../room/words.ts';
import { SESSION_MS } from './store/admin-keys.ts';
import { type Admin, COMMAND_LINE } from './store/admin-log.ts';
import { isId } from './store/ids.ts';
import type { StoredPlayer } from './store/players.ts';
import type { Store } from './store/store.ts';

export const LISTED = 100;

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

export async function playersLike(
  store: Store,
  typed: string,
  fits: (name: string) => boolean,
): Promise<StoredPlayer[]> {
  const known = await playerWithId(store, typed);
  if (known) return [known];
  const found: StoredPlayer[] = [];
  for await (const player of store.players.named(fits)) if (found.push(player) === LISTED) break;
  return found;
}

function nobodyMatches(typed: string): Refusal {
  return new Refusal('not-found', `No player matches ${JSON.stringify(typed)}.`);
}

/** By part of a name, or by an id. */
export function searchPlayers(store: Store, typed: string): Promise<StoredPlayer[]> {
  return playersLike(store, typed, (name) => folded(name).includes(folded(typed)));
}

/** Names are not unique, so one counts only while it leaves no doubt. */
async function onePlayer(store: Store, typed: string): Promise<StoredPlayer> {
  const found = await playersLike(store, typed, (name) => folded(name) === folded(typed));
  if (found.length === 0) throw nobodyMatches(typed);
  if (found.length === 1) return found[0];
  throw new Error(
    ['Several players have that name. Give one of their ids:', ...found.map(playerLine)].join('\n'),
  );
}

export async function findPlayers(store: Store, typed: string): Promise<string[]> {
  const found = await searchPlayers(store, typed);
  if (found.length === 0) throw nobodyMatches(typed);
  return [...found.map(playerLine), ...(found.length === LISTED ? [`Only ${LISTED} are listed.`] : [])];
}

export async function listRuns(store: Store, typed: string): Promise<string[]> {
  const player = await onePlayer(store, typed);
  const runs = await store.runs.latest(player.id, LISTED);
  return runs.length > 0 ? runs.map(runLine) : [`${nameOf(player)} has no runs.`];
}

export async function removeScore(store: Store, typed: string, by: Admin = COMMAND_LINE): Promise<string[]> {
  const run = await store.runs.byId(idIn(typed) ?? '');
  if (!run)
    throw new Refusal(
      'not-found',
      `There is no run ${JSON.stringify(typed)}. "coinop admin runs" lists a player's runs.`,
    );
  await store.removals.removeRun(run.summary.id, run.player);
  await store.adminLog.add(by, 'remove-run', { subject: run.summary.game, player: run.player });
  return [`Removed ${runLine(run.summary)}`];
}

export async function renamePlayer(
  store: Store,
  typed: string,
  newName: string,
  by: Admin = COMMAND_LINE,
): Promise<string[]> {
  const name = parseName(newName);
  const player = await onePlayer(store, typed);
  await store.removals.replaceName(player.id, name);
  await store.reports.settle(player.id, 'name');
  await store.adminLog.add(by, 'rename', { player: player.id });
  return [`${nameOf(player)} is now ${JSON.stringify(name)}.`];
}

export async function setBanned(
  store: Store,
  typed: string,
  banned: boolean,
  by: Admin = COMMAND_LINE,
): Promise<string[]> {
  const player = await onePlayer(store, typed);
  await store.removals.setBanned(player.id, banned);
  // A ban withdraws their chat, but leaves their name in results.
  if (banned) await store.reports.settle(player.id, 'chat');
  await store.adminLog.add(by, banned ? 'ban' : 'unban', { player: player.id });
  const outcome = banned ? 'is banned, and off every board' : 'can play again, and is back on the boards';
  return [`${nameOf(player)} (${player.id}) ${outcome}.`];
}

/** `site` ends in a slash. The key is in the hash, which a browser sends to no server, proxy or log. */
export async function makeLink(store: Store, site: string): Promise<string[]> {
  const { secret, label } = await store.adminKeys.makeLink(Date.now());
  await store.adminLog.add(COMMAND_LINE, 'make-link', { subject: label });
  return [`${site}#/admin?key=${secret}`];
}

export async function signOutAll(store: Store): Promise<string[]> {
  await store.adminKeys.prune(Date.now() + 2 * SESSION_MS);
  await store.adminLog.add(COMMAND_LINE, 'sign-out-all');
  return ['Every admin link is void, and whoever signed in by one is signed out.'];
}
