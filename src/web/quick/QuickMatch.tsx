import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useHouseRules } from '../house/context.tsx';
import { usePlayer } from '../player/context.tsx';
import { goTo, roomHref } from '../routes.ts';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/States.tsx';
import { useAction } from '../ui/use-action.ts';

const NameDialog = lazy(() => import('./NameDialog.tsx'));

/** Goes to where strangers wait for a game. The name is asked first, so that nobody waits on an empty seat. */
export function QuickMatch({ game, small }: { game: string; small?: boolean }): ReactNode {
  const t = useText('quick');
  const player = usePlayer();
  const [asking, setAsking] = useState(false);
  const { busy, error, run } = useAction();
  if (!useHouseRules().publicRooms) return null;

  async function find(name?: string): Promise<void> {
    await (name === undefined ? player.introduce() : player.rename(name));
    // They may have deleted their data on another device.
    if (!player.name) return setAsking(true);
    const { code } = await player.call('POST api/quick-match', { body: { game } });
    goTo(roomHref(code));
  }

  return (
    <>
      <Button
        variant="accent"
        small={small}
        aria-busy={busy}
        onClick={() => (player.name ? run(find) : setAsking(true))}
      >
        {t('quick')}
      </Button>
      {!asking ? (
        <Problem error={error} />
      ) : (
        <Suspense>
          <NameDialog
            busy={busy}
            error={error}
            onName={(name) => run(() => find(name))}
            onClose={() => setAsking(false)}
          />
        </Suspense>
      )}
    </>
  );
}
