import { type ReactNode, useRef, useState } from 'react';
import { writeDeck, writeDeckJson } from '../../../../kinds/table/decks/deck-list.ts';
import type { TableInfo } from '../../../../kinds/table/view.ts';
import { useLanguage, useText } from '../../../text/language.tsx';
import { LinkButton } from '../../../ui/Button.tsx';
import { Chips } from '../../../ui/Chips.tsx';
import { CopyButton } from '../../../ui/CopyField.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import styles from './Lists.module.css';
import type { ListedDeck } from './use-decks.ts';

interface Props {
  readonly game: TableInfo;
  readonly deck: ListedDeck;
  readonly onClose: () => void;
}

/** A deck as a list or as JSON, to copy or to save as a file. */
export function ExportDialog({ game, deck, onClose }: Props): ReactNode {
  const t = useText('decks');
  const language = useLanguage();
  const box = useRef<HTMLTextAreaElement>(null);
  const [ending, setEnding] = useState('txt');
  const isJson = ending === 'json';
  const text = isJson ? writeDeckJson(deck.cards, game.faces) : writeDeck(deck.cards, game.faces, language);
  const file = `data:${isJson ? 'application/json' : 'text/plain'};charset=utf-8,${encodeURIComponent(text)}`;
  return (
    <Dialog title={t('exportTitle')} onClose={onClose}>
      <Chips
        label={t('format')}
        choices={[
          { id: 'txt', title: t('text') },
          { id: 'json', title: 'JSON' },
        ]}
        chosen={ending}
        onChoose={setEnding}
      />
      <textarea ref={box} className={styles.list} readOnly aria-label={t('list')} value={text} />
      <div className={styles.actions}>
        <CopyButton text={text} box={box} />
        <LinkButton small href={file} download={`${deck.name.trim() || t('unnamed')}.${ending}`}>
          {t('download')}
        </LinkButton>
      </div>
    </Dialog>
  );
}
