import { loadWorldMirror } from '../../../kinds/world/match/mirror.ts';
import type { RoomUi } from '../kind-ui.ts';
import { Fields, Help } from '../realtime/lobby.tsx';
import { WorldMatch } from './match/WorldMatch.tsx';
import { Companions } from './one-screen/Companions.tsx';

const room: RoomUi = {
  loadMirror: loadWorldMirror,
  Match: WorldMatch,
  Fields,
  Loadout: Companions,
  Help,
};

export default room;
