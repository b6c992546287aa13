import { type ReactNode, useEffect, useRef, useState } from 'react';
import { usePlayer } from '../player/context.tsx';
import { NameField } from '../player/NameField.tsx';
import { Page } from '../shell/Page.tsx';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useAction } from '../ui/use-action.ts';
import { createdHere } from './create-room.ts';
import styles from './Room.module.css';

/** What a room shows to someone who has no name yet. */
export function NameGate({ code }: { code: string }): ReactNode {
  const t = useText('room');
  const player = usePlayer();
  const [typed, setTyped] = useState('');
  const naming = useAction();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  return (
    <Page>
      <form
        className={styles.gate}
        onSubmit={(event) => {
          event.preventDefault();
          naming.run(() => player.keepName(typed));
        }}
      >
        <Icon name="coin" size={54} />
        <h1>{t(createdHere() ? 'created' : 'invited')}</h1>
        <p>{t('askName', { code })}</p>
        <NameField
          ref={field}
          value={typed}
          error={naming.error ?? (typed ? undefined : player.nameRefusal)}
          onChange={({ target }) => setTyped(target.value)}
        >
          <Button type="submit" variant="primary">
            {t('join')}
          </Button>
        </NameField>
      </form>
    </Page>
  );
}
