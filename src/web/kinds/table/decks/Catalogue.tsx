import { type ReactNode, useState } from 'react';
import type { Faces } from '../../../../kinds/table/decks/card-names.ts';
import { useLanguage, useText, useTranslate } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Empty } from '../../../ui/States.tsx';
import { Card } from '../match/card/Card.tsx';
import styles from './Catalogue.module.css';
import { Copies, type Editing } from './Copies.tsx';
import { copiesOf, type Facet, type Filter, findCards, groupCards } from './cards.ts';

interface FacetProps {
  readonly faces: Faces;
  readonly facet: Facet;
  readonly filter: Filter;
  readonly onFilter: (filter: Filter) => void;
}

/** The values that a facet has in this game. Nothing, when they would not tell its cards apart. */
function FacetSelect({ faces, facet, filter, onFilter }: FacetProps): ReactNode {
  const t = useText('decks');
  const say = useTranslate();
  const groups = groupCards(faces, findCards(faces, {}, useLanguage()), facet).filter(([value]) => value);
  if (groups.length < 2) return null;
  const printedLabel = facet === 'figure' && faces[groups[0][1][0]].corners?.topLeft?.label;
  const label = printedLabel ? say(printedLabel) : t(facet);
  return (
    <select
      aria-label={label}
      value={filter[facet] ?? ''}
      onChange={({ target }) => onFilter({ ...filter, [facet]: target.value })}
    >
      <option value="">{label}</option>
      {groups.map(([value, [first]]) => (
        <option
          key={value}
          value={value}
          style={facet === 'symbol' ? { color: faces[first].color } : undefined}
        >
          {facet === 'type' ? say(faces[first].type ?? '') : value}
        </option>
      ))}
    </select>
  );
}

/** Every card that a deck can have, to search and to add from. */
export function Catalogue(editing: Editing): ReactNode {
  const t = useText('decks');
  const say = useTranslate();
  const { faces, deck, read } = editing;
  const [filter, setFilter] = useState<Filter>({});
  const [heldOnly, setHeldOnly] = useState(false);
  const found = findCards(faces, filter, useLanguage()).filter((key) => !heldOnly || copiesOf(deck, key) > 0);

  function showAll(): void {
    setFilter({});
    setHeldOnly(false);
  }

  return (
    <>
      <div className={styles.filters}>
        <input
          type="search"
          aria-label={t('search')}
          placeholder={t('search')}
          value={filter.words ?? ''}
          onChange={({ target }) => setFilter({ ...filter, words: target.value })}
        />
        {(['type', 'symbol', 'figure'] as const).map((facet) => (
          <FacetSelect key={facet} faces={faces} facet={facet} filter={filter} onFilter={setFilter} />
        ))}
        <label>
          <input type="checkbox" checked={heldOnly} onChange={({ target }) => setHeldOnly(target.checked)} />
          {t('heldOnly')}
        </label>
      </div>
      {found.length === 0 && (
        <div className={styles.none}>
          <Empty>{t('noMatch')}</Empty>
          <Button small onClick={showAll}>
            {t('showAll')}
          </Button>
        </div>
      )}
      <ul className={styles.cards}>
        {found.map((key) => (
          <li key={key}>
            <button type="button" className={styles.card} aria-haspopup="dialog" onClick={() => read(key)}>
              <Card face={faces[key]} />
            </button>
            <Copies editing={editing} card={key} name={say(faces[key].name)} />
          </li>
        ))}
      </ul>
    </>
  );
}
