// A report says only where to look. What was written is taken from the store, so nobody can put words in another's mouth.

import { setTimeout as sleep } from 'node:timers/promises';
import type { RoutePart } from '../../api/routes.ts';
import { Refusal } from '../../room/refusal.ts';
import type { SavedRoom } from '../../room/saved-room.ts';
import { isId } from '../store/ids.ts';
import type { Reported } from '../store/reports.ts';
import type { Store } from '../store/store.ts';
import { codeIn } from './rooms.ts';
import { done, type Router } from './router.ts';
import type { Services } from './services.ts';

/** A room is saved within a second of a change, so what is not there yet is looked for again after these waits. */
const LOOK_AFTER_MS = [0, 400, 900];

type Place = RoutePart<'POST api/rooms/:code/reports', 'body'>;

function foundIn(
  { members, chat }: SavedRoom,
  reporter: string,
  { member, line }: Place,
): Reported | undefined {
  const everyone = [...members.list, ...members.former];
  const writer = everyone.find(({ id }) => id === member);
  if (!writer?.player || !everyone.some(({ player }) => player === reporter)) return undefined;
  if (line === undefined) return { player: writer.player, kind: 'name', text: writer.name };
  const text = chat.lines.find((said) => said.id === line && said.member === member)?.text;
  return text ? { player: writer.player, kind: 'chat', text } : undefined;
}

async function report({ reports }: Store, reporter: string, reported: Reported): Promise<void> {
  if (reported.player === reporter) throw new Refusal('bad-request', 'You cannot report yourself.');
  await reports.add(reporter, reported, Date.now());
}

export function reportRoutes(route: Router, { store }: Services): void {
  route('POST api/players/:id/reports', async ({ player, params }, reply) => {
    const text = isId(params.id) && (await store.players.byId(params.id))?.name;
    if (!text) throw new Refusal('not-found', 'There is no such player, or they have no name.');
    await report(store, player.id, { player: params.id, kind: 'name', text });
    return done(reply);
  });

  route('POST api/rooms/:code/reports', async ({ player, params, body }, reply) => {
    for (const wait of LOOK_AFTER_MS) {
      await sleep(wait);
      const room = await store.rooms.read(codeIn(params));
      const found = room && foundIn(room, player.id, body);
      if (!room) break;
      if (!found) continue;
      await report(store, player.id, found);
      return done(reply);
    }
    throw new Refusal('not-found', 'No room that you have been in has that member, or that line.');
  });
}
