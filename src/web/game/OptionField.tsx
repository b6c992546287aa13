import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { Json } from '../../engine/json.ts';
import type { OptionSpec } from '../../engine/options.ts';
import { useText, useTranslate } from '../text/language.tsx';
import { LinesField } from './LinesField.tsx';
import styles from './OptionsForm.module.css';

interface Props {
  readonly option: OptionSpec;
  readonly value: Json;
  /** Without it, the value is only shown. */
  readonly onChange?: (value: Json) => void;
}

export function OptionField({ option, ...rest }: Props): ReactNode {
  return option.type === 'lines' ? (
    <LinesField option={option} {...rest} />
  ) : (
    <ShortField option={option} {...rest} />
  );
}

function ShortField({
  option,
  value,
  onChange,
}: Props & { option: Exclude<OptionSpec, { type: 'lines' }> }): ReactNode {
  const t = useText('common');
  const say = useTranslate();
  const id = useId();
  // A slider's value is handed over only when it is let go.
  const [sliding, preview] = useState<number>();
  const shown = sliding ?? value;

  function choose(chosen: Json): void {
    preview(undefined);
    onChange?.(chosen);
  }

  function words(): string {
    if (option.type === 'toggle') return t(shown ? 'on' : 'off');
    if (option.type === 'choice') return say(option.choices[String(shown)] ?? String(shown));
    return say(option.names?.[Number(shown)] ?? `${shown} ${say(option.unit ?? '')}`).trim();
  }

  function control(): ReactNode {
    if (option.type === 'toggle') {
      return (
        <input id={id} type="checkbox" checked={!!shown} onChange={({ target }) => choose(target.checked)} />
      );
    }
    if (option.type === 'choice') {
      return (
        <select id={id} value={String(shown)} onChange={({ target }) => choose(target.value)}>
          {Object.entries(option.choices).map(([choice, label]) => (
            <option key={choice} value={choice}>
              {say(label)}
            </option>
          ))}
        </select>
      );
    }
    return (
      <Slider id={id} range={option} value={Number(shown)} words={words()} onMove={preview} onDrop={choose} />
    );
  }

  return (
    <div className={styles.field}>
      {onChange ? <label htmlFor={id}>{say(option.label)}</label> : <span>{say(option.label)}</span>}
      {onChange ? control() : <span className={styles.value}>{words()}</span>}
      {option.help && <p className={styles.help}>{say(option.help)}</p>}
    </div>
  );
}

interface SliderProps {
  readonly id: string;
  readonly range: { readonly min: number; readonly max: number; readonly step?: number };
  readonly value: number;
  readonly words: string;
  readonly onMove: (value: number) => void;
  readonly onDrop: (value: number) => void;
}

function Slider({ id, range, value, words, onMove, onDrop }: SliderProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // React's onChange fires all along a drag. The browser's own event fires once, at its end.
  useEffect(() => {
    const element = input.current;
    const drop = (): void => onDrop(Number(element?.value));
    element?.addEventListener('change', drop);
    return () => element?.removeEventListener('change', drop);
  }, [onDrop]);
  return (
    <span className={styles.slider}>
      <input
        ref={input}
        id={id}
        type="range"
        min={range.min}
        max={range.max}
        step={range.step ?? 1}
        value={value}
        aria-valuetext={words}
        onChange={({ target }) => onMove(Number(target.value))}
      />
      <span className={styles.value}>{words}</span>
    </span>
  );
}
