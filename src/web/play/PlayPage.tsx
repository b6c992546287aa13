import type { ReactNode } from 'react';
import { useGame } from '../game/catalog.tsx';
import { GameHelp } from '../game/GameHelp.tsx';
import { Page } from '../shell/Page.tsx';
import { Loaded } from '../ui/States.tsx';

export default function PlayPage({ game }: { game: string }): ReactNode {
  return (
    <Page>
      <Loaded from={useGame(game)}>{(Game) => <GameHelp Game={Game} />}</Loaded>
    </Page>
  );
}
