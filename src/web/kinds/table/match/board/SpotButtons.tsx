import { type KeyboardEvent, type ReactNode, type RefObject, useEffect, useState } from 'react';
import type { Spot } from '../../../../../kinds/table/board/contract.ts';
import { useTranslate } from '../../../../text/language.tsx';
import styles from './Picture.module.css';
import type { Picking } from './use-picking.ts';

const CLICK_AFTER_MS = 500;

interface Props extends Omit<Picking, 'sent'> {
  readonly label: string;
  /** Of the picture, in logical pixels. */
  readonly size: readonly number[];
  readonly canvas: RefObject<HTMLCanvasElement | null>;
  readonly spots: readonly Spot[];
  /** When a pointer last left the board. Its press has been dealt with; some screen readers send one before their click. */
  readonly pointedAt: RefObject<number>;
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
  pointedAt,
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
    pointedAt.current = Number.NEGATIVE_INFINITY;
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
          onClick={({ timeStamp }) => timeStamp - pointedAt.current > CLICK_AFTER_MS && pick(id)}
        />
      ))}
    </fieldset>
  );
}
