// The server's games: their list, and each one's code.
import { createContext, type ReactNode, use, useMemo } from 'react';
import type { GameTitles } from '../../api/answers.ts';
import type { Text } from '../../engine/text.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import type { GameInfo } from '../../room/protocol.ts';
import { Refusal } from '../../room/refusal.ts';
import { callApi } from '../api.ts';
import { SERVER_URL, STATIC_GAMES } from '../config.ts';
import { type Loadable, useLoad } from '../use-load.ts';

const Games = createContext<Loadable<readonly GameInfo[]>>({ status: 'loading' });

const LoadTitles = createContext<(() => Promise<GameTitles>) | undefined>(undefined);

async function listGames(): Promise<readonly GameInfo[]> {
  return STATIC_GAMES ?? callApi('GET api/games');
}

/** One request serves every row that names a hidden game. */
function titleLoader(): () => Promise<GameTitles> {
  let asked: Promise<GameTitles> | undefined;
  return () => {
    asked ??= callApi('GET api/games/titles').catch((error: unknown) => {
      asked = undefined;
      throw error;
    });
    return asked;
  };
}

export function GamesProvider({ children }: { children: ReactNode }): ReactNode {
  const loadTitles = useMemo(titleLoader, []);
  return (
    <Games value={useLoad(listGames)}>
      <LoadTitles value={loadTitles}>{children}</LoadTitles>
    </Games>
  );
}

export function useGames(): Loadable<readonly GameInfo[]> {
  return use(Games);
}

/** A game's entry in the list, once that has come. */
export function useGameInfo(id: string): GameInfo | undefined {
  const games = useGames();
  return games.status === 'ready' ? games.value.find((game) => game.id === id) : undefined;
}

/** A hidden game is not in the list, but tournaments and past results still name it. One that has gone has only its id. */
export function useGameTitle(id: string): Text {
  const info = useGameInfo(id);
  const loadTitles = use(LoadTitles);
  const isUnlisted = useGames().status === 'ready' && !info && !STATIC_GAMES;
  const titles = useLoad(isUnlisted ? loadTitles : undefined);
  const unlisted = titles.status === 'ready' ? titles.value.find((game) => game.id === id) : undefined;
  return (info ?? unlisted)?.title ?? id;
}

/** How often each bundle has failed to load. A browser remembers that of an address for as long as the page lives. */
const failures = new Map<string, number>();

/** The game in a bundle. The browser fetches each bundle once. */
export async function loadGame<Rules = ArcadeGameClass>(bundle: string): Promise<Rules> {
  const failed = failures.get(bundle) ?? 0;
  const address = `${SERVER_URL}bundles/${encodeURIComponent(bundle)}.js${failed ? `#${failed}` : ''}`;
  try {
    return (await import(/* @vite-ignore */ address)).default;
  } catch (error) {
    failures.set(bundle, failed + 1);
    throw error;
  }
}

export function useBundle<Rules = ArcadeGameClass>(bundle: string | undefined): Loadable<Rules> {
  return useLoad(useMemo(() => (bundle ? () => loadGame<Rules>(bundle) : undefined), [bundle]));
}

/** The class of a game that is played solo, by id. */
export function useGame(id: string): Loadable<ArcadeGameClass> {
  const games = useGames();
  const info = useGameInfo(id);
  const game = useBundle(info?.can.includes('solo') ? info.bundle : undefined);
  if (games.status !== 'ready') return games;
  if (info?.can.includes('solo')) return game;
  const error = new Refusal('unknown-game', `There is no arcade game "${id}".`);
  return { status: 'failed', error, retry: () => location.reload() };
}
