import type { SavedMembers } from './members.ts';
import { type ChatLine, PROTOCOL_VERSION, type Results, type RoomSettings } from './protocol.ts';
import type { RoundPlan } from './round.ts';

/** A room as the store keeps it. With the journal of its running round, it is all that a room is. */
export interface SavedRoom {
  readonly format: 1;
  readonly settings: RoomSettings;
  readonly members: SavedMembers;
  readonly chat: readonly ChatLine[];
  /** How many rounds have been started. */
  readonly rounds: number;
  readonly results?: Results;
  readonly seriesGoesOn: boolean;
  /** The running round. */
  readonly plan?: RoundPlan;
  /** The version of the wire format that the round's journal is written in. */
  readonly protocol: number;
}

export function emptyRoom(settings: RoomSettings): SavedRoom {
  return {
    format: 1,
    settings,
    members: { list: [], nextId: 1, kicked: [] },
    chat: [],
    rounds: 0,
    seriesGoesOn: false,
    protocol: PROTOCOL_VERSION,
  };
}
