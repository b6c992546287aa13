import { type CSSProperties, memo, type ReactNode } from 'react';
import { hashState } from '../../../../../engine/state.ts';
import type { CardFace, Corners } from '../../../../../kinds/table/contract.ts';
import { useTranslate } from '../../../../text/language.tsx';
import { classes } from '../../../../ui/classes.ts';
import styles from './Card.module.css';
import { CORNERS, isPlain } from './look.ts';
import { makePicture } from './picture.ts';

const DEFAULT_COLOR = '#8f86d9';

/** An image no wider than this is taken for pixel art, which must not blur as it grows. */
const PIXEL_ART_WIDTH = 128;

function keepCrisp({ currentTarget: image }: { currentTarget: HTMLImageElement }): void {
  image.style.imageRendering = image.naturalWidth <= PIXEL_ART_WIDTH ? 'pixelated' : '';
}

function pictureOf({ art, name, subject = 'creature', color = DEFAULT_COLOR }: CardFace): string {
  return typeof art === 'string' ? art : makePicture(art ?? hashState([name]), subject, color);
}

const Picture = memo(function Picture({ face }: { face: CardFace }): ReactNode {
  return <img src={pictureOf(face)} alt="" draggable={false} onLoad={keepCrisp} />;
});

interface Props {
  /** Without one, the card is face down. */
  readonly face?: CardFace;
  /** Figures that replace those of its face. */
  readonly corners?: Corners;
  readonly className?: string;
}

/** A card of any table game. It is as wide as its parent, and prints its rules when it has 130 pixels or more. */
export const Card = memo(function Card({ face, corners, className }: Props): ReactNode {
  const say = useTranslate();
  if (!face) {
    return (
      <span className={classes(styles.card, className)}>
        <span className={styles.back} />
      </span>
    );
  }
  const plain = isPlain(face);
  const figures = { ...face.corners, ...corners };

  return (
    <span
      className={classes(styles.card, className)}
      style={{ '--tint': face.color ?? DEFAULT_COLOR } as CSSProperties}
    >
      <span className={classes(styles.front, plain ? styles.plain : styles.pictured)}>
        <span className={styles.picture}>{plain ? face.symbol : <Picture face={face} />}</span>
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
    </span>
  );
});
