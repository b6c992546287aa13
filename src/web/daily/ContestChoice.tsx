import type { ReactNode } from 'react';
import type { BoardKind } from '../../api/answers.ts';
import { dateText } from '../../client/figures.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import type { Replay } from '../../kinds/arcade/replay.ts';
import { Refusal } from '../../room/refusal.ts';
import { Figure, GameName } from '../boards/Figure.tsx';
import type { Choosing } from '../play/TitleScreen.tsx';
import { useLook } from '../player/use-look.ts';
import { replayHref } from '../routes.ts';
import { giveFocusBack } from '../sound/focus.ts';
import { useLanguage, useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Problem } from '../ui/States.tsx';
import styles from './Daily.module.css';
import { DayClock } from './DayClock.tsx';
import { OWN_BEST } from './links.ts';
import { useToday } from './use-today.ts';

const PRACTICE = 'practice';

/** The title screen's choice of what to play for, and of a ghost to race. */
export function ContestChoice({ Game, choice, onChoose }: Choosing): ReactNode {
  const t = useText('daily', 'today');
  const language = useLanguage();
  const { board, mode, day, ghost } = choice;
  const kinds = (['open', 'daily', PRACTICE] as const).map((id) => ({ id, title: t(id) }));

  if (ghost && ghost !== OWN_BEST) {
    return <Challenger Game={Game} run={ghost} onDecline={() => onChoose({ board, mode, day })} />;
  }
  return (
    <div className={styles.contest}>
      <Chips
        label={t('playFor')}
        choices={kinds}
        chosen={board ?? PRACTICE}
        onChoose={(id) => onChoose({ mode, board: id === PRACTICE ? undefined : (id as BoardKind) })}
      />
      {board === 'daily' && !day ? (
        <TodaysTerms Game={Game} />
      ) : (
        <p className={styles.note}>
          {day ? t('pastDayHint', { day: dateText(day, language) }) : t(board ? 'openHint' : 'practiceHint')}
        </p>
      )}
      {board && (
        <label className={styles.check}>
          <input
            type="checkbox"
            checked={ghost === OWN_BEST}
            onChange={({ target }) => onChoose({ ...choice, ghost: target.checked ? OWN_BEST : undefined })}
            onClick={giveFocusBack}
          />
          {t('raceBest')}
        </label>
      )}
      {ghost && board === 'open' && <p className={styles.note}>{t('sameGameAgain')}</p>}
    </div>
  );
}

function TodaysTerms({ Game: { dailyTries } }: { Game: ArcadeGameClass }): ReactNode {
  const t = useText('daily', 'today');
  const [today, seconds] = useToday();
  return (
    <>
      <p className={styles.note}>{dailyTries ? t('triesHint', { tries: dailyTries }) : t('dailyHint')}</p>
      {today.status === 'ready' && <DayClock seconds={seconds} streak={today.value.streak} />}
    </>
  );
}

interface ChallengerProps {
  readonly Game: ArcadeGameClass;
  readonly run: string;
  readonly onDecline: () => void;
}

/** Who is to be raced, and what there is to beat. */
function Challenger({ Game, run, onDecline }: ChallengerProps): ReactNode {
  const t = useText('daily', 'today');
  const common = useText('common');
  const language = useLanguage();
  const loaded = useLook('GET api/runs/:id', { params: { id: run } });
  // A ghost is a solo run, and only arcade games have those.
  const replay = loaded.status === 'ready' ? (loaded.value as Replay) : undefined;
  const error = loaded.status === 'failed' ? loaded.error : undefined;
  const isGone = error instanceof Refusal && error.code === 'not-found';
  return (
    <section className={styles.challenger} aria-label={t('challenge')}>
      {loaded.status === 'loading' && <p className={styles.note}>{common('loading')}</p>}
      {isGone ? <p role="alert">{t('noGhost')}</p> : <Problem unasked error={error} />}
      {replay && (
        <>
          <p>
            {t('toBeat')} <bdi>{replay.seats[0].name || t('nameless')}</bdi>{' '}
            <strong>
              <Figure game={replay.game} mode={replay.mode} result={replay.seats[0].result} />
            </strong>
          </p>
          <p className={styles.note}>
            <GameName game={replay.game} mode={replay.mode} />
            {replay.day && ` · ${dateText(replay.day, language)}`}
            <br />
            {t('ghostHint')} {Game.dailyTries !== undefined && replay.day && t('ghostUsesTry')}
          </p>
        </>
      )}
      <div className={styles.links}>
        {replay && <a href={replayHref(run)}>{t('watchReplay')}</a>}
        <Button small onClick={onDecline}>
          {t('playAlone')}
        </Button>
      </div>
    </section>
  );
}
