// A room that someone opens only to play bots, and that starts with no stop in its lobby.
import type { LocalPlayer } from '../player/player.ts';
import { readTab, writeTab } from '../tab.ts';
import { createRoom } from './create-room.ts';

export type PracticeRoom = {
  readonly bots: number;
  readonly level: number;
  /** Plays the game's tutorial. */
  readonly guided: boolean;
};

/** Goes to a new room. The wish is kept in the tab, not in the address, which may be sent to a friend. */
export async function openPractice(player: LocalPlayer, game: string, practice: PracticeRoom): Promise<void> {
  await createRoom(player, game);
  writeTab('practice', practice);
}

/** What the room at this address was opened for, if it was for that. */
export function practiceHere(): PracticeRoom | undefined {
  return readTab('practice') as PracticeRoom | undefined;
}
