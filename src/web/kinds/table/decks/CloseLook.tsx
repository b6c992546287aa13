import type { ReactNode } from 'react';
import { useTranslate } from '../../../text/language.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Card } from '../match/card/Card.tsx';
import styles from './Catalogue.module.css';
import { Copies, type Editing } from './Copies.tsx';

interface Props {
  readonly editing: Editing;
  readonly card: string;
  readonly onClose: () => void;
}

/** One card, large enough to read on any screen. */
export function CloseLook({ editing, card, onClose }: Props): ReactNode {
  const face = editing.faces[card];
  const name = useTranslate()(face.name);
  return (
    <Dialog title={name} className={styles.closeLook} onClose={onClose}>
      <Card face={face} />
      <Copies editing={editing} card={card} name={name} />
    </Dialog>
  );
}
