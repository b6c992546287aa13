import { type CSSProperties, memo, type ReactNode } from 'react';
import type { CardFace, Corners } from '../../../../../kinds/table/contract.ts';
import { useTranslate } from '../../../../text/language.tsx';
import { classes } from '../../../../ui/classes.ts';
import { Art } from './Art.tsx';
import styles from './Card.module.css';
import { CORNERS, isPlain, tintOf } from './look.ts';

interface FrontProps {
  readonly face: CardFace;
  /** Figures that replace those of its face. */
  readonly corners?: Corners;
}

const Front = memo(function Front({ face, corners }: FrontProps): ReactNode {
  const say = useTranslate();
  const plain = isPlain(face);
  const figures = { ...face.corners, ...corners };
  return (
    <span
      className={classes(styles.front, plain ? styles.plain : styles.pictured)}
      style={{ '--tint': tintOf(face) } as CSSProperties}
    >
      {plain ? <span className={styles.picture}>{face.symbol}</span> : <Art face={face} />}
      <span className={styles.name}>{say(face.name)}</span>
      {face.type && (
        <span className={styles.type}>
          {!plain && face.symbol} {say(face.type)}
        </span>
      )}
      {face.text && <span className={styles.rules}>{say(face.text)}</span>}
      {CORNERS.map((corner) => {
        const figure = figures[corner];
        if (!figure) return null;
        return (
          <span
            key={corner}
            className={classes(styles.figure, styles[corner])}
            style={{ '--figure': figure.color } as CSSProperties}
          >
            {figure.value}
            {plain && <span className={styles.pip}>{face.symbol}</span>}
          </span>
        );
      })}
    </span>
  );
});

interface Props extends Partial<FrontProps> {
  /** What a screen reader is told in place of all that is on the card. */
  readonly label?: string;
  readonly dimmed?: boolean;
  /** What lies on it. */
  readonly children?: ReactNode;
}

/**
 * A card of any table game, which is face down without a `face`. It is as wide as its parent, and prints its rules when
 * it has 130 pixels or more.
 */
export function Card({ face, corners, label, dimmed, children }: Props): ReactNode {
  return (
    <span
      className={classes(styles.card, !face && styles.down, dimmed && styles.dimmed)}
      {...(label !== undefined && { role: 'img', 'aria-label': label })}
    >
      {face && <Front face={face} corners={corners} />}
      {children}
    </span>
  );
}
