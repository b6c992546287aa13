import { type ReactNode, useState } from 'react';
import type { Rating } from '../../api/answers.ts';
import { GameName } from '../boards/Figure.tsx';
import table from '../boards/Table.module.css';
import styles from '../player/Player.module.css';
import { ladderHref } from '../routes.ts';
import { useText } from '../text/language.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Empty } from '../ui/States.tsx';
import { RatingFigure } from './RatingFigure.tsx';

const FIRST_RATING = 1500;

function Chart({ history, matches }: Rating): ReactNode {
  const t = useText('ratings');
  const line = history.length === matches ? [FIRST_RATING, ...history] : history;
  const [low, high] = [Math.min(...line), Math.max(...line)];
  const points = line.map((rating, index) => [
    (100 * index) / (line.length - 1),
    (100 * (high - rating)) / (high - low || 1),
  ]);
  const summary = t('chart', { count: history.length, first: line[0], last: line[line.length - 1] });
  return (
    <figure className={styles.chart}>
      <div className={styles.scale} aria-hidden>
        <span>{high}</span>
        <span>{low < high && low}</span>
      </div>
      <svg role="img" aria-label={summary} viewBox="0 0 100 100" preserveAspectRatio="none">
        <path d={`M${points.join('L')}`} />
      </svg>
      <figcaption>{summary}</figcaption>
    </figure>
  );
}

/** A player's rating in each game, and a chart of one. */
export function RatingsPanel({ ratings }: { ratings: readonly Rating[] }): ReactNode {
  const t = useText('ratings');
  const [chosen, setChosen] = useState(0);
  const picker = ratings.length > 1 && (
    <select
      aria-label={t('chartOf')}
      value={chosen}
      onChange={({ target }) => setChosen(Number(target.value))}
    >
      {ratings.map(({ game }, index) => (
        <option key={game} value={index}>
          <GameName game={game} />
        </option>
      ))}
    </select>
  );
  if (ratings.length === 0) {
    return (
      <Panel title={t('ratings')}>
        <Empty>{t('noRatings')}</Empty>
      </Panel>
    );
  }
  return (
    <Panel title={t('ratings')} aside={picker}>
      <Chart {...ratings[chosen]} />
      <table className={table.table}>
        <tbody>
          {ratings.map((rating) => (
            <tr key={rating.game}>
              <th scope="row" className={table.name}>
                <GameName game={rating.game} />
                <br />
                <small>
                  {t('matchCount', { count: rating.matches })}
                  {rating.rank && (
                    <>
                      {' · '}
                      <a href={ladderHref(rating.game)}>{t('onLadder', { rank: rating.rank })}</a>
                    </>
                  )}
                </small>
              </th>
              <td className={table.figure}>
                <RatingFigure {...rating} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
