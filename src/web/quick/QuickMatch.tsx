import { type ReactNode, useState } from 'react';
import { usePlayer } from '../player/context.tsx';
import { NameField } from '../player/NameField.tsx';
import { goTo, roomHref } from '../routes.ts';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Problem } from '../ui/States.tsx';
import { useAction } from '../ui/use-action.ts';

/** Goes to where strangers wait for a game. The name is asked first, so that nobody waits on an empty seat. */
export function QuickMatch({ game, small }: { game: string; small?: boolean }): ReactNode {
  const t = useText('quick');
  const player = usePlayer();
  /** Set while the name is being asked for. */
  const [typed, setTyped] = useState<string>();
  const { busy, error, run } = useAction();

  async function find(name?: string): Promise<void> {
    await (name === undefined ? player.introduce() : player.rename(name));
    // They may have deleted their data on another device.
    if (!player.name) return setTyped('');
    const { code } = await player.call<{ code: string }>('api/quick-match', { body: { game } });
    goTo(roomHref(code));
  }

  return (
    <>
      <Button
        variant="accent"
        small={small}
        aria-busy={busy}
        onClick={() => (player.name ? run(find) : setTyped(''))}
      >
        {t('quick')}
      </Button>
      {typed === undefined ? (
        <Problem error={error} />
      ) : (
        <Dialog title={t('quick')} onClose={() => setTyped(undefined)}>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              void run(() => find(typed));
            }}
          >
            <NameField
              // A dialog gives the focus to the field that has this attribute, which React's `autoFocus` does not set.
              ref={(field) => field?.setAttribute('autofocus', '')}
              value={typed}
              error={error}
              onChange={({ target }) => setTyped(target.value)}
            >
              <Button type="submit" variant="primary" aria-busy={busy}>
                {t('find')}
              </Button>
            </NameField>
          </form>
        </Dialog>
      )}
    </>
  );
}
