import { type ReactNode, useState } from 'react';
import type { TableCommand } from '../../../../kinds/table/commands.ts';
import { useText, useTranslate } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { SureButton } from '../../../ui/SureButton.tsx';
import { useTableContext } from './context.ts';
import styles from './Table.module.css';

interface Props {
  readonly send?: (command: TableCommand) => void;
  /** More buttons, beside "Concede". */
  readonly children?: ReactNode;
}

/** What a player can do at any time: take a move back, read the rules, give up. */
export function Menu({ send, children }: Props): ReactNode {
  const { game, undo, seat, players, over } = useTableContext().view;
  const t = useText('cardTable');
  const say = useTranslate();
  const [open, setOpen] = useState(false);
  const playing = seat !== undefined && !over && !players[seat].out;
  const entries = [
    { name: t('atTheTable'), text: t('howToClick') },
    ...game.help,
    { name: t('keyboard'), text: t('howToType') },
  ];

  function concede(): void {
    send?.({ type: 'concede' });
    setOpen(false);
  }

  return (
    <>
      {playing && send && (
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
            {playing && send && (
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
