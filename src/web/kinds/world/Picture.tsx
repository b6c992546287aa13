import type { ReactNode } from 'react';
import type { ArcadeGameClass } from '../../../kinds/arcade/contract.ts';
import { playedByBots } from '../../../kinds/world/as-arcade.ts';
import type { WorldGameClass } from '../../../kinds/world/contract.ts';
import ArcadePicture from '../arcade/Picture.tsx';
import type { GamePictureProps } from '../kind-ui.ts';

function shownAs(rules: unknown): ArcadeGameClass {
  return playedByBots(rules as WorldGameClass);
}

/** The world itself, played by its bots. */
export default function Picture(props: GamePictureProps): ReactNode {
  return <ArcadePicture {...props} shownAs={shownAs} />;
}
