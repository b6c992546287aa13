import { existsSync } from 'node:fs';
import { type ArcadeGameClass, playsSolo } from '../src/kinds/arcade/contract.ts';
import { bundleGame } from '../src/server/bundling.ts';

/** A game, by its id or the path of its source, bundled afresh so that no build is needed. */
export async function loadGame(id: string): Promise<ArcadeGameClass> {
  const entry = [`src/games/${id}.ts`, `src/games/${id}/index.ts`, id].find((path) => existsSync(path));
  if (!entry) throw new Error(`There is no game "${id}" in src/games.`);
  const bundle = `${await bundleGame(entry)}\n//# sourceURL=${id}.js`;
  return (await import(`data:text/javascript;base64,${Buffer.from(bundle).toString('base64')}`)).default;
}

/** Those of the games that are played tick by tick, rather than at a table. */
export async function loadArcadeGames(ids: readonly string[]): Promise<ArcadeGameClass[]> {
  const games = await Promise.all(ids.map(loadGame));
  return games.filter(playsSolo);
}
