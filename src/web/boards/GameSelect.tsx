import type { ReactNode } from 'react';
import type { GameInfo } from '../../room/protocol.ts';
import { useGames } from '../game/catalog.tsx';
import { useText, useTranslate } from '../text/language.tsx';

interface Props {
  readonly game: string;
  offers(game: GameInfo): boolean;
  onPick(game: string): void;
}

/** Which game a page of records is about. */
export function GameSelect({ game, offers, onPick }: Props): ReactNode {
  const t = useText('daily');
  const say = useTranslate();
  const games = useGames();
  return (
    <select aria-label={t('game')} value={game} onChange={({ target }) => onPick(target.value)}>
      {(games.status === 'ready' ? games.value.filter(offers) : []).map(({ id, title }) => (
        <option key={id} value={id}>
          {say(title)}
        </option>
      ))}
    </select>
  );
}
