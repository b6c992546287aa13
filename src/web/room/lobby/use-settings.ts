import { useState } from 'react';
import type { RoomSettings } from '../../../room/protocol.ts';
import type { Membership } from '../membership.ts';

type Change = Partial<RoomSettings>;

/** The room's settings with the host's changes that are still on their way, so that each builds on the last. */
export function useSettings({ room, ask }: Membership): [RoomSettings, (change: Change) => void] {
  const [pending, setPending] = useState<readonly Change[]>([]);

  async function configure(change: Change): Promise<void> {
    setPending((changes) => [...changes, change]);
    await ask({ type: 'configure', settings: change });
    setPending((changes) => changes.filter((other) => other !== change));
  }

  const kindSettings = Object.assign(
    {},
    room.settings.kindSettings,
    ...pending.map((change) => change.kindSettings),
  );
  return [Object.assign({}, room.settings, ...pending, { kindSettings }), configure];
}
