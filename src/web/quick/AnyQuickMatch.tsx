import { type ReactNode, useState } from 'react';
import { useGames } from '../game/catalog.tsx';
import { readList } from '../hall/lists.ts';
import { useText, useTranslate } from '../text/language.tsx';
import { QuickMatch } from './QuickMatch.tsx';

/** A quick match of any game, starting from the one last played. */
export function AnyQuickMatch(): ReactNode {
  const t = useText('quick');
  const say = useTranslate();
  const listed = useGames();
  const [picked, setPicked] = useState(() => readList('recent').at(0));
  const games = listed.status === 'ready' ? listed.value.filter(({ seats }) => seats[1] > 1) : [];
  const game = games.find(({ id }) => id === picked) ?? games.at(0);
  if (!game) return null;
  return (
    <>
      <select aria-label={t('game')} value={game.id} onChange={({ target }) => setPicked(target.value)}>
        {games.map(({ id, title }) => (
          <option key={id} value={id}>
            {say(title)}
          </option>
        ))}
      </select>
      <QuickMatch small game={game.id} />
    </>
  );
}
