import type { ReactNode } from 'react';
import type { Credentials } from '../../api/answers.ts';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import { usePlayer } from './context.tsx';
import styles from './Player.module.css';
import { switchPlayer } from './switch-player.ts';

interface Props {
  readonly others: readonly Credentials[];
  readonly onSwitched: () => void;
}

/** The way back to a player whom a recovery code has replaced in this browser. */
export function OtherPlayers({ others, onSwitched }: Props): ReactNode {
  const t = useText('player');
  const daily = useText('daily', 'today');
  const player = usePlayer();
  // Each use of a recovery code gives one player another token.
  const byId = new Map(others.map((other) => [other.id, other]));
  byId.delete(player.current?.id ?? '');
  if (byId.size === 0) return null;
  return (
    <Panel title={t('otherPlayers')}>
      <p className={styles.note}>{t('otherPlayersHint')}</p>
      <div className={styles.actions}>
        {[...byId.values()].map((other) => (
          <Button key={other.id} small onClick={() => switchPlayer(player, other).then(onSwitched)}>
            {/* The marks keep a right-to-left name from reordering the words around it. */}
            {t('playAs', { name: `\u2068${other.name ?? daily('nameless')}\u2069` })}
          </Button>
        ))}
      </div>
    </Panel>
  );
}
