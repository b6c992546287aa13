import { type ReactNode, useId, useState } from 'react';
import { FrameBudget } from '../../client/frame-budget.ts';
import type { GameInfo } from '../../room/protocol.ts';
import { useGames } from '../game/catalog.tsx';
import { familyTitle } from '../text/catalog.ts';
import { useText, useTranslate } from '../text/language.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { Unseen } from '../ui/Unseen.tsx';
import { familyOf, searchGames } from './browse.ts';
import { Cabinet } from './Cabinet.tsx';
import styles from './Hall.module.css';
import { readList, setFavourite } from './lists.ts';

/** How much of each frame all the cabinets may use between them. */
const BUDGET_MS = 5;
/** Stepping round the colour wheel by the golden angle keeps neighbours unlike, however many there are. */
const HUES = { first: 190, step: 137.5 };

/** The wall of cabinets. */
export function Hall(): ReactNode {
  return <Loaded from={useGames()}>{(games) => <Wall games={games} />}</Loaded>;
}

function Wall({ games }: { games: readonly GameInfo[] }): ReactNode {
  const t = useText('hall');
  const say = useTranslate();
  const headingId = useId();
  const [budget] = useState(() => new FrameBudget(BUDGET_MS));
  const [favourites, setFavourites] = useState(() => readList('favourites'));
  const [filterId, setFilterId] = useState('all');
  const [query, setQuery] = useState('');

  const withIds = (ids: string[]): GameInfo[] => ids.flatMap((id) => games.filter((game) => game.id === id));
  const filters = [
    { id: 'all', title: t('all'), games, empty: t('noGames') },
    { id: 'favourites', title: t('favourites'), games: withIds(favourites), empty: t('noFavourites') },
    { id: 'recent', title: t('recent'), games: withIds(readList('recent')), empty: t('noRecent') },
    ...[...new Set(games.map(familyOf))].map((family) => ({
      id: `family:${family}`,
      title: say(familyTitle(family)),
      games: games.filter((game) => familyOf(game) === family),
      empty: '',
    })),
  ];
  const filter = filters.find(({ id }) => id === filterId) ?? filters[0];
  const shown = searchGames(filter.games, query);

  // A search always covers the whole hall, so that a forgotten filter never hides what was asked for.
  function browse(nextFilterId: string, nextQuery: string): void {
    setFilterId(nextFilterId);
    setQuery(nextQuery);
  }

  return (
    <section className={styles.hall} aria-labelledby={headingId}>
      <div className={styles.head}>
        <h2 id={headingId}>{t('heading')}</h2>
        <input
          type="search"
          aria-label={t('search')}
          placeholder={t('search')}
          value={query}
          onChange={(event) => browse('all', event.target.value)}
        />
      </div>
      <Chips
        className={styles.filters}
        label={t('filters')}
        choices={filters}
        chosen={filter.id}
        onChoose={(id) => browse(id, '')}
      />
      <Unseen aria-live="polite">{t('count', { count: shown.length })}</Unseen>
      {shown.length === 0 && <Empty>{query ? t('noMatch', { query }) : filter.empty}</Empty>}
      <ul className={styles.wall}>
        {shown.map((game) => (
          <Cabinet
            key={game.id}
            game={game}
            hue={HUES.first + games.indexOf(game) * HUES.step}
            budget={budget}
            favourite={favourites.includes(game.id)}
            onFavourite={(favourite) => {
              setFavourite(game.id, favourite);
              setFavourites(readList('favourites'));
            }}
          />
        ))}
      </ul>
    </section>
  );
}
