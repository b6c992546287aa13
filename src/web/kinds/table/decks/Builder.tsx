import { type ReactNode, useState } from 'react';
import type { Deck } from '../../../../kinds/table/contract.ts';
import { useText, useTranslate } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Chips } from '../../../ui/Chips.tsx';
import { SureButton } from '../../../ui/SureButton.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import styles from './Builder.module.css';
import { Catalogue } from './Catalogue.tsx';
import { CloseLook } from './CloseLook.tsx';
import { Contents } from './Contents.tsx';
import { sizeOf, withCopies } from './cards.ts';
import { DeckSelect } from './DeckSelect.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { Legality, Seal } from './Legality.tsx';
import { withChange, withNewDeck, withoutDeck } from './saved-decks.ts';
import type { Decks } from './use-decks.ts';

const LONGEST_NAME = 60;

/** The decks, and what can be done with one as a whole. */
function Toolbar({ decks }: { decks: Decks }): ReactNode {
  const t = useText('decks');
  const [open, setOpen] = useState<'import' | 'export'>();
  const { game, chosen, change } = decks;
  const { id } = chosen;
  const close = (): void => setOpen(undefined);

  function add(name: string, cards: Deck): void {
    change((savedDecks) => withNewDeck(savedDecks, name, cards));
    close();
  }

  return (
    <div className={styles.toolbar}>
      <DeckSelect decks={decks} />
      <Button small onClick={() => add(t('unnamed'), {})}>
        {t('new')}
      </Button>
      <Button small onClick={() => add(chosen.name, chosen.cards)}>
        {t('duplicate')}
      </Button>
      <Button small onClick={() => setOpen('import')}>
        {t('import')}
      </Button>
      <Button small disabled={sizeOf(chosen.cards) === 0} onClick={() => setOpen('export')}>
        {t('export')}
      </Button>
      {typeof id === 'number' && (
        <SureButton
          key={id}
          small
          risky={sizeOf(chosen.cards) > 0}
          onConfirm={() => change((savedDecks) => withoutDeck(savedDecks, id))}
        >
          {t('delete')}
        </SureButton>
      )}
      {open === 'import' && <ImportDialog game={game} onImport={add} onClose={close} />}
      {open === 'export' && <ExportDialog game={game} deck={chosen} onClose={close} />}
    </div>
  );
}

/** A game's cards beside the chosen deck. Changing a starter makes a copy of it. */
export function Builder({ decks }: { decks: Decks }): ReactNode {
  const t = useText('decks');
  const say = useTranslate();
  const { game, chosen, verdict, change } = decks;
  const { id, name, cards } = chosen;
  /** A narrow screen has room for only one of the two. */
  const [side, setSide] = useState('cards');
  const [reading, setReading] = useState<string>();
  const faulty = new Set(verdict.problems?.map(({ card }) => card));
  const size = t('size', { count: sizeOf(cards) });

  function setCopies(key: string, copies: number): void {
    const changed = withCopies(cards, key, copies);
    change((savedDecks) =>
      typeof id === 'number'
        ? withChange(savedDecks, id, { cards: changed })
        : withNewDeck(savedDecks, t('copyOf', { name }), changed),
    );
  }

  const editing = { faces: game.faces, deck: cards, faulty, setCopies, read: setReading };
  return (
    <div className={styles.builder} data-side={side}>
      <Toolbar decks={decks} />
      {decks.unsaved && (
        <p className={styles.unsaved} role="alert">
          {t('unsaved')}
        </p>
      )}
      <div className={styles.sides}>
        <Chips
          label={t('show')}
          choices={[
            { id: 'cards', title: t('cards') },
            { id: 'deck', title: `${t('deck')} · ${sizeOf(cards)}` },
          ]}
          chosen={side}
          onChoose={setSide}
        />
        <Seal verdict={verdict} />
      </div>
      <section className={styles.catalogue} aria-label={t('cards')}>
        <Catalogue {...editing} />
      </section>
      <section className={styles.deck} aria-label={t('deck')}>
        {typeof id === 'number' ? (
          <TextField
            label={t('name')}
            value={name}
            maxLength={LONGEST_NAME}
            onChange={({ target }) =>
              change((savedDecks) => withChange(savedDecks, id, { name: target.value }))
            }
          />
        ) : (
          <div>
            <h2>{name}</h2>
            <p className={styles.note}>{t('starterNote')}</p>
          </div>
        )}
        <div className={styles.verdict}>
          <Legality verdict={verdict} />
          <span className={styles.note}>{size}</span>
        </div>
        <Contents {...editing} />
        {game.decks?.help && <p className={styles.note}>{say(game.decks.help)}</p>}
      </section>
      {reading && <CloseLook editing={editing} card={reading} onClose={() => setReading(undefined)} />}
    </div>
  );
}
