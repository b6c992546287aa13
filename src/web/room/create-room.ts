import type { LocalPlayer } from '../player/player.ts';
import { goTo, roomHref } from '../routes.ts';
import { readTab, writeTab } from '../tab.ts';

/** Opens a room of a game, or of the host's default game, and goes to it. The room asks for a name if need be. */
export async function createRoom(player: LocalPlayer, game?: string): Promise<void> {
  const { code } = await player.call('POST api/rooms', { body: { game } });
  goTo(roomHref(code));
  writeTab('created', true);
}

/** Whether this tab made the room at this address. */
export function createdHere(): boolean {
  return readTab('created') === true;
}
