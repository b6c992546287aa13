// What a run on the workbench starts from.
import { type ReactNode, useId, useMemo, useState } from 'react';
import { randomSeed } from '../../client/seed.ts';
import { type Options, type OptionsSpec, optionProblem } from '../../engine/options.ts';
import { OptionField } from '../game/OptionField.tsx';
import { OptionsForm } from '../game/OptionsForm.tsx';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import styles from './Workbench.module.css';

const MAX_SEED = 0xffffffff;

export const BOT_LEVEL = { type: 'number', min: 1, max: 5, default: 3 } as const;

/** A form's values. */
export interface Form {
  readonly spec: OptionsSpec;
  /** Those that the maker set. */
  readonly chosen: Options;
  /** With the defaults filled in. */
  readonly values: Options;
  choose(chosen: Options): void;
}

/** Holds values for a spec that each save may change: one that no longer fits gives way to its default. */
export function useForm(spec: OptionsSpec | undefined): Form {
  const [wanted, choose] = useState<Options>({});
  return useMemo(() => {
    const fits = ([name, value]: [string, unknown]): boolean =>
      spec?.[name] !== undefined && !optionProblem(name, spec[name], value);
    const chosen = Object.fromEntries(Object.entries(wanted).filter(fits));
    const defaults = Object.fromEntries(
      Object.entries(spec ?? {}).map(([name, option]) => [name, option.default]),
    );
    return { spec: spec ?? {}, chosen, values: { ...defaults, ...chosen }, choose };
  }, [spec, wanted]);
}

interface Props {
  readonly seed: number;
  readonly onSeed: (seed: number) => void;
  /** The workbench's own settings. */
  readonly bench: Form;
  /** The game's options. */
  readonly options: Form;
  readonly children?: ReactNode;
}

export function Setup({ seed, onSeed, bench, options, children }: Props): ReactNode {
  const t = useText('dev');
  const seedId = useId();
  return (
    <Panel title={t('setup')}>
      <div className={styles.fields}>
        <div className={styles.seed}>
          <label htmlFor={seedId}>{t('seed')}</label>
          <input
            id={seedId}
            inputMode="numeric"
            value={seed}
            onChange={({ target }) => onSeed(Math.min(MAX_SEED, Number(target.value.replace(/\D/g, ''))))}
          />
          <Button small onClick={() => onSeed(randomSeed())}>
            {t('newSeed')}
          </Button>
        </div>
        {Object.entries(bench.spec).map(([name, option]) => (
          <OptionField
            key={name}
            option={option}
            value={bench.values[name] ?? option.default}
            onChange={(value) => bench.choose({ ...bench.chosen, [name]: value })}
          />
        ))}
        {Object.keys(options.spec).length > 0 && (
          <details>
            <summary>{t('options')}</summary>
            <OptionsForm spec={options.spec} values={options.chosen} onChange={options.choose} />
          </details>
        )}
        {children}
      </div>
    </Panel>
  );
}
