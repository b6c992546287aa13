import { type KeyboardEvent, type ReactNode, type RefObject, useEffect, useState } from 'react';
import type { Spot } from '../../../../../kinds/table/board/contract.ts';
import { useTranslate } from '../../../../text/language.tsx';
import styles from './Picture.module.css';
import type { Picking } from './use-picking.ts';

interface Props extends Omit<Picking, 'sent'> {
  readonly label: string;
  /** Of the picture, in logical pixels. */
  readonly size: readonly number[];
  readonly canvas: RefObject<HTMLCanvasElement | null>;
  readonly spots: readonly Spot[];
}

/** A clear button over each spot. They are one stop for Tab, and the arrow keys move among them. */
export function SpotButtons({
  label,
  size: [width, height],
  canvas,
  spots,
  begun,
  legal,
  pick,
}: Props): ReactNode {
  const say = useTranslate();
  const [box, setBox] = useState({ width: 0, height: 0 });
  const [focused, setFocused] = useState<string>();
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setBox({ width: contentRect.width, height: contentRect.height }),
    );
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [canvas]);
  const stop = [focused, ...legal, spots.at(0)?.id].find((id) => spots.some((spot) => spot.id === id));
  const share = (length: number, whole: number): string => `${(100 * length) / whole}%`;
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === 'Escape') pick(undefined);
  };

  return (
    <fieldset className={styles.spots} style={box} aria-label={label} onKeyDown={onKeyDown}>
      {spots.map(({ id, x, y, ...spot }) => (
        <button
          key={id}
          type="button"
          data-card
          data-spot={id}
          tabIndex={id === stop ? 0 : -1}
          aria-label={say(spot.label)}
          aria-pressed={begun.includes(id) || undefined}
          aria-disabled={!legal.includes(id) && !begun.includes(id)}
          style={{
            left: share(x, width),
            top: share(y, height),
            width: share(spot.width, width),
            height: share(spot.height, height),
          }}
          onFocus={() => setFocused(id)}
          // A pointer's press has been dealt with as it landed.
          onClick={({ detail }) => detail === 0 && pick(id)}
        />
      ))}
    </fieldset>
  );
}
