import { type ReactNode, useState } from 'react';
import type { GameInfo } from '../../room/protocol.ts';
import { useGameInfo, useGames } from '../game/catalog.tsx';
import { useText, useTranslate } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Loaded } from '../ui/States.tsx';
import styles from './GamePicker.module.css';
import { Wall } from './Wall.tsx';

interface Props {
  /** The id of the game that is chosen now, which is named beside the button. */
  readonly game?: string;
  /** The button's words. Default: "Change game". */
  readonly label?: string;
  /** Default: every game. */
  readonly offers?: (game: GameInfo) => boolean;
  readonly onPick: (game: GameInfo) => void;
}

/** A button that opens the hall's cabinets, to choose a game from. */
export function GamePicker({ game = '', label, offers, onPick }: Props): ReactNode {
  const t = useText('hall');
  const say = useTranslate();
  const games = useGames();
  const chosen = useGameInfo(game);
  const [open, setOpen] = useState(false);

  function pick(picked: GameInfo): void {
    setOpen(false);
    if (picked.id !== game) onPick(picked);
  }

  return (
    <div className={styles.picker}>
      {chosen && <strong>{say(chosen.title)}</strong>}
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label ?? t('change')}
      </Button>
      {open && (
        <Dialog title={t('heading')} className={styles.dialog} onClose={() => setOpen(false)}>
          <Loaded from={games}>
            {(all) => <Wall games={offers ? all.filter(offers) : all} chosen={game} onPick={pick} />}
          </Loaded>
        </Dialog>
      )}
    </div>
  );
}
