import { type ReactNode, useState } from 'react';
import { USUAL_BOT_LEVEL } from '../../../../engine/bot-levels.ts';
import type { TableInfo } from '../../../../kinds/table/view.ts';
import { notePlayed, readList } from '../../../hall/lists.ts';
import { usePlayer } from '../../../player/context.tsx';
import { BotLevel } from '../../../room/lobby/bots.tsx';
import { openPractice, type PracticeRoom } from '../../../room/practice.ts';
import { useText } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Problem } from '../../../ui/States.tsx';
import { useAction } from '../../../ui/use-action.ts';
import styles from './TableHome.module.css';

const GUIDED_BOT_LEVEL = 1;

/** The guided first game, which leads for someone new to the game, and a match against bots. */
export function AgainstBots({ game }: { game: TableInfo }): ReactNode {
  const t = useText('tableHome');
  const quickText = useText('quickWait');
  const player = usePlayer();
  const { busy, error, run } = useAction();
  const most = game.seats[1] - 1;
  const fewest = Math.min(Math.max(1, game.seats[0] - 1), most);
  const [bots, setBots] = useState(fewest);
  const [level, setLevel] = useState(USUAL_BOT_LEVEL);
  const [learning] = useState(() => game.hasTutorial && !readList('recent').includes(game.id));

  function open(practice: PracticeRoom): void {
    notePlayed(game.id);
    void run(() => openPractice(player, game.id, practice));
  }

  return (
    <div className={styles.ways} aria-busy={busy}>
      {game.hasTutorial && (
        <div className={styles.way}>
          <Button
            variant={learning ? 'primary' : 'plain'}
            onClick={() => open({ bots: fewest, level: GUIDED_BOT_LEVEL, guided: true })}
          >
            {t('learn')}
          </Button>
          <p className={styles.note}>{t('learnHint')}</p>
        </div>
      )}
      <div className={styles.way}>
        <Button variant={learning ? 'plain' : 'primary'} onClick={() => open({ bots, level, guided: false })}>
          {quickText(most > 0 ? 'bot' : 'alone')}
        </Button>
        {most > 0 && <BotLevel level={level} onChange={setLevel} />}
        {most > fewest && (
          <select
            aria-label={t('opponents')}
            value={bots}
            onChange={({ target }) => setBots(Number(target.value))}
          >
            {Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more).map((count) => (
              <option key={count} value={count}>
                {t('bots', { count })}
              </option>
            ))}
          </select>
        )}
      </div>
      <Problem error={error} />
    </div>
  );
}
