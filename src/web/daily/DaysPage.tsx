import type { ReactNode } from 'react';
import type { PastDay } from '../../api/answers.ts';
import { dateText } from '../../client/figures.ts';
import { Figure, GameName } from '../boards/Figure.tsx';
import sheet from '../boards/Sheet.module.css';
import { Sheet } from '../boards/Sheet.tsx';
import { useLook } from '../player/use-look.ts';
import { queryOf } from '../query.ts';
import { Page } from '../shell/Page.tsx';
import { useLanguage, useText } from '../text/language.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import styles from './Daily.module.css';
import { boardHref, contestHref, PAST_DAYS } from './links.ts';

/** The featured games of days that are over: `#/days?before=`. */
export default function DaysPage({ query }: { query: URLSearchParams }): ReactNode {
  const t = useText('daily', 'today');
  const past = useLook('GET api/days', { query: { before: query.get('before') ?? undefined } });
  return (
    <Page>
      <Sheet title={t('pastDays')}>
        <p className={sheet.note}>{t('pastDaysHint')}</p>
        <Loaded from={past}>
          {({ days, next }) => (
            <>
              {days.length === 0 && <Empty>{t('noPastDays')}</Empty>}
              <ul className={styles.days}>
                {days.map((day) => (
                  <Day key={day.day} past={day} />
                ))}
              </ul>
              {next && <LinkButton href={PAST_DAYS + queryOf({ before: next })}>{t('earlier')}</LinkButton>}
            </>
          )}
        </Loaded>
      </Sheet>
    </Page>
  );
}

function Day({ past: { day, game, rankBy, players, winner, me } }: { past: PastDay }): ReactNode {
  const t = useText('daily', 'today');
  const language = useLanguage();
  const contest = { board: 'daily', day } as const;
  return (
    <li>
      <div>
        <h2>
          <GameName game={game} />
        </h2>
        <p className={styles.note}>
          {dateText(day, language)} ·{' '}
          {me ? t('rankOf', { rank: me.rank, players }) : t('players', { players })}
        </p>
        {winner && (
          <p>
            <Icon name="crown" /> <bdi>{winner.name ?? t('nameless')}</bdi>{' '}
            <strong>
              <Figure game={game} result={winner} rankBy={rankBy} />
            </strong>
          </p>
        )}
      </div>
      <span className={styles.pair}>
        <LinkButton small href={boardHref(game, contest)}>
          {t('board')}
        </LinkButton>
        <LinkButton small variant="accent" href={contestHref(game, contest)}>
          {t('practise')}
        </LinkButton>
      </span>
    </li>
  );
}
