import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { FrameBudget } from '../../client/frame-budget.ts';
import type { GameInfo, Medal } from '../../room/protocol.ts';
import { familyTitle } from '../text/catalog.ts';
import { useText, useTranslate } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Empty } from '../ui/States.tsx';
import { Unseen } from '../ui/Unseen.tsx';
import { type Company, familyOf, searchGames, suits, withIds } from './browse.ts';
import { Cabinet } from './Cabinet.tsx';
import styles from './Hall.module.css';
import { readList, setFavourite } from './lists.ts';

/** How much of each frame all the cabinets may use between them. */
const BUDGET_MS = 5;
/** Stepping round the colour wheel by the golden angle keeps neighbours unlike, however many there are. */
const HUES = { first: 190, step: 137.5 };
const PLAYER_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 12, 16];
const EVERYTHING: Looking = { shelf: 'all', query: '' };

interface Looking extends Company {
  readonly shelf: string;
  readonly query: string;
}

interface Props {
  readonly games: readonly GameInfo[];
  readonly heading?: ReactNode;
  readonly medalOf?: (game: GameInfo) => Medal | undefined;
  /** With this, a cabinet is chosen and not played. */
  readonly onPick?: (game: GameInfo) => void;
  /** The id of the game that is chosen now. */
  readonly chosen?: string;
}

/** Cabinets, with the search and the filters that narrow them. */
export function Wall({ games, heading, medalOf, onPick, chosen }: Props): ReactNode {
  const t = useText('hall');
  const say = useTranslate();
  const [budget] = useState(() => new FrameBudget(BUDGET_MS));
  const [favourites, setFavourites] = useState(() => readList('favourites'));
  const [looking, setLooking] = useState(EVERYTHING);
  const [described, setDescribed] = useState(false);
  const { query } = looking;

  const shelves = [
    { id: 'all', title: t('all'), games, empty: t('noGames') },
    { id: 'favourites', title: t('favourites'), games: withIds(games, favourites), empty: t('noFavourites') },
    { id: 'recent', title: t('recent'), games: withIds(games, readList('recent')), empty: t('noRecent') },
    ...[...new Set(games.map(familyOf))].map((family) => ({
      id: `family:${family}`,
      title: say(familyTitle(family)),
      games: games.filter((game) => familyOf(game) === family),
      empty: '',
    })),
  ];
  const shelf = shelves.find(({ id }) => id === looking.shelf) ?? shelves[0];
  const found = searchGames(shelf.games, query);
  const shown = found.filter((game) => suits(game, looking));

  function pickFirst(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !onPick) return;
    // It would also submit any form that the picker is a field of.
    event.preventDefault();
    if (query && shown.length > 0) onPick(shown[0]);
  }

  return (
    <div className={styles.browser}>
      <div className={styles.head}>
        {heading}
        <input
          type="search"
          // biome-ignore lint/a11y/noAutofocus: only in a dialog, and not where a keyboard would cover the pictures.
          autoFocus={onPick && matchMedia('(hover: hover)').matches}
          aria-label={t('search')}
          placeholder={t('search')}
          value={query}
          // A search always covers the whole hall, so that a forgotten filter never hides what was asked for.
          onChange={({ target }) => setLooking({ ...EVERYTHING, query: target.value })}
          onKeyDown={pickFirst}
        />
        <div className={styles.company}>
          <CompanyFields company={looking} onChange={(company) => setLooking({ ...looking, ...company })} />
          <Button
            className={styles.describe}
            aria-label={t('described')}
            title={t('described')}
            aria-pressed={described}
            onClick={() => setDescribed(!described)}
          >
            <Icon name="list" />
          </Button>
        </div>
      </div>
      <Chips
        className={styles.filters}
        label={t('filters')}
        choices={shelves}
        chosen={shelf.id}
        onChoose={(id) => setLooking({ ...looking, shelf: id, query: '' })}
      />
      <Unseen aria-live="polite">{t('count', { count: shown.length })}</Unseen>
      {found.length === 0 && <Empty>{query ? t('noMatch', { query }) : shelf.empty}</Empty>}
      {found.length > 0 && shown.length === 0 && (
        <div className={styles.none}>
          <Empty>{t('noneFits')}</Empty>
          <Button onClick={() => setLooking(EVERYTHING)}>{t('showAll')}</Button>
        </div>
      )}
      {/* Whoever searched by another name needs to read what they found. */}
      <ul className={styles.wall} data-described={described || query !== ''}>
        {shown.map((game) => (
          <Cabinet
            key={game.id}
            game={game}
            hue={HUES.first + games.indexOf(game) * HUES.step}
            budget={budget}
            medal={medalOf?.(game)}
            chosen={game.id === chosen}
            onPick={onPick}
            favourite={favourites.includes(game.id)}
            onFavourite={(favourite) => {
              setFavourite(game.id, favourite);
              setFavourites(readList('favourites'));
            }}
          />
        ))}
      </ul>
    </div>
  );
}

function CompanyFields({
  company,
  onChange,
}: {
  company: Company;
  onChange: (change: Company) => void;
}): ReactNode {
  const t = useText('hall');
  return (
    <>
      <select
        aria-label={t('players')}
        value={company.players ?? ''}
        onChange={({ target }) => onChange({ players: Number(target.value) || undefined })}
      >
        <option value="">{t('anyPlayers')}</option>
        {PLAYER_COUNTS.map((count) => (
          <option key={count} value={count}>
            {t('forPlayers', { count })}
          </option>
        ))}
      </select>
      <select
        aria-label={t('sides')}
        value={company.sides ?? ''}
        onChange={({ target }) => onChange({ sides: (target.value || undefined) as Company['sides'] })}
      >
        <option value="">{t('anySides')}</option>
        <option value="together">{t('together')}</option>
        <option value="against">{t('against')}</option>
      </select>
    </>
  );
}
