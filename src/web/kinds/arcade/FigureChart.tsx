import { type ReactNode, useState } from 'react';
import { numberText } from '../../../client/figures.ts';
import type { ChartData } from '../../../kinds/arcade/chart.ts';
import { type ArcadeGameClass, tickRateOf } from '../../../kinds/arcade/contract.ts';
import { clockFace } from '../../room/clock-face.ts';
import { useLanguage, useText, useTranslate } from '../../text/language.tsx';
import styles from './FigureChart.module.css';

/** Each line has dashes of its own as well as a colour. */
const DASHES = ['none', '7 3', '2 3', '9 3 2 3'];
const COLORS = ['accent', 'primary', 'hot', 'good'].map((name) => `var(--color-${name})`);
export const MOST_LINES = DASHES.length;

interface Line {
  /** A lone line needs none. */
  readonly name?: string;
  readonly chart: ChartData;
}

/** One of a game's figures over a run or a match, with a choice of which. A run too short for a line shows nothing. */
export function FigureChart({ Game, lines }: { Game: ArcadeGameClass; lines: readonly Line[] }): ReactNode {
  const t = useText('match');
  const say = useTranslate();
  const language = useLanguage();
  const [figure, setFigure] = useState(0);
  const drawn = lines.filter(({ chart }) => chart.samples.length > 1);
  const labels = drawn[0]?.chart.labels.map((label) => say(label));
  if (!labels?.length) return null;

  const valuesOf = ({ samples }: ChartData): number[] => samples.map((sample) => sample[figure] ?? 0);
  const all = drawn.flatMap(({ chart }) => valuesOf(chart));
  const [low, high] = [Math.min(0, ...all), Math.max(...all)];
  const ticks = Math.max(...drawn.map(({ chart }) => chart.samples.length * chart.gap));
  const pointsOf = (chart: ChartData): string =>
    valuesOf(chart)
      .map((value, index) => `${((index + 1) * chart.gap) / ticks},${1 - (value - low) / (high - low || 1)}`)
      .join(' ');
  const length = clockFace(ticks / tickRateOf(Game));
  const peak = numberText(high, language);

  return (
    <figure className={styles.chart}>
      <figcaption>
        <select
          aria-label={t('chart')}
          value={figure}
          onChange={({ target }) => setFigure(Number(target.value))}
        >
          {labels.map((label, index) => (
            <option key={label} value={index}>
              {label}
            </option>
          ))}
        </select>
        {drawn.map(
          ({ name }, index) =>
            name && (
              <span key={DASHES[index]} style={{ color: COLORS[index] }}>
                <svg aria-hidden="true" width="22" height="4">
                  <path d="M0 2H22" strokeDasharray={DASHES[index]} />
                </svg>
                <bdi>{name}</bdi>
              </span>
            ),
        )}
      </figcaption>
      <div className={styles.plot}>
        <svg
          role="img"
          aria-label={t('chartOf', { figure: labels[figure], length, peak })}
          viewBox="0 0 1 1"
          preserveAspectRatio="none"
        >
          {drawn.map(({ chart }, index) => (
            <polyline
              key={DASHES[index]}
              style={{ color: COLORS[index] }}
              points={pointsOf(chart)}
              strokeDasharray={DASHES[index]}
            />
          ))}
        </svg>
        <span className={styles.peak} aria-hidden>
          {peak}
        </span>
        <span className={styles.length} aria-hidden>
          {length}
        </span>
      </div>
    </figure>
  );
}
