import { type ReactNode, useId } from 'react';
import { useGames } from '../game/catalog.tsx';
import { useMedalsWon } from '../medals/use-medals-won.ts';
import { useText } from '../text/language.tsx';
import { Loaded } from '../ui/States.tsx';
import { putFirst } from './browse.ts';
import styles from './Hall.module.css';
import { Wall } from './Wall.tsx';

/** The home page's cabinets. `featured` has the ids of games to put first. */
export function Hall({ featured = [] }: { featured?: readonly string[] }): ReactNode {
  const t = useText('hall');
  const headingId = useId();
  const medalOf = useMedalsWon();
  const heading = <h2 id={headingId}>{t('heading')}</h2>;
  return (
    <Loaded from={useGames()}>
      {(games) => (
        <section className={styles.hall} aria-labelledby={headingId}>
          <Wall games={putFirst(games, featured)} heading={heading} medalOf={medalOf} />
        </section>
      )}
    </Loaded>
  );
}
