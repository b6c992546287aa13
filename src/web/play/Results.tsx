import type { ReactNode } from 'react';
import { leadingFigure, numberText, rankedText, timeText } from '../../client/figures.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { FigureChart } from '../kinds/arcade/FigureChart.tsx';
import { MedalNews } from '../medals/Medals.tsx';
import { useOutbox } from '../player/context.tsx';
import { useLanguage, useText, useTranslate } from '../text/language.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { Icon } from '../ui/Icon.tsx';
import styles from './Results.module.css';
import type { RunOutcome } from './runs.ts';
import { useBest } from './use-best.ts';

interface Props {
  readonly Game: ArcadeGameClass;
  readonly outcome: RunOutcome;
  /** Where the run stands among others. */
  readonly children?: ReactNode;
}

/** How a run went: the figure that counts, the player's best, and the game's own statistics. */
export function Results({ Game, outcome, children }: Props): ReactNode {
  const t = useText('play');
  const say = useTranslate();
  const language = useLanguage();
  const { rankBy, plan, shareText } = outcome;
  const best = useBest(Game, plan.choice);
  const delivery = useOutbox().deliveries.get(plan.ticket?.ticket ?? '');
  // The server may know of a better run, from another device.
  const isNewBest = outcome.isNewBest && (delivery?.status !== 'verified' || delivery.receipt.best);
  const score = { label: t('score'), value: numberText(outcome.score, language) };
  const time = { label: t('time'), value: timeText(Game, outcome.ticks) };
  const [headline, other] = leadingFigure(rankBy, outcome) === 'ticks' ? [time, score] : [score, time];
  const stats = outcome.stats.map(({ label, value }) => ({
    label: say(label),
    value: numberText(value, language),
  }));

  return (
    <div className={styles.results}>
      <p className={styles.headline}>
        {headline.label} <strong>{headline.value}</strong>
      </p>
      {best && (
        <p className={isNewBest ? styles.newBest : styles.best}>
          <Icon name="trophy" />
          {isNewBest ? t('newBest') : `${t('best')} ${rankedText(Game, rankBy, best, language)}`}
        </p>
      )}
      <MedalNews Game={Game} outcome={outcome} />
      {children}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section className={styles.figures} aria-label={t('figures')} tabIndex={0}>
        <dl className={styles.stats}>
          {[other, ...stats].map(({ label, value }) => (
            <div key={`${label} ${value}`}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <FigureChart Game={Game} lines={[{ chart: outcome.chart }]} />
      </section>
      {shareText && Game.levels && (
        <CopyField label={t(outcome.won ? 'solution' : 'result')} text={shareText} />
      )}
    </div>
  );
}
