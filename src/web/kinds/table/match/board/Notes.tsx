import { type ReactNode, useState } from 'react';
import type { NoteView } from '../../../../../kinds/table/view.ts';
import { useText, useTranslate } from '../../../../text/language.tsx';
import { classes } from '../../../../ui/classes.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { SureButton } from '../../../../ui/SureButton.tsx';
import { useTableActions, useTableContext } from '../context.ts';
import { Words } from '../Words.tsx';
import styles from './Notes.module.css';
import { useFit } from './use-fit.ts';

interface NoteProps {
  readonly note: NoteView;
  readonly isPicked: boolean;
  readonly onPick: () => void;
}

function Note({ note: { id, text, caption }, isPicked, onPick }: NoteProps): ReactNode {
  const { view, strike } = useTableContext();
  const { click } = useTableActions();
  const t = useText('cardTable');
  const say = useTranslate();
  const canPick =
    text !== undefined && view.prompt?.moves?.some((move) => move.length === 1 && move[0] === id);
  const words = (
    <>
      <bdi>{text === undefined ? t('struck') : say(text)}</bdi>
      {isPicked && <small>✓ {t('picked')}</small>}
      {caption && text !== undefined && (
        <small>
          <Words phrase={caption} />
        </small>
      )}
    </>
  );
  return (
    <li className={classes(styles.note, text === undefined && styles.struck, isPicked && styles.picked)}>
      {canPick ? (
        <button
          type="button"
          data-card
          onClick={({ detail }) => {
            if (detail < 2) onPick();
            click({ type: 'move', spots: [id] }, detail > 1);
          }}
        >
          {words}
        </button>
      ) : (
        <p>{words}</p>
      )}
      {strike && text !== undefined && (
        <SureButton
          small
          risky
          variant="quiet"
          aria-label={t('strike', { text: say(text) })}
          onConfirm={() => strike(id)}
        >
          <Icon name="close" />
        </SureButton>
      )}
    </li>
  );
}

function Posting({ notes }: { notes: readonly NoteView[] }): ReactNode {
  const { prompt } = useTableContext().view;
  const list = useFit<HTMLUListElement>();
  const [picked, setPicked] = useState<string>();
  return (
    <ul ref={list} className={styles.notes}>
      {notes.map((note) => (
        <Note
          key={note.id}
          note={note}
          isPicked={!prompt && picked === note.id}
          onPick={() => setPicked(note.id)}
        />
      ))}
    </ul>
  );
}

/** What the rules have posted. A note that a move can name is a button. */
export function Notes(): ReactNode {
  const { notes, posting } = useTableContext().view;
  return notes && <Posting key={posting} notes={notes} />;
}
