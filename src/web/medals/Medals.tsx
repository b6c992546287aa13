import type { ReactNode } from 'react';
import type { Profile } from '../../api/ratings.ts';
import { figureText } from '../../client/figures.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { MEDALS, medalCount } from '../../kinds/arcade/medals.ts';
import type { MedalTargets } from '../../room/protocol.ts';
import { GameName } from '../boards/Figure.tsx';
import { useGames } from '../game/catalog.tsx';
import { medalTargetsOf, type PlayChoice } from '../play/choice.ts';
import type { RunOutcome } from '../play/runs.ts';
import { usePlayer } from '../player/context.tsx';
import { playHref } from '../routes.ts';
import { useLanguage, useText } from '../text/language.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Unseen } from '../ui/Unseen.tsx';
import styles from './Medals.module.css';
import { countWon } from './won.ts';

/** What each medal takes in the chosen mode, and which the player has. */
export function Targets({ Game, choice }: { Game: ArcadeGameClass; choice: PlayChoice }): ReactNode {
  const t = useText('medals');
  const language = useLanguage();
  const player = usePlayer().current?.id;
  const targets = medalTargetsOf(Game, choice);
  if (!targets) return null;
  const won = countWon(player, Game, targets);
  return (
    <ul className={styles.targets} aria-label={t('medals')}>
      {MEDALS.map((medal, at) => (
        <li key={medal} data-won={at < won} title={t(medal)}>
          <Icon name={medal} size={26} />
          <Unseen>{at < won ? t('won', { medal: t(medal) }) : t(medal)}</Unseen>{' '}
          {figureText(Game, targets.rank, targets.figures[at], language)}
        </li>
      ))}
    </ul>
  );
}

/** The results card's word on a medal newly won, and on how far off the player's next one was. */
export function MedalNews({ Game, outcome }: { Game: ArcadeGameClass; outcome: RunOutcome }): ReactNode {
  const t = useText('medals');
  const language = useLanguage();
  const player = usePlayer().current?.id;
  const targets = outcome.medals;
  if (!targets) return null;
  const reached = medalCount(targets, outcome);
  // Someone who has every medal is still told how this run compares with gold.
  const next = Math.min(Math.max(reached, countWon(player, Game, targets)), MEDALS.length - 1);

  function chase({ rank, figures }: MedalTargets): string {
    const text = (figure: number): string => figureText(Game, rank, figure, language);
    if (reached === MEDALS.length) return t('asGood');
    if (rank === 'ticks' && !outcome.won)
      return t('finishIn', { medal: t(MEDALS[next]), time: text(figures[next]) });
    return t(`short-${MEDALS[next]}`, { gap: text(Math.abs(figures[next] - outcome[rank])) });
  }

  return (
    <div className={styles.news}>
      {outcome.isNewMedal && (
        <p className={styles.fresh}>
          <Icon name={MEDALS[reached - 1]} size={39} />
          {t(`new-${MEDALS[reached - 1]}`)}
        </p>
      )}
      {!(outcome.isNewMedal && reached === MEDALS.length) && (
        <p>
          <Icon name={MEDALS[next]} size={26} />
          {chase(targets)}
        </p>
      )}
    </div>
  );
}

/** Every medal that some bests are worth. With `own`, what only this browser knows counts too. */
export function MedalsPanel({ bests, own }: { bests: Profile['bests']; own?: boolean }): ReactNode {
  const t = useText('medals');
  const player = usePlayer().current?.id;
  const games = useGames();
  const modes = (games.status === 'ready' ? games.value : []).flatMap((game) =>
    (game.medals ?? []).map((targets) => {
      const best = bests.find(({ game: id, mode = '' }) => id === game.id && mode === targets.mode);
      const ranked = best ? medalCount(targets, { ...best, won: true }) : 0;
      return {
        game: game.id,
        mode: targets.mode,
        count: Math.max(ranked, own ? countWon(player, game, targets) : 0),
      };
    }),
  );
  const held = modes.filter(({ count }) => count > 0).sort((one, other) => other.count - one.count);
  if (held.length === 0) return null;
  const won = held.reduce((sum, { count }) => sum + count, 0);
  return (
    <Panel title={t('medals')} aside={t('tally', { won, count: modes.length * MEDALS.length })}>
      <ul className={styles.shelf}>
        {held.map(({ game, mode, count }) => (
          <li key={`${game} ${mode}`}>
            <a href={playHref(game)}>
              <Icon name={MEDALS[count - 1]} size={39} />
              <span>
                <GameName game={game} mode={mode} /> <small>{t(MEDALS[count - 1])}</small>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
