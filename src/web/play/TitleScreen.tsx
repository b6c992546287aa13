import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { listenForCommands } from '../../client/commands.ts';
import { optionsInScope } from '../../engine/options.ts';
import { type ArcadeGameClass, sizeOf } from '../../kinds/arcade/contract.ts';
import { BoardPanel } from '../boards/BoardPanel.tsx';
import { HAS_SERVER } from '../config.ts';
import { ControlsHelp } from '../controls/ControlsHelp.tsx';
import { KeyBindings } from '../controls/KeyBindings.tsx';
import { ContestChoice } from '../daily/ContestChoice.tsx';
import { LateRuns } from '../daily/LateRuns.tsx';
import { OWN_BEST } from '../daily/links.ts';
import { GameHelp } from '../game/GameHelp.tsx';
import { OptionsForm } from '../game/OptionsForm.tsx';
import { PublicRooms } from '../home/PublicRooms.tsx';
import { Preview } from '../kinds/arcade/Preview.tsx';
import { usePlayerOptions } from '../player/options.ts';
import { QuickMatch } from '../quick/QuickMatch.tsx';
import { HOME } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useLanguage, useText, useTranslate } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Panel } from '../ui/Panel.tsx';
import { mapTextOf, modeOf, type PlayChoice, rankByOf, usualMap } from './choice.ts';
import { rankedText } from './figures.ts';
import { KeyHint } from './KeyHint.tsx';
import { OwnLevels } from './OwnLevels.tsx';
import styles from './TitleScreen.module.css';
import { useBest } from './use-best.ts';
import { WithFriends } from './WithFriends.tsx';

export interface Choosing {
  readonly Game: ArcadeGameClass;
  readonly choice: PlayChoice;
  readonly onChoose: (choice: PlayChoice) => void;
}

/** A game's goal, controls and settings, beside its bot at play. */
export function TitleScreen({ onStart, ...choosing }: Choosing & { onStart: () => void }): ReactNode {
  const { Game, choice, onChoose } = choosing;
  const t = useText('play');
  const say = useTranslate();
  const language = useLanguage();
  const best = useBest(Game, choice);
  const [width, height] = sizeOf(Game);
  const piece = useMemo(
    () => ({
      mapText: mapTextOf(Game, choice),
      opts: modeOf(Game, choice)?.opts,
      unplayed: Boolean(choice.own),
    }),
    [Game, choice],
  );

  useEffect(
    () => listenForCommands(window, (command) => (command === 'confirm' || command === 'start') && onStart()),
    [onStart],
  );

  return (
    <Page>
      <div className={styles.title}>
        <div className={styles.intro}>
          <a className={styles.back} href={HOME}>
            {t('allGames')}
          </a>
          <h1>{say(Game.title)}</h1>
          {Game.hint && <p className={styles.hint}>{say(Game.hint)}</p>}
          {HAS_SERVER && <ContestChoice {...choosing} />}
          <Variants {...choosing} />
          <div className={styles.actions}>
            <Button variant="primary" className={styles.start} onClick={onStart}>
              {t('start')}
              <KeyHint name="Enter" />
            </Button>
            {HAS_SERVER && <QuickMatch game={Game.id} />}
            <WithFriends game={Game.id} />
          </div>
          {best && (
            <p className={styles.best}>
              <Icon name="trophy" /> {t('best')}{' '}
              <strong>{rankedText(Game, rankByOf(Game, choice), best, language)}</strong>
            </p>
          )}
        </div>
        <div className={styles.preview} aria-hidden>
          <div style={{ aspectRatio: `${width} / ${height}` }}>
            <Preview Game={Game} piece={piece} />
          </div>
        </div>
        <div className={styles.panels}>
          <LateRuns />
          <Settings Game={Game} />
          {choice.board && <BoardPanel Game={Game} contest={choice} />}
          {Game.levels && (
            <OwnLevels Game={Game} own={choice.own} onChange={(own) => onChoose({ ...choice, own })} />
          )}
        </div>
      </div>
      {HAS_SERVER && <PublicRooms game={Game.id} />}
      {Boolean(Game.help?.length) && (
        <Panel title={t('help')}>
          <GameHelp Game={Game} />
        </Panel>
      )}
    </Page>
  );
}

/** The choice of mode and of map, in games that have them. */
function Variants({ Game, choice, onChoose }: Choosing): ReactNode {
  const t = useText('play');
  const say = useTranslate();
  const modes = (Game.modes ?? []).map(({ id, title }) => ({ id, title: say(title) }));
  const usual = useMemo(() => usualMap(Game), [Game]);
  const others = Object.keys(Game.assets?.maps ?? {}).filter((name) => name !== usual);
  // A map's only name is that of its file, so other languages number them.
  const isNamed = useLanguage() === 'en';
  const maps = [
    { id: '', title: (isNamed && usual) || t('usualMap') },
    ...others.map((id, at) => ({ id, title: isNamed ? id : `${at + 1}` })),
  ];
  // A rival's run brings its own mode and map.
  if (choice.ghost && choice.ghost !== OWN_BEST) return null;
  return (
    <>
      {modes.length > 1 && (
        <div className={styles.variant}>
          <span aria-hidden>{t('mode')}</span>
          <Chips
            label={t('mode')}
            choices={modes}
            chosen={modeOf(Game, choice)?.id}
            onChoose={(mode) => onChoose({ ...choice, mode })}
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

/** The controls, and the ways to change them and the player's own options. */
function Settings({ Game }: { Game: ArcadeGameClass }): ReactNode {
  const t = useText('play');
  const [open, setOpen] = useState<'changeKeys' | 'options'>();
  const [values, setValues] = usePlayerOptions(Game);
  const spec = optionsInScope(Game.options, 'player');
  return (
    <Panel title={t('controls')}>
      <ControlsHelp solo Game={Game} />
      <div className={styles.actions}>
        <Button small onClick={() => setOpen('changeKeys')}>
          {t('changeKeys')}
        </Button>
        {Object.keys(spec).length > 0 && (
          <Button small onClick={() => setOpen('options')}>
            {t('options')}
          </Button>
        )}
      </div>
      {open && (
        <Dialog title={t(open)} onClose={() => setOpen(undefined)}>
          {open === 'options' ? (
            <OptionsForm spec={spec} values={values} onChange={setValues} />
          ) : (
            <KeyBindings Game={Game} />
          )}
        </Dialog>
      )}
    </Panel>
  );
}
