import type { ReactNode } from 'react';
import { useGames } from '../game/catalog.tsx';
import { playHref } from '../routes.ts';
import { useTranslate } from '../text/language.tsx';
import { Loaded } from '../ui/States.tsx';

export default function Hall(): ReactNode {
  const say = useTranslate();
  return (
    <Loaded from={useGames()}>
      {(games) =>
        games.map((game) => (
          <a key={game.id} href={playHref(game.id)}>
            {say(game.title)}
          </a>
        ))
      }
    </Loaded>
  );
}
