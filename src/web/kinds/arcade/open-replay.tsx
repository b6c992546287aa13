import type { ArcadeGameClass } from '../../../kinds/arcade/contract.ts';
import { Playback } from '../../../kinds/arcade/playback.ts';
import { checkArcadeReplay } from '../../../kinds/arcade/replay-check.ts';
import type { KindParts } from '../kind-ui.ts';
import type { LoadedReplay } from './replay/replay-player.ts';
import { Viewer } from './replay/Viewer.tsx';

const openReplay: KindParts['replay'] = (header, rules) => {
  const Game = rules as ArcadeGameClass;
  const showing: LoadedReplay = { Game, playback: new Playback(Game, checkArcadeReplay(header)) };
  return (props) => <Viewer showing={showing} {...props} />;
};

export default openReplay;
