import type { ReactNode } from 'react';
import type { AdminSettings } from '../../api/admin.ts';
import { useTranslate } from '../text/language.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Loaded, Problem } from '../ui/States.tsx';
import { useAction } from '../ui/use-action.ts';
import styles from './Admin.module.css';
import { useChange, useFresh } from './calls.ts';
import { useAdminText } from './words.ts';

const EVERY_MS = 10_000;

function Game({ game }: { game: AdminSettings['games'][number] }): ReactNode {
  const t = useAdminText();
  const title = useTranslate()(game.title);
  const change = useChange();
  const { error, run } = useAction();
  const box = (name: 'shown' | 'featured', enabled: boolean): ReactNode => (
    <label>
      <input
        type="checkbox"
        aria-label={`${t(name)}: ${title}`}
        checked={game[name]}
        disabled={!enabled}
        onChange={() =>
          run(() =>
            change('PATCH api/admin/games/:id', { params: { id: game.id }, body: { [name]: !game[name] } }),
          )
        }
      />
      {t(name)}
    </label>
  );
  return (
    <li className={styles.game}>
      <b>{title}</b>
      {game.allowed ? (
        <>
          {box('shown', true)}
          {box('featured', game.shown)}
        </>
      ) : (
        <span className={styles.hint}>{t('leftOut')}</span>
      )}
      <Problem error={error} />
    </li>
  );
}

export function Games(): ReactNode {
  const t = useAdminText();
  const say = useTranslate();
  return (
    <Panel title={t('games')}>
      <p className={styles.hint}>{t('gamesHint')}</p>
      <Loaded from={useFresh(EVERY_MS, 'GET api/admin/settings')}>
        {({ games }) => (
          <ul className={styles.games}>
            {games
              .toSorted((one, other) => say(one.title).localeCompare(say(other.title)))
              .map((game) => (
                <Game key={game.id} game={game} />
              ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
