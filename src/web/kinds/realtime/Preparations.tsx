import { type ReactNode, useState } from 'react';
import { optionsInScope } from '../../../engine/options.ts';
import type { ArcadeGameClass } from '../../../kinds/arcade/contract.ts';
import { ControlsHelp } from '../../controls/ControlsHelp.tsx';
import { KeyBindings } from '../../controls/KeyBindings.tsx';
import { GameHelp } from '../../game/GameHelp.tsx';
import { OptionsForm } from '../../game/OptionsForm.tsx';
import { TryOut } from '../../play/TryOut.tsx';
import styles from '../../room/lobby/Lobby.module.css';
import type { Membership } from '../../room/membership.ts';
import { MusicTracks } from '../../sound/MusicTracks.tsx';
import { useText } from '../../text/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { usePreferences } from './use-preferences.ts';

/** What each player reads and sets for themselves before a real-time match. */
export function Preparations({
  Game,
  membership,
}: {
  Game: ArcadeGameClass;
  membership: Membership;
}): ReactNode {
  const t = useText('lobby');
  const [rebinding, setRebinding] = useState(false);
  const [trying, setTrying] = useState(false);
  const [options, setOptions] = usePreferences(Game, membership);
  const handling = optionsInScope(Game.options, 'player');

  return (
    <div className={styles.preparations}>
      <Panel
        title={t('controls')}
        aside={
          <Button small onClick={() => setRebinding(true)}>
            {t('rebind')}
          </Button>
        }
      >
        <ControlsHelp Game={Game} />
      </Panel>
      {Object.keys(handling).length > 0 && (
        <Panel
          title={t('handling')}
          aside={
            Boolean(Game.practiceModes?.length) && (
              <Button small onClick={() => setTrying(true)}>
                {t('tryOut')}
              </Button>
            )
          }
        >
          <OptionsForm spec={handling} values={options} onChange={setOptions} />
        </Panel>
      )}
      <Panel title={t('music')}>
        <MusicTracks Game={Game} />
      </Panel>
      {Game.help && Game.help.length > 0 && (
        <Panel title={t('help')} className={styles.across}>
          <GameHelp Game={Game} />
        </Panel>
      )}
      {trying && (
        <TryOut
          Game={Game}
          title={t('handling')}
          values={options}
          onChange={setOptions}
          onClose={() => setTrying(false)}
        />
      )}
      {rebinding && (
        <Dialog title={t('rebind')} onClose={() => setRebinding(false)}>
          <KeyBindings Game={Game} />
        </Dialog>
      )}
    </div>
  );
}
