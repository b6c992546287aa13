// A room of our arcade, filled with the same links that pages use.
import type { ArcadeGameClass } from '../src/kinds/arcade/contract.ts';
import { loadArcadeMirror } from '../src/kinds/arcade/match/mirror.ts';
import { loadTableMirror } from '../src/kinds/table/match/mirror.ts';
import { RoomLink, type RoomState } from '../src/link/room-link.ts';
import type { Command } from '../src/room/protocol.ts';
import { HeadlessPlayer, post } from '../src/testing/headless-player.ts';

export function until(link: RoomLink, holds: (state: RoomState) => unknown): Promise<void> {
  return new Promise((resolve, reject) => {
    const look = (): void => {
      const { closedBy, refusal } = link.state;
      if (!(closedBy ?? refusal ?? holds(link.state))) return;
      stop();
      if (closedBy ?? refusal) reject(closedBy ?? refusal);
      else resolve();
    };
    const stop = link.subscribe(look);
    look();
  });
}

/** Some new players' tokens, and the code of a room that the first has made. */
export async function newRoom(
  server: string,
  game: string,
  seats: number,
): Promise<{ code: string; tokens: string[] }> {
  const tokens: string[] = [];
  while (tokens.length < seats) {
    tokens.push((await HeadlessPlayer.create(server, `Player ${tokens.length + 1}`)).token);
  }
  const { code } = await post<{ code: string }>(server, 'api/rooms', { game }, tokens[0]);
  return { code, tokens };
}

/** Only a real-time match has a time limit to lift. */
export function configuration(seats: number, isRealTime: boolean = true): Command {
  const settings = { seats: Math.max(8, seats), ...(isRealTime && { kindSettings: { minutes: 60 } }) };
  return { type: 'configure', settings };
}

/** The links of some new players in a new room, the host's first. `Game` is the rules of an arcade game. */
export async function fillRoom(
  server: string,
  game: string,
  seats: number,
  Game?: ArcadeGameClass,
): Promise<RoomLink[]> {
  const { code, tokens } = await newRoom(server, game, seats);
  const links: RoomLink[] = [];
  for (const token of tokens) {
    const link = new RoomLink({
      server,
      code,
      token,
      loadMirror: () => (Game ? loadArcadeMirror : loadTableMirror)(async () => Game),
    });
    await until(link, ({ room }) => room);
    if (links.length === 0) link.send(configuration(seats, Game !== undefined));
    links.push(link);
  }
  return links;
}
