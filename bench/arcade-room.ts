// A room of our arcade, filled with the same links that pages use.
import type { ArcadeGameClass } from '../src/engine/arcade.ts';
import { RoomLink, type RoomState } from '../src/link/room-link.ts';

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

async function post(
  url: string,
  path: string,
  body: object,
  token?: string,
): Promise<Record<string, string>> {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(new URL(path, url), { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** The links of some new players in a new room, the host's first. `Game` is the rules of an arcade game. */
export async function fillRoom(
  server: string,
  game: string,
  seats: number,
  Game?: ArcadeGameClass,
): Promise<RoomLink[]> {
  const links: RoomLink[] = [];
  let code: string | undefined;
  while (links.length < seats) {
    const { token } = await post(server, 'api/players', { name: `Player ${links.length + 1}` });
    code ??= (await post(server, 'api/rooms', { game }, token)).code;
    const link = new RoomLink({ server, code, token, loadGame: async () => Game as ArcadeGameClass });
    await until(link, ({ room }) => room);
    if (links.length === 0)
      link.send({ type: 'configure', settings: { seats: Math.max(8, seats), minutes: 60 } });
    links.push(link);
  }
  return links;
}
