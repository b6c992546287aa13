import { setTimeout as sleep } from 'node:timers/promises';
import type { HeadlessPlayer } from '../src/testing/headless-player.ts';

const BOT_LEVEL = 3;
/** Within the rate at which a room takes one player's messages. */
const BETWEEN_BOTS_MS = 20;

/** Makes a room of `host`'s with a bot in every other seat, and gives its code. */
export async function hostBots(host: HeadlessPlayer, game: string, seats: number): Promise<string> {
  const code = await host.host(game);
  host.send({ type: 'configure', settings: { seats } });
  for (let bots = 1; bots < seats; bots++) {
    host.send({ type: 'addBot', level: BOT_LEVEL });
    await sleep(BETWEEN_BOTS_MS);
  }
  await host.until(({ room }) => room?.members.length === seats);
  return code;
}
