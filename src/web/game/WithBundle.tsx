import type { ReactNode } from 'react';
import type { GameInfo } from '../../room/protocol.ts';
import { Page } from '../shell/Page.tsx';
import { Loaded } from '../ui/States.tsx';
import { useBundle } from './catalog.tsx';

interface Props<Rules> {
  readonly game: GameInfo;
  readonly children: (Game: Rules) => ReactNode;
}

/** A screen that needs a game's code. Until that has come, a page shows the wait or the failure. */
export function WithBundle<Rules>({ game, children }: Props<Rules>): ReactNode {
  const bundle = useBundle<Rules>(game.bundle);
  if (bundle.status === 'ready') return children(bundle.value);
  return (
    <Page>
      <Loaded alone from={bundle}>
        {children}
      </Loaded>
    </Page>
  );
}
