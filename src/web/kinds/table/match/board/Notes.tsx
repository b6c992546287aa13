import type { ReactNode } from 'react';
import type { NoteView } from '../../../../../kinds/table/view.ts';
import { useText, useTranslate } from '../../../../text/language.tsx';
import { classes } from '../../../../ui/classes.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { SureButton } from '../../../../ui/SureButton.tsx';
import { useTableContext } from '../context.ts';
import { Words } from '../Words.tsx';
import styles from './Notes.module.css';

function Note({ note: { id, text, caption } }: { note: NoteView }): ReactNode {
  const { view, click, strike } = useTableContext();
  const t = useText('cardTable');
  const say = useTranslate();
  const canPick =
    text !== undefined && view.prompt?.moves?.some((move) => move.length === 1 && move[0] === id);
  const words = (
    <>
      <bdi>{text === undefined ? t('struck') : say(text)}</bdi>
      {caption && (
        <small>
          <Words phrase={caption} />
        </small>
      )}
    </>
  );
  return (
    <li className={classes(styles.note, text === undefined && styles.struck)}>
      {canPick ? (
        <button
          type="button"
          data-card
          onClick={({ detail }) => click({ type: 'move', spots: [id] }, detail > 1)}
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

/** What the rules have posted. A note that a move can name is a button. */
export function Notes(): ReactNode {
  const { notes, posting } = useTableContext().view;
  if (!notes) return null;
  return (
    <ul key={posting} className={styles.notes}>
      {notes.map((note) => (
        <Note key={note.id} note={note} />
      ))}
    </ul>
  );
}
