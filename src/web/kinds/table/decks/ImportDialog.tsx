import { type ReactNode, useMemo, useRef, useState } from 'react';
import { MAX_FILE_BYTES, tryFileText } from '../../../../engine/file-text.ts';
import type { Deck, DeckProblem } from '../../../../kinds/table/contract.ts';
import { readDeck, withRuling, writeDeck } from '../../../../kinds/table/decks/deck-list.ts';
import type { TableInfo } from '../../../../kinds/table/view.ts';
import { useLanguage, useText } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { FilePicker } from '../../../ui/FilePicker.tsx';
import { useDroppedFile } from '../../../ui/use-dropped-file.ts';
import { sizeOf } from './cards.ts';
import { Legality } from './Legality.tsx';
import styles from './Lists.module.css';
import { readDraft, writeDraft } from './saved-decks.ts';
import { useDeckCheck } from './use-deck-check.ts';

const EXAMPLE_LINES = 12;

interface Props {
  readonly game: TableInfo;
  readonly onImport: (name: string, cards: Deck) => void;
  readonly onClose: () => void;
}

/** Those of the deck as a whole come last. */
function byLine(one: DeckProblem, other: DeckProblem): number {
  return (one.line ?? Number.MAX_SAFE_INTEGER) - (other.line ?? Number.MAX_SAFE_INTEGER);
}

/** Takes a list that is typed, pasted, opened or dropped, and lists its problems by line as it is mended. */
export function ImportDialog({ game, onImport, onClose }: Props): ReactNode {
  const t = useText('decks');
  const language = useLanguage();
  const picker = useRef<HTMLInputElement>(null);
  const [list, setList] = useState(() => readDraft(game.id));
  const [name, setName] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const reading = useMemo(() => readDeck(list, game.faces), [list, game]);
  const verdict = useDeckCheck(game.id, reading.deck);
  const ruled = withRuling(reading, verdict.checking ? [] : (verdict.problems ?? []));
  const problems = ruled.problems.toSorted(byLine);
  // A list with nothing wrong in its spelling is not legal until the server has said so.
  const undecided = problems.length === 0 && (verdict.checking || !verdict.problems);
  const count = sizeOf(reading.deck);
  const example = writeDeck(game.decks?.starters[0].deck ?? {}, game.faces, language);

  function change(text: string): void {
    setList(text);
    writeDraft(game.id, text);
    setRefusal(undefined);
  }

  function save(): void {
    writeDraft(game.id, '');
    onImport(name ?? t('imported'), reading.deck);
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) {
      setRefusal(t('tooLarge', { name: file.name, limit: MAX_FILE_BYTES / 1e6 }));
      return;
    }
    try {
      const { text: list, problem } = tryFileText(new Uint8Array(await file.arrayBuffer()));
      if (problem) return setRefusal(t('notText', { name: file.name }));
      change(list);
      setName(file.name.replace(/\.\w+$/, ''));
    } catch {
      setRefusal(t('unreadable', { name: file.name }));
    }
  }
  const dragging = useDroppedFile(open);

  return (
    <Dialog title={t('importTitle')} onClose={onClose}>
      <p className={styles.hint}>{t('importHint')}</p>
      <textarea
        className={styles.list}
        data-dragging={dragging}
        aria-label={t('list')}
        placeholder={example.split('\n', EXAMPLE_LINES).join('\n')}
        spellCheck={false}
        value={list}
        onChange={({ target }) => change(target.value)}
      />
      {refusal && (
        <p className={styles.refusal} role="alert">
          {refusal}
        </p>
      )}
      {list.trim() && <Legality verdict={{ ...verdict, problems: undecided ? undefined : problems }} />}
      {reading.aside.length > 0 && (
        <p className={styles.hint} role="status">
          {t('aside', { names: new Intl.ListFormat(language).format(reading.aside) })}
        </p>
      )}
      <div className={styles.actions}>
        <Button onClick={() => picker.current?.click()}>{t('openFile')}</Button>
        <Button variant="primary" disabled={count === 0} onClick={save}>
          {t('importCards', { count })}
        </Button>
      </div>
      <FilePicker ref={picker} onPick={open} />
    </Dialog>
  );
}
