import type { ReactNode } from 'react';
import { HAS_SERVER } from '../config.ts';
import { usePlayer } from '../player/context.tsx';
import { createRoom } from '../room/create-room.ts';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/States.tsx';
import { useAction } from '../ui/use-action.ts';

/** Opens a room of this game. */
export function WithFriends({ game }: { game: string }): ReactNode {
  const t = useText('play');
  const player = usePlayer();
  const { busy, error, run } = useAction();
  if (!HAS_SERVER) return null;
  return (
    <>
      <Button aria-busy={busy} onClick={() => run(() => createRoom(player, game))}>
        {t('withFriends')}
      </Button>
      <Problem error={error} />
    </>
  );
}
