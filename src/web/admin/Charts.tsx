import { type ReactNode, useState } from 'react';
import type { Load, LoadFigures } from '../../api/admin.ts';
import { useLanguage } from '../text/language.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import styles from './Admin.module.css';
import { useFresh } from './calls.ts';
import { useAdminText, useWhen } from './words.ts';

const EVERY_MS = 15_000;
const HOUR_MS = 3_600_000;
const SPANS = { hour: 1, day: 24, week: 168 };
const FIGURES = ['players', 'rooms', 'busy', 'megabytes'] as const;

type Span = keyof typeof SPANS;

/** A bar for each step, so that a time when the arcade was stopped shows as a gap. */
function Chart({ figure, load, hours }: { figure: keyof LoadFigures; load: Load; hours: number }): ReactNode {
  const t = useAdminText();
  const when = useWhen();
  const language = useLanguage();
  const { now, stepMs, samples } = load;
  const steps = (hours * HOUR_MS) / stepMs;
  const from = now - (now % stepMs) - (steps - 1) * stepMs;
  const peak = Math.max(...samples.map((sample) => sample[figure]));
  const top = figure === 'busy' ? 100 : Math.max(4, 2 * Math.ceil(peak / 2));
  const summary = t('latestAndPeak', { latest: samples[samples.length - 1][figure], peak });
  const clock = new Intl.DateTimeFormat(
    language,
    hours > 24 ? { month: 'short', day: 'numeric' } : { timeStyle: 'short' },
  );
  return (
    <figure className={styles.chart}>
      <figcaption>
        <b>{t(`chart-${figure}`)}</b> <span className={styles.hint}>{summary}</span>
      </figcaption>
      <div className={styles.scale} aria-hidden="true">
        <span>{top}</span>
        <span>{top / 2}</span>
        <span>0</span>
      </div>
      <svg viewBox={`0 0 ${steps} 100`} preserveAspectRatio="none" role="img" aria-label={summary}>
        {samples.map((sample) => {
          const height = Math.max(1, (100 * sample[figure]) / top);
          return (
            <rect
              key={sample.at}
              x={(sample.at - from) / stepMs}
              y={100 - height}
              width={0.85}
              height={height}
            >
              <title>{`${when(sample.at)}: ${sample[figure]}`}</title>
            </rect>
          );
        })}
      </svg>
      <div className={styles.times} aria-hidden="true">
        {[from, (from + now) / 2, now].map((time) => (
          <span key={time}>{clock.format(time)}</span>
        ))}
      </div>
    </figure>
  );
}

function Spanned({ hours }: { hours: number }): ReactNode {
  const t = useAdminText();
  return (
    <Loaded from={useFresh(EVERY_MS, 'GET api/admin/load', { query: { hours } })}>
      {(load) =>
        load.samples.length === 0 ? (
          <Empty>{t('noSamples')}</Empty>
        ) : (
          <div className={styles.charts}>
            {FIGURES.map((figure) => (
              <Chart key={figure} figure={figure} load={load} hours={hours} />
            ))}
          </div>
        )
      }
    </Loaded>
  );
}

export function Charts(): ReactNode {
  const t = useAdminText();
  const [span, setSpan] = useState<Span>('hour');
  const choices = (Object.keys(SPANS) as Span[]).map((id) => ({ id, title: t(id) }));
  return (
    <Panel
      title={t('load')}
      aside={
        <Chips label={t('span')} choices={choices} chosen={span} onChoose={(id) => setSpan(id as Span)} />
      }
    >
      <Spanned key={span} hours={SPANS[span]} />
    </Panel>
  );
}
