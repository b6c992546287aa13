// Players, runs and reports. What changes them is shared with `coinop admin`.
import type { AdminPlayer } from '../../api/admin.ts';
import { Refusal } from '../../room/refusal.ts';
import { done, type Router } from '../http/router.ts';
import type { Services } from '../http/services.ts';
import { LISTED, playersLike, removeScore, renamePlayer, searchPlayers, setBanned } from '../moderation.ts';
import type { StoredPlayer } from '../store/players.ts';

export function moderationRoutes(route: Router, { store, house, settings }: Services): void {
  const viewOf = ({ id, name, createdAt, banned }: StoredPlayer): AdminPlayer => ({
    id,
    name,
    createdAt,
    banned,
    refused: house.refuses(name ?? ''),
  });

  async function known(id: string): Promise<StoredPlayer> {
    const player = await store.players.byId(id);
    if (!player) throw new Refusal('not-found', 'There is no such player.');
    return player;
  }

  /** A name can be older than the list of refused words. */
  async function noteworthy(): Promise<StoredPlayer[]> {
    const refused =
      settings.refusedWords.length > 0 ? await playersLike(store, '', (name) => house.refuses(name)) : [];
    const all = [...refused, ...(await store.players.bannedAndLatest(LISTED))];
    return [...new Map(all.map((player) => [player.id, player])).values()];
  }

  route('GET api/admin/players', async ({ query: { find } }) =>
    (await (find?.trim() ? searchPlayers(store, find) : noteworthy())).map(viewOf),
  );

  route('GET api/admin/players/:id', async ({ params: { id } }) => ({
    ...viewOf(await known(id)),
    runs: await store.runs.latest(id, LISTED),
  }));

  route('PATCH api/admin/players/:id', async ({ params, body: { name, banned }, admin }, reply) => {
    const { id } = await known(params.id);
    if (name !== undefined) await renamePlayer(store, id, name, admin);
    if (banned !== undefined) await setBanned(store, id, banned, admin);
    return done(reply);
  });

  route('DELETE api/admin/runs/:id', async ({ params, admin }, reply) => {
    await removeScore(store, params.id, admin);
    return done(reply);
  });

  route('GET api/admin/reports', () => store.reports.open());

  route('DELETE api/admin/reports/:id', async ({ params, admin }, reply) => {
    const player = await store.reports.dismiss(params.id);
    if (player) await store.adminLog.add(admin, 'dismiss-report', { player });
    return done(reply);
  });
}
