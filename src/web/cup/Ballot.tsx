import type { ReactNode } from 'react';
import type { CupView, GameInfo } from '../../room/protocol.ts';
import { useGameInfo } from '../game/catalog.tsx';
import type { InRoom } from '../kinds/kind-ui.ts';
import { useKindPart } from '../kinds/parts.ts';
import { useText, useTranslate } from '../text/language.tsx';
import styles from './Cup.module.css';

export function GamePicture({ game }: { game: GameInfo }): ReactNode {
  const Picture = useKindPart(game.kind, 'picture');
  return (
    <span className={styles.picture} aria-hidden>
      {Picture && <Picture game={game} />}
    </span>
  );
}

function Candidate({ membership, game: id, voters }: InRoom & CupView['ballot'][number]): ReactNode {
  const t = useText('cup');
  const say = useTranslate();
  const game = useGameInfo(id);
  const { me, online, send } = membership;
  return (
    <button
      type="button"
      aria-pressed={voters.includes(me.id)}
      disabled={me.watching || !online}
      onClick={() => send({ type: 'vote', choice: id })}
    >
      {game && <GamePicture game={game} />}
      <strong>{say(game?.title ?? id)}</strong>
      <small>{t('votes', { count: voters.length })}</small>
    </button>
  );
}

/** The games on offer in a vote. */
export function Ballot({ membership, ballot }: InRoom & Pick<CupView, 'ballot'>): ReactNode {
  return (
    <div className={styles.ballot}>
      {ballot.map((entry) => (
        <Candidate key={entry.game} membership={membership} {...entry} />
      ))}
    </div>
  );
}
