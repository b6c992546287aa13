import { type ReactNode, useState } from 'react';
import type { TableCommand } from '../../../../kinds/table/commands.ts';
import { useText, useTranslate } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { SureButton } from '../../../ui/SureButton.tsx';
import { saveFile } from '../../../ui/save-file.ts';
import { useTableContext } from './context.ts';
import styles from './Table.module.css';

interface Props {
  readonly send?: (command: TableCommand) => void;
  /** Turns the board round. */
  readonly onFlip?: () => void;
  /** More buttons, beside "Concede". */
  readonly children?: ReactNode;
}

/** What a player can do at any time: take a move back, read the rules, give up. */
export function Menu({ send, onFlip, children }: Props): ReactNode {
  const { view, rules } = useTableContext();
  const { game, undo, seat, players, over, scene } = view;
  const hasCards = Object.keys(game.faces).length > 0;
  const t = useText('cardTable');
  const say = useTranslate();
  const [open, setOpen] = useState(false);
  const playing = seat !== undefined && !over && !players[seat].out;
  const entries = [
    ...(hasCards ? [{ name: t('atTheTable'), text: t('howToClick') }] : []),
    ...game.help,
    ...(hasCards ? [{ name: t('keyboard'), text: t('howToType') }] : []),
    ...(game.hasPicture ? [{ name: t('board'), text: t('howToMove') }] : []),
  ];
  const file = open && scene !== undefined ? rules?.download?.(scene, players) : undefined;

  function concede(): void {
    send?.({ type: 'concede' });
    setOpen(false);
  }

  return (
    <>
      {playing && send && !game.isDuel && (hasCards || undo) && (
        <Button
          small
          disabled={!undo}
          onClick={({ detail }) => undo && detail <= 1 && send({ type: 'undo', prompt: undo.id })}
        >
          {t(undo?.needsConsent ? 'askUndo' : 'undo')}
        </Button>
      )}
      <Button small aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('menu')}
      </Button>
      {open && (
        <Dialog title={say(game.title)} onClose={() => setOpen(false)}>
          <div className={styles.actions}>
            {onFlip && <Button onClick={onFlip}>{t('flip')}</Button>}
            {file && (
              <Button onClick={() => saveFile(file.name, file.text, 'application/octet-stream')}>
                {say(file.label)}
              </Button>
            )}
            {playing && send && !game.isDuel && (
              <SureButton risky onConfirm={concede}>
                {t('concede')}
              </SureButton>
            )}
            {children}
          </div>
          <h3>{t('help')}</h3>
          {game.hint && <p>{say(game.hint)}</p>}
          <dl className={styles.help}>
            {entries.map(({ name, text }) => (
              <div key={say(name)}>
                <dt>{say(name)}</dt>
                <dd>{say(text)}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
