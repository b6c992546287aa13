import { memo, type ReactNode } from 'react';
import { BROWSER_SURFACE } from '../../../../../client/draw/surface.ts';
import { hashState } from '../../../../../engine/state.ts';
import type { CardFace } from '../../../../../kinds/table/contract.ts';
import { classes } from '../../../../ui/classes.ts';
import styles from './Card.module.css';
import { tintOf } from './look.ts';
import { makePicture, type Pixels } from './picture.ts';

/** An image no wider than this is taken for pixel art, which must not blur as it grows. */
const PIXEL_ART_WIDTH = 128;

/** A card is made anew in each place that it goes to, and in flight between them. */
const generated = new WeakMap<CardFace, string>();

/** An image costs a page less than either an SVG, which it must lay out, or a canvas, which is a layer of its own. */
function imageOf(pixels: Pixels): string {
  const context = BROWSER_SURFACE.createContext(pixels[0].length, pixels.length, {
    willReadFrequently: true,
  });
  const shapes = new Map<string, Path2D>();
  for (const [y, row] of pixels.entries()) {
    for (let x = 0, end = 0; x < row.length; x = end) {
      while (row[end] === row[x]) end++;
      const shape = shapes.get(row[x]) ?? new Path2D();
      shape.rect(x, y, end - x, 1);
      shapes.set(row[x], shape);
    }
  }
  for (const [color, shape] of shapes) {
    context.fillStyle = color;
    context.fill(shape);
  }
  return context.canvas.toDataURL();
}

function addressOf(face: CardFace): string {
  const { art, name, subject = 'creature' } = face;
  if (typeof art === 'string') return art;
  const address =
    generated.get(face) ?? imageOf(makePicture(art ?? hashState([name]), subject, tintOf(face)));
  generated.set(face, address);
  return address;
}

function keepCrisp({ currentTarget: image }: { currentTarget: HTMLImageElement }): void {
  image.classList.toggle(styles.crisp, image.naturalWidth <= PIXEL_ART_WIDTH);
}

/** The picture of a card that is not a playing card: its own image, or one made from its seed. */
export const Art = memo(function Art({ face }: { face: CardFace }): ReactNode {
  const isOwn = typeof face.art === 'string';
  return (
    <img
      className={classes(styles.picture, !isOwn && styles.crisp)}
      src={addressOf(face)}
      alt=""
      draggable={false}
      onLoad={isOwn ? keepCrisp : undefined}
    />
  );
});
