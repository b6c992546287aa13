import type { ReactNode } from 'react';
import { type ArcadeMirror, loadArcadeMirror } from '../../../kinds/arcade/match/mirror.ts';
import { Leave } from '../../room/Leave.tsx';
import type { MatchProps, RoomUi } from '../kind-ui.ts';
import { Fields, Help } from '../realtime/lobby.tsx';
import { MatchScreen } from './match/MatchScreen.tsx';

function Match({ membership, match, onDone }: MatchProps): ReactNode {
  return (
    <>
      <MatchScreen membership={membership} match={match as ArcadeMirror} onDone={onDone} />
      <Leave membership={membership} />
    </>
  );
}

const room: RoomUi = { loadMirror: loadArcadeMirror, Match, Fields, Help };

export default room;
