import type { ReactNode } from 'react';
import type { Results } from '../../room/protocol.ts';
import { replayHref } from '../routes.ts';
import { useText } from '../text/language.tsx';
import { LinkButton } from '../ui/Button.tsx';

/** Opens a match's replay in another tab, so that the player stays in the room. */
export function WatchReplay({ results, small }: { results: Results; small?: boolean }): ReactNode {
  const t = useText('room');
  if (!results.replay) return null;
  return (
    <LinkButton small={small} href={replayHref(results.replay)} target="_blank">
      {t('watchReplay')}
    </LinkButton>
  );
}
