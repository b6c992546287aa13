import type { ReactNode } from 'react';
import { withSpareKeys } from '../../../../client/input/stations.ts';
import type { WorldGameClass } from '../../../../kinds/world/contract.ts';
import { useBundle } from '../../../game/catalog.tsx';
import type { InRoom } from '../../kind-ui.ts';

import { Stations } from './Stations.tsx';

/** The people who share this page's screen in a room. */
export function Companions({ membership: { room, me, send } }: InRoom): ReactNode {
  const world = useBundle<WorldGameClass>(room.game.bundle);
  if (world.status !== 'ready' || me.watching) return null;
  const atScreen = room.members.filter(({ id, via = id }) => via === me.id);
  const stations = withSpareKeys(atScreen.map(({ station }) => station));
  const people = atScreen.map(({ id, name }, person) => ({
    name,
    station: stations[person],
    onLeave: () => send({ type: 'leaveStation', member: id }),
  }));
  return (
    <Stations
      Game={world.value}
      people={me.station ? people : people.slice(1)}
      onJoin={(station) => send({ type: 'takeStation', station })}
    />
  );
}
