import type { ReactNode } from 'react';
import { useLanguage, useText, useTranslate } from '../../../text/language.tsx';
import { Empty } from '../../../ui/States.tsx';
import styles from './Contents.module.css';
import { Copies, type Editing } from './Copies.tsx';
import { copiesOf, findCards, groupCards } from './cards.ts';

function total({ deck }: Editing, keys: readonly string[]): number {
  return keys.reduce((sum, key) => sum + copiesOf(deck, key), 0);
}

/** How many of the deck's cards have each top-left figure: in most games, its curve of costs. */
function Curve(editing: Editing): ReactNode {
  const say = useTranslate();
  const { faces } = editing;
  const groups = groupCards(faces, findCards(faces, {}, useLanguage()), 'figure').filter(([value]) => value);
  const counts = groups.map(([, keys]) => total(editing, keys));
  const tallest = Math.max(0, ...counts);
  if (tallest === 0) return null;
  const { label = '', color } = faces[groups[0][1][0]].corners?.topLeft ?? {};
  const inWords = groups.map(([value], index) => `${say(label)} ${value}: ${counts[index]}`).join(', ');
  return (
    <div className={styles.curve} role="img" aria-label={inWords} title={say(label)}>
      {groups.map(([value], index) => (
        <span key={value}>
          <small>{counts[index] || ''}</small>
          <i style={{ scale: `1 ${counts[index] / tallest}`, background: color }} />
          {value}
        </span>
      ))}
    </div>
  );
}

/** The cards in the deck, by type. */
export function Contents(editing: Editing): ReactNode {
  const t = useText('decks');
  const say = useTranslate();
  const { faces, deck, read } = editing;
  if (Object.keys(deck).length === 0) return <Empty>{t('empty')}</Empty>;
  const held = Object.keys(faces).filter((key) => copiesOf(deck, key) > 0);
  const gone = Object.keys(deck).filter((key) => !held.includes(key));

  function row(key: string): ReactNode {
    const face = held.includes(key) ? faces[key] : { name: key };
    const name = say(face.name);
    return (
      <li key={key}>
        <span className={styles.figure}>{face.corners?.topLeft?.value}</span>
        <span style={{ color: face.color }}>{face.symbol}</span>
        <button type="button" className={styles.name} disabled={gone.includes(key)} onClick={() => read(key)}>
          {name}
        </button>
        <Copies editing={editing} card={key} name={name} />
      </li>
    );
  }

  const group = (title: string, keys: readonly string[]): ReactNode => (
    <div key={title} className={styles.group}>
      <h3>{`${title} · ${total(editing, keys)}`}</h3>
      <ul>{keys.map(row)}</ul>
    </div>
  );

  return (
    <>
      <Curve {...editing} />
      {gone.length > 0 && group(t('gone'), gone)}
      {groupCards(faces, held, 'type').map(([, keys]) =>
        group(
          say(faces[keys[0]].type ?? t('cards')),
          groupCards(faces, keys, 'figure').flatMap(([, alike]) => alike),
        ),
      )}
    </>
  );
}
