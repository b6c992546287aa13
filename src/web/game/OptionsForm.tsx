import { type ReactNode, useState } from 'react';
import type { Json } from '../../engine/json.ts';
import type { Options, OptionsSpec } from '../../engine/options.ts';
import { useText, useTranslate } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { OptionField } from './OptionField.tsx';
import styles from './OptionsForm.module.css';

interface Props {
  /** Pick one scope's fields with `optionsInScope`. */
  readonly spec: OptionsSpec;
  /** Whatever is missing has its default. */
  readonly values: Options;
  /** Gets the values that differ from their defaults. Without it, the form is read-only. */
  readonly onChange?: (values: Options) => void;
}

/** A field for each option, with each group folded under its heading. */
export function OptionsForm({ spec, values, onChange }: Props): ReactNode {
  const t = useText('common');
  const say = useTranslate();
  // A reset makes the fields anew, so that none keeps what was typed in it.
  const [resets, setResets] = useState(0);
  const chosen = (name: string): Json => values[name] ?? spec[name].default;
  const names = Object.keys(spec).filter((name) =>
    Object.entries(spec[name].when ?? {}).every(
      ([other, wanted]) => !Object.hasOwn(spec, other) || wanted.some((value) => value === chosen(other)),
    ),
  );
  const groupOf = (name: string): string => say(spec[name].group ?? '');
  const groups = [...new Set(names.map(groupOf))];

  function change(name: string, value: Json): void {
    const { [name]: _, ...others } = values;
    onChange?.(value === spec[name].default ? others : { ...others, [name]: value });
  }

  function reset(): void {
    setResets(resets + 1);
    onChange?.({});
  }

  function fields(group: string): ReactNode {
    return names
      .filter((name) => groupOf(name) === group)
      .map((name) => (
        <OptionField
          key={`${name} ${resets}`}
          option={spec[name]}
          value={chosen(name)}
          onChange={onChange && ((value) => change(name, value))}
        />
      ));
  }

  return (
    <div className={styles.form}>
      {fields('')}
      {groups.filter(Boolean).map((group) => (
        <details key={group} className={styles.group} open={groups.length === 1}>
          <summary>{group}</summary>
          <div className={styles.form}>{fields(group)}</div>
        </details>
      ))}
      {onChange && Object.keys(values).length > 0 && (
        <Button small onClick={reset}>
          {t('defaults')}
        </Button>
      )}
    </div>
  );
}
