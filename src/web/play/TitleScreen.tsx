import { type ReactNode, useMemo } from 'react';
import { rankedText } from '../../client/figures.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { BoardPanel } from '../boards/BoardPanel.tsx';
import { HAS_SERVER } from '../config.ts';
import { ContestChoice } from '../daily/ContestChoice.tsx';
import { LateRuns } from '../daily/LateRuns.tsx';
import { OWN_BEST } from '../daily/links.ts';
import { useGames } from '../game/catalog.tsx';
import { Preview } from '../kinds/arcade/Preview.tsx';
import { Targets } from '../medals/Medals.tsx';
import { useLanguage, useText, useTranslate } from '../text/language.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Icon } from '../ui/Icon.tsx';
import { mapTextOf, modeOf, type PlayChoice, practiceOf, rankByOf, usualMap } from './choice.ts';
import { OwnLevels } from './OwnLevels.tsx';
import { ControlsPanel, TitleFrame } from './TitleFrame.tsx';
import styles from './TitleScreen.module.css';
import { useBest } from './use-best.ts';

export interface Choosing {
  readonly Game: ArcadeGameClass;
  readonly choice: PlayChoice;
  readonly onChoose: (choice: PlayChoice) => void;
}

/** An arcade game's modes, boards and levels. */
export function TitleScreen({ onStart, ...choosing }: Choosing & { onStart: () => void }): ReactNode {
  const { Game, choice, onChoose } = choosing;
  const t = useText('play');
  const language = useLanguage();
  const best = useBest(Game, choice);
  const games = useGames();
  const duel = games.status === 'ready' ? games.value.find(({ solo }) => solo === Game.id) : undefined;
  const piece = useMemo(
    () => ({
      mapText: mapTextOf(Game, choice),
      opts: modeOf(Game, choice)?.opts,
      unplayed: Boolean(choice.own),
    }),
    [Game, choice],
  );

  // A mode for practice has no boards, so asking for a board leaves it.
  const chooseContest = (next: PlayChoice): void =>
    onChoose(next.board && practiceOf(Game, next) ? { ...next, mode: undefined } : next);

  return (
    <TitleFrame
      Game={Game}
      onStart={onStart}
      duel={HAS_SERVER ? duel?.id : undefined}
      preview={<Preview Game={Game} piece={piece} />}
      choices={
        <>
          {HAS_SERVER && <ContestChoice {...choosing} onChoose={chooseContest} />}
          <Variants {...choosing} />
        </>
      }
      note={
        <>
          {best && (
            <p className={styles.best}>
              <Icon name="trophy" /> {t('best')}{' '}
              <strong>{rankedText(Game, rankByOf(Game, choice), best, language)}</strong>
            </p>
          )}
          <Targets Game={Game} choice={choice} />
        </>
      }
    >
      <LateRuns />
      <ControlsPanel Game={Game} />
      {choice.board && <BoardPanel Game={Game} contest={choice} />}
      {Game.levels && (
        <OwnLevels Game={Game} own={choice.own} onChange={(own) => onChoose({ ...choice, own })} />
      )}
    </TitleFrame>
  );
}

/** The choice of mode and of map, in games that have them. */
function Variants({ Game, choice, onChoose }: Choosing): ReactNode {
  const t = useText('play');
  const say = useTranslate();
  const modes = (Game.modes ?? []).map(({ id, title }) => ({ id, title: say(title) }));
  const drills = (Game.practiceModes ?? []).map(({ id, title }) => ({ id, title: say(title) }));
  const drill = practiceOf(Game, choice);
  const usual = useMemo(() => usualMap(Game), [Game]);
  const others = Object.keys(Game.assets?.maps ?? {}).filter((name) => name !== usual);
  // A map's only name is that of its file, so other languages number them.
  const isNamed = useLanguage() === 'en';
  const maps = [
    { id: '', title: (isNamed && usual) || t('usualMap') },
    ...others.map((id, at) => ({ id, title: isNamed ? id : `${at + 1}` })),
  ];
  // With no choice of modes, the way back from practice is a chip too.
  if (modes.length === 0 && drills.length > 0) modes.push({ id: '', title: t('usualMap') });
  // A rival's run brings its own mode and map.
  if (choice.ghost && choice.ghost !== OWN_BEST) return null;
  return (
    <>
      {modes.length + drills.length > 1 && (
        <div className={styles.variant}>
          <span aria-hidden>{t('mode')}</span>
          <Chips
            label={t('mode')}
            choices={modes}
            chosen={drill ? undefined : (modeOf(Game, choice)?.id ?? '')}
            onChoose={(mode) =>
              onChoose({ ...choice, ...(drill && { board: 'open' }), mode: mode || undefined })
            }
          />
        </div>
      )}
      {drills.length > 0 && (
        <div className={styles.variant}>
          <span aria-hidden>{t('training')}</span>
          <Chips
            label={t('training')}
            choices={drills}
            chosen={drill?.id}
            onChoose={(mode) => onChoose({ mode })}
          />
        </div>
      )}
      {maps.length > 1 && !choice.own && choice.board !== 'daily' && (
        <div className={styles.variant}>
          <span aria-hidden>{t('map')}</span>
          <Chips
            className={styles.maps}
            label={t('map')}
            choices={maps}
            chosen={choice.map ?? ''}
            onChoose={(map) => onChoose({ ...choice, map })}
          />
        </div>
      )}
    </>
  );
}
