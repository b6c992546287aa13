import { type ReactNode, useEffect, useState } from 'react';
import { listenForCommands } from '../../client/commands.ts';
import { optionsInScope } from '../../engine/options.ts';
import { type ArcadeGameClass, sizeOf } from '../../kinds/arcade/contract.ts';
import { HAS_SERVER } from '../config.ts';
import { ControlsHelp } from '../controls/ControlsHelp.tsx';
import { KeyBindings } from '../controls/KeyBindings.tsx';
import { GameHelp } from '../game/GameHelp.tsx';
import { OptionsForm } from '../game/OptionsForm.tsx';
import { PublicRooms } from '../home/PublicRooms.tsx';
import { usePlayerOptions } from '../player/options.ts';
import { QuickMatch } from '../quick/QuickMatch.tsx';
import { HOME, playHref } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useText, useTranslate } from '../text/language.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Panel } from '../ui/Panel.tsx';
import { KeyHint } from './KeyHint.tsx';
import styles from './TitleScreen.module.css';
import { TryOut } from './TryOut.tsx';
import { WithFriends } from './WithFriends.tsx';

type Described = Pick<
  ArcadeGameClass,
  | 'id'
  | 'title'
  | 'hint'
  | 'size'
  | 'portraitSize'
  | 'controls'
  | 'options'
  | 'help'
  | 'assets'
  | 'practiceModes'
>;

interface Props {
  readonly Game: Described;
  /** There is none while the game cannot be started. */
  readonly onStart?: () => void;
  readonly preview: ReactNode;
  /** Above the buttons, and below them. */
  readonly choices?: ReactNode;
  readonly note?: ReactNode;
  /** The id of the game in which others are met, if that is not this one. */
  readonly duel?: string;
  /** Its panels. */
  readonly children: ReactNode;
}

/** A game's goal, its ways to start and its settings, beside its bot at play. */
export function TitleFrame({ Game, onStart, preview, choices, note, duel, children }: Props): ReactNode {
  const t = useText('play');
  const say = useTranslate();
  const [width, height] = sizeOf(Game);

  useEffect(
    () =>
      listenForCommands(window, (command) => (command === 'confirm' || command === 'start') && onStart?.()),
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
          {choices}
          <div className={styles.actions}>
            <Button variant="primary" className={styles.start} disabled={!onStart} onClick={onStart}>
              {t('start')}
              <KeyHint name="Enter" />
            </Button>
            {duel && <LinkButton href={playHref(duel)}>{t('faceToFace')}</LinkButton>}
            {HAS_SERVER && <QuickMatch game={duel ?? Game.id} />}
            <WithFriends game={duel ?? Game.id} />
          </div>
          {note}
        </div>
        <div className={styles.preview} aria-hidden>
          <div style={{ aspectRatio: `${width} / ${height}` }}>{preview}</div>
        </div>
        <div className={styles.panels}>{children}</div>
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

/** The controls, and the ways to change them and the player's own options. */
export function ControlsPanel({ Game }: { Game: Described }): ReactNode {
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
      {open === 'options' && Game.practiceModes?.length ? (
        <TryOut
          Game={Game as ArcadeGameClass}
          title={t(open)}
          values={values}
          onChange={setValues}
          onClose={() => setOpen(undefined)}
        />
      ) : (
        open && (
          <Dialog title={t(open)} onClose={() => setOpen(undefined)}>
            {open === 'options' ? (
              <OptionsForm spec={spec} values={values} onChange={setValues} />
            ) : (
              <KeyBindings Game={Game} />
            )}
          </Dialog>
        )
      )}
    </Panel>
  );
}
