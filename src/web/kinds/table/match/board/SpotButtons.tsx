import {
  type KeyboardEvent,
  type MouseEvent,
  memo,
  type ReactNode,
  type RefObject,
  type SyntheticEvent,
  useEffect,
  useMemo,
  useState,
} from 'react';
import type { Spot } from '../../../../../kinds/table/board/contract.ts';
import { labelOf } from '../../../../../kinds/table/board/draw.ts';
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

interface SpotProps extends Pick<Spot, 'id' | 'x' | 'y' | 'width' | 'height'> {
  readonly label: string;
  /** Of the picture. */
  readonly across: number;
  readonly down: number;
  /** Tab stops at it. */
  readonly isStop: boolean;
  readonly isBegun: boolean;
  readonly isLegal: boolean;
}

function share(length: number, whole: number): string {
  return `${(100 * length) / whole}%`;
}

/** A move changes few of a board's hundreds, so its props are plain values and its parent takes its events. */
const SpotButton = memo(function SpotButton(props: SpotProps): ReactNode {
  const { id, label, isStop, isBegun, isLegal, x, y, width, height, across, down } = props;
  return (
    <button
      type="button"
      data-card
      data-spot={id}
      tabIndex={isStop ? 0 : -1}
      aria-label={label}
      aria-pressed={isBegun || undefined}
      aria-disabled={!isLegal && !isBegun}
      style={{
        left: share(x, across),
        top: share(y, down),
        width: share(width, across),
        height: share(height, down),
      }}
    />
  );
});

function spotOf({ target }: SyntheticEvent): string | undefined {
  return (target as HTMLElement).dataset.spot;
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
  const labels = useMemo(() => spots.map(labelOf), [spots]);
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
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    pointedAt.current = Number.NEGATIVE_INFINITY;
    if (key === 'Escape') pick(undefined);
  };
  const onFocus = (event: SyntheticEvent): void => setFocused(spotOf(event));
  const onClick = (event: MouseEvent): void => {
    const id = spotOf(event);
    if (id !== undefined && event.timeStamp - pointedAt.current > CLICK_AFTER_MS) pick(id);
  };

  return (
    <fieldset className={styles.spots} style={box} aria-label={label} {...{ onKeyDown, onFocus, onClick }}>
      {spots.map((spot, at) => (
        <SpotButton
          key={spot.id}
          id={spot.id}
          label={say(labels[at])}
          isStop={spot.id === stop}
          isBegun={begun.includes(spot.id)}
          isLegal={legal.includes(spot.id)}
          x={spot.x}
          y={spot.y}
          width={spot.width}
          height={spot.height}
          across={width}
          down={height}
        />
      ))}
    </fieldset>
  );
}
