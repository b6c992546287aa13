import { type ReactNode, useState } from 'react';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { useAction } from '../ui/use-action.ts';
import { usePlayer } from './context.tsx';
import { NameField } from './NameField.tsx';

/** Gives the player a name, or another one. */
export function NameForm({ name = '', onSaved }: { name?: string; onSaved?: () => void }): ReactNode {
  const t = useText('daily');
  const player = usePlayer();
  const [typed, setTyped] = useState(name);
  const [savedAs, setSavedAs] = useState<string>();
  const { busy, error, run } = useAction();

  async function save(): Promise<void> {
    await player.rename(typed);
    setTyped(player.name);
    setSavedAs(player.name);
    onSaved?.();
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void run(save);
      }}
    >
      <NameField value={typed} error={error} onChange={({ target }) => setTyped(target.value)}>
        <Button type="submit" variant="accent" aria-busy={busy} aria-live="polite">
          {t(typed === savedAs ? 'saved' : 'save')}
        </Button>
      </NameField>
    </form>
  );
}
