import { type ReactNode, type SyntheticEvent, useRef, useState } from 'react';
import { parseCode } from '../../online/code.ts';
import { Refusal } from '../../online/refusal.ts';
import { usePlayer } from '../player/context.tsx';
import { NameField } from '../player/NameField.tsx';
import { createRoom } from '../room/create-room.ts';
import { goTo, roomHref } from '../routes.ts';
import { HOME_TEXT } from '../text/home.ts';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Problem } from '../ui/States.tsx';
import { TextField } from '../ui/TextField.tsx';
import { useAction } from '../ui/use-action.ts';
import styles from './HomePage.module.css';

/** Creates a room, or joins one by its code. */
export function Friends(): ReactNode {
  const t = useText(HOME_TEXT);
  const player = usePlayer();
  const nameBox = useRef<HTMLInputElement>(null);
  const [code, setCode] = useState('');
  const [errors, setErrors] = useState<{ name?: unknown; code?: unknown }>({});
  const creating = useAction();

  /** Keeps the typed name, or gives the reason why not. */
  function keepName(): unknown {
    try {
      return player.keepName(nameBox.current?.value ?? '');
    } catch (error) {
      return error;
    }
  }

  function whenNamed(event: SyntheticEvent, proceed: () => void): void {
    event.preventDefault();
    const name = keepName();
    setErrors({ name });
    if (name) nameBox.current?.focus();
    else proceed();
  }

  function join(): void {
    const parsed = parseCode(code);
    if (parsed) goTo(roomHref(parsed));
    else setErrors({ code: new Refusal('bad-code', `"${code}" is not a room code.`) });
  }

  return (
    <Panel title={t('friends')} className={styles.friends}>
      <form onSubmit={(event) => whenNamed(event, () => creating.run(() => createRoom(player)))}>
        <NameField
          ref={nameBox}
          defaultValue={player.name}
          error={errors.name}
          onChange={() => setErrors({})}
          // So that a public room, or a cabinet, need not ask again.
          onBlur={keepName}
        >
          <Button type="submit" variant="primary" disabled={creating.busy}>
            {t('create')}
          </Button>
        </NameField>
      </form>
      <Problem error={creating.error} />
      <form onSubmit={(event) => whenNamed(event, join)}>
        <TextField
          label={t('code')}
          className={styles.code}
          placeholder="······"
          autoComplete="off"
          autoCapitalize="characters"
          enterKeyHint="go"
          value={code}
          error={errors.code}
          onChange={({ target }) => {
            setCode(target.value);
            setErrors({});
          }}
        >
          <Button type="submit" variant="accent">
            {t('join')}
          </Button>
        </TextField>
      </form>
    </Panel>
  );
}
