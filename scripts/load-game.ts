import { existsSync } from 'node:fs';
import { gameEntry } from '../src/games/index.ts';
import { type ArcadeGameClass, playsSolo } from '../src/kinds/arcade/contract.ts';
import { playedByBots } from '../src/kinds/world/as-arcade.ts';
import { isWorldGame, type WorldGameClass } from '../src/kinds/world/contract.ts';
import { bundleGame } from '../src/server/bundling.ts';

/** A game, by its id or the path of its source, bundled afresh so that no build is needed. */
export async function loadGame(id: string): Promise<ArcadeGameClass> {
  const entry = [gameEntry(id), id].find((path) => existsSync(path));
  if (!entry) throw new Error(`There is no game "${id}" in src/games.`);
  const bundle = `${await bundleGame(entry)}\n//# sourceURL=${id}.js`;
  return (await import(`data:text/javascript;base64,${Buffer.from(bundle).toString('base64')}`)).default;
}

/** Those of the games that one person can play alone, tick by tick. */
export async function loadArcadeGames(ids: readonly string[]): Promise<ArcadeGameClass[]> {
  const games = await Promise.all(ids.map(loadGame));
  return games.filter(playsSolo);
}

/** Those of the games whose seats share one world. */
export async function loadWorldGames(ids: readonly string[]): Promise<WorldGameClass[]> {
  const games: unknown[] = await Promise.all(ids.map(loadGame));
  return games.filter(isWorldGame);
}

/** A game as it is watched with bots playing: a world has so many of them. */
export async function loadShown(id: string, seats?: number): Promise<ArcadeGameClass> {
  const Game: unknown = await loadGame(id);
  return isWorldGame(Game) ? playedByBots(Game, seats) : (Game as ArcadeGameClass);
}

/** Those of the games that have a picture. */
export async function loadShownGames(ids: readonly string[]): Promise<ArcadeGameClass[]> {
  return (await Promise.all(ids.map((id) => loadShown(id)))).filter(playsSolo);
}
