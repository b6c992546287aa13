import type { ComponentProps, ReactNode } from 'react';
import { type ArcadeMirror, loadArcadeMirror } from '../../../kinds/arcade/match/mirror.ts';
import { REALTIME_SETTINGS } from '../../../kinds/realtime/settings.ts';
import { useBundle } from '../../game/catalog.tsx';
import { Leave } from '../../room/Leave.tsx';
import { useText } from '../../text/language.tsx';
import { Loaded } from '../../ui/States.tsx';
import type { InRoom, MatchProps, RoomUi } from '../kind-ui.ts';
import { MatchScreen } from './match/MatchScreen.tsx';
import { Preparations } from './Preparations.tsx';

function Match({ membership, match, onDone }: MatchProps): ReactNode {
  return (
    <>
      <MatchScreen membership={membership} match={match as ArcadeMirror} onDone={onDone} />
      <Leave membership={membership} />
    </>
  );
}

function Fields({ membership: { room }, children }: ComponentProps<RoomUi['Fields']>): ReactNode {
  const bundle = useBundle(room.game.bundle);
  const Game = bundle.status === 'ready' ? bundle.value : undefined;
  const hasOwnClock = Game?.hasOwnClock?.(room.members.filter(({ watching }) => !watching).length);
  const t = useText('lobby');
  const minutes = { ...REALTIME_SETTINGS.minutes, label: t('minutes'), unit: t('minutesUnit') };
  return children({ kindSettings: hasOwnClock ? {} : { minutes }, options: Game?.options });
}

function Help({ membership }: InRoom): ReactNode {
  const bundle = useBundle(membership.room.game.bundle);
  return <Loaded from={bundle}>{(Game) => <Preparations Game={Game} membership={membership} />}</Loaded>;
}

const room: RoomUi = { loadMirror: loadArcadeMirror, Match, Fields, Help };

export default room;
