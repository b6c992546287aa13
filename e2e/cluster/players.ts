// What headless players do in the tests of recovery.
import { expect, onTestFinished } from 'vitest';
import { LEFT } from '../../src/index.ts';
import { openDatabase } from '../../src/server/store/database.ts';
import { HeadlessPlayer } from '../../src/testing/headless-player.ts';

/** A player who is gone when the test ends. */
export async function player(url: string, name: string) {
  const made = await HeadlessPlayer.create(url, name);
  onTestFinished(() => made.close());
  return made;
}

export async function post(url: string, path: string, body: object, token?: string) {
  const response = await fetch(new URL(path, url), {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

/** Two players in a new room. It is made through `maker`, and they reach it through addresses of their own. */
export async function pair(game: string, maker: string, annUrl = maker, boUrl = annUrl) {
  const [ann, bo] = [await player(annUrl, 'Ann'), await player(boUrl, 'Bo')];
  const { code } = (await post(maker, 'api/rooms', { game }, ann.token)).body;
  await ann.join(code);
  await bo.join(code);
  return { ann, bo, code };
}

/** The same, once their match is under way: a move has been made, or a point scored. */
export async function playing(game: 'duel' | 'relay', ...urls: [string, string?, string?]) {
  const { ann, bo, code } = await pair(game, ...urls);
  ann.policy.input = () => LEFT;
  ann.send({ type: 'start' });
  if (game === 'relay') await move(ann, bo);
  else await bo.until(({ match }) => match?.boards[0].game.score > 0);
  return { ann, bo, code };
}

export const movesOf = ({ state }: HeadlessPlayer) => state.match?.view.counters.moves ?? 0;

/** Names a number in a game of Relay, if it is this player's turn. */
export function answer(mover: HeadlessPlayer, value = 7) {
  const prompt = mover.state.match?.view.prompt?.id;
  if (prompt !== undefined) mover.state.match.send({ type: 'menuButton', prompt, button: 'done', value });
}

/** Makes a move in a game of Relay, and waits until both players have been told of it. */
export async function move(mover: HeadlessPlayer, other: HeadlessPlayer) {
  await mover.until(({ status, match }) => status === 'open' && match?.view.prompt);
  const before = movesOf(mover);
  answer(mover);
  await expect.poll(() => [mover, other].map(movesOf)).toEqual([before + 1, before + 1]);
}

/** Waits until each player has lost their connection, and has been told their match afresh on a new one. */
export function resumed(...players: HeadlessPlayer[]) {
  const told = ({ match }: HeadlessPlayer['state']) => match;
  return Promise.all(
    players.map((each) => {
      const before = told(each.state);
      return each.until((state) => state.status === 'open' && told(state) && told(state) !== before, 60_000);
    }),
  );
}

/** How many of a seat's ticks the server has committed, as far as a player has been told. */
export const committed = ({ match }: HeadlessPlayer['state'], seat = 0) => match.followers[seat].committed;

/** A look into an arcade's database, until the test ends. */
export async function inspect(location: string) {
  const db = await openDatabase(location);
  onTestFinished(() => db.destroy());
  return {
    db,
    lease: (code: string) =>
      db.selectFrom('leases').select(['address', 'fence']).where('code', '=', code).executeTakeFirst(),
    results: (whose: HeadlessPlayer) =>
      db.selectFrom('standings').selectAll().where('player_id', '=', whose.id).execute(),
  };
}
