import { type ReactNode, type Ref, type SyntheticEvent, useRef, useState } from 'react';
import { parseCode } from '../../room/code.ts';
import { Refusal } from '../../room/refusal.ts';
import { usePlayer } from '../player/context.tsx';
import { NameField } from '../player/NameField.tsx';
import { createRoom } from '../room/create-room.ts';
import { goTo, roomHref } from '../routes.ts';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Problem } from '../ui/States.tsx';
import { TextField } from '../ui/TextField.tsx';
import { useAction } from '../ui/use-action.ts';
import styles from './HomePage.module.css';

/** Creates a room, or joins one by its code. */
export function Friends({ codeBox }: { codeBox: Ref<HTMLInputElement> }): ReactNode {
  const t = useText('home');
  const player = usePlayer();
  const nameBox = useRef<HTMLInputElement>(null);
  /** Set once they edit the field. Only then does going to a room rename them. */
  const [typed, setTyped] = useState<string>();
  const [code, setCode] = useState('');
  const [errors, setErrors] = useState<{ name?: unknown; code?: unknown }>({});
  const creating = useAction();

  /** Keeps a first name, or gives the reason why it is no name. */
  function keepName(): unknown {
    try {
      return player.keepName(typed ?? player.name);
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

  function enter(go: () => unknown): void {
    void creating.run(async () => {
      if (typed?.trim()) await player.rename(typed);
      await go();
    });
  }

  /** The room asks for a name if need be. Asked for here, Enter would then create a room instead. */
  function submitCode(event: SyntheticEvent): void {
    if (typed?.trim()) whenNamed(event, join);
    else {
      event.preventDefault();
      join();
    }
  }

  function join(): void {
    const parsed = parseCode(code);
    if (parsed) enter(() => goTo(roomHref(parsed)));
    else setErrors({ code: new Refusal('bad-code', `"${code}" is not a room code.`) });
  }

  return (
    <Panel title={t('friends')} className={styles.friends}>
      <form onSubmit={(event) => whenNamed(event, () => enter(() => createRoom(player)))}>
        <NameField
          ref={nameBox}
          value={typed ?? player.name}
          error={errors.name}
          onChange={({ target }) => {
            setTyped(target.value);
            setErrors({});
          }}
          // So that a public room, or a cabinet, need not ask again.
          onBlur={() => typed !== undefined && keepName()}
        >
          <Button type="submit" variant="primary" disabled={creating.busy}>
            {t('create')}
          </Button>
        </NameField>
      </form>
      <Problem error={creating.error} />
      <form onSubmit={submitCode}>
        <TextField
          ref={codeBox}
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
      <ContestLinks />
    </Panel>
  );
}

export function ContestLinks(): ReactNode {
  const t = useText('home');
  return (
    <p className={styles.more}>
      <a href="#/tournament">{t('tournaments')}</a>
      <a href="#/ratings">{t('ratings')}</a>
    </p>
  );
}
