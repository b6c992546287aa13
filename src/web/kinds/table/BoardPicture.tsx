import type { ReactNode } from 'react';
import type { ArcadeGameClass } from '../../../kinds/arcade/contract.ts';
import { playedByBots } from '../../../kinds/table/board/as-arcade.ts';
import type { TableGame } from '../../../kinds/table/contract.ts';
import ArcadePicture from '../arcade/Picture.tsx';
import type { GamePictureProps } from '../kind-ui.ts';

function shownAs(rules: unknown): ArcadeGameClass {
  return playedByBots(rules as TableGame);
}

/** A table with no cards, played by its bots. */
export default function BoardPicture(props: GamePictureProps): ReactNode {
  return <ArcadePicture {...props} shownAs={shownAs} />;
}
