import { type ReactNode, useState } from 'react';
import type { Progress, RunSummary } from '../../api/answers.ts';
import { dateText, rankedText } from '../../client/figures.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { GameName } from '../boards/Figure.tsx';
import { useGame } from '../game/catalog.tsx';
import { useLanguage, useText } from '../text/language.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import styles from './Player.module.css';
import { useLook } from './use-look.ts';

/** A chart of a player's runs, in one of the games and modes that they have played. */
export function ProgressPanel({ played }: { played: readonly RunSummary[] }): ReactNode {
  const t = useText('player');
  const [chosen, setChosen] = useState(0);
  const kinds = [...new Map(played.map((run) => [`${run.game} ${run.mode}`, run])).values()];
  if (kinds.length === 0) return null;
  const picker = (
    <select
      aria-label={t('chartOf')}
      value={chosen}
      onChange={({ target }) => setChosen(Number(target.value))}
    >
      {kinds.map(({ id, game, mode }, index) => (
        <option key={id} value={index}>
          <GameName game={game} mode={mode} />
        </option>
      ))}
    </select>
  );
  return (
    <Panel title={t('progress')} aside={picker}>
      <ChartOf run={kinds[chosen]} />
    </Panel>
  );
}

function ChartOf({ run: { game, mode } }: { run: RunSummary }): ReactNode {
  const rules = useGame(game);
  const progress = useLook('GET api/players/me/progress/:game', { params: { game }, query: { mode } });
  return (
    <Loaded from={rules}>
      {(Game) => <Loaded from={progress}>{(value) => <Chart Game={Game} progress={value} />}</Loaded>}
    </Loaded>
  );
}

/** A dot for each run, and a line for the best so far. Better is always higher. */
function Chart({ Game, progress }: { Game: ArcadeGameClass; progress: Progress }): ReactNode {
  const t = useText('player');
  const language = useLanguage();
  const { rankBy } = progress;
  const runs = progress.runs.filter(({ won }) => rankBy === 'score' || won);
  if (runs.length < 2) return <Empty>{t(rankBy === 'score' ? 'fewRuns' : 'fewWins')}</Empty>;

  const merit = (run: RunSummary): number => (rankBy === 'score' ? run.score : -run.ticks);
  const figure = (run: RunSummary): string => rankedText(Game, rankBy, run, language);
  const sorted = runs.toSorted((a, b) => merit(a) - merit(b));
  const [worst, best] = [sorted[0], sorted[runs.length - 1]];
  const [first, last] = [runs[0], runs[runs.length - 1]];
  const dots = runs.map((run, index) => ({
    run,
    x: (100 * index) / (runs.length - 1),
    y: (100 * (merit(best) - merit(run))) / (merit(best) - merit(worst) || 1),
  }));
  const steps = dots.map(
    ({ x }, index) => `H${x}V${Math.min(...dots.slice(0, index + 1).map(({ y }) => y))}`,
  );
  const summary = t('chart', {
    runs: runs.length,
    first: figure(first),
    last: figure(last),
    best: figure(best),
  });

  return (
    <figure className={styles.chart}>
      <div className={styles.scale} aria-hidden>
        <span>{figure(best)}</span>
        <span>{merit(worst) < merit(best) && figure(worst)}</span>
      </div>
      <svg role="img" aria-label={summary}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <path d={`M0 ${dots[0].y}${steps.join('')}`} />
        </svg>
        {dots.map(({ run, x, y }) => (
          <circle key={run.id} cx={`${x}%`} cy={`${y}%`} r={4}>
            <title>{`${figure(run)} · ${dateText(run.playedAt, language)}`}</title>
          </circle>
        ))}
      </svg>
      <figcaption>
        {summary} {t('legend')}
      </figcaption>
    </figure>
  );
}
