import { Refusal } from '../../room/refusal.ts';
import { readProfile } from '../scores/player-page.ts';
import { isId } from '../store/ids.ts';
import type { Router } from './router.ts';
import type { Services } from './services.ts';

const PAGE_SIZE = 50;

export function ratingRoutes(
  route: Router,
  { catalog, scores, store: { ratings, players, matches } }: Services,
): void {
  route('GET api/ratings/:game', async ({ params, player, query: { offset = 0, limit = PAGE_SIZE } }) => {
    const game = catalog.get(params.game).info.id;
    const own = player && (await ratings.of(player.id, game)).at(0);
    const [me] = own?.rank ? await ratings.page(game, own.rank - 1, 1) : [];
    return {
      game,
      total: await ratings.size(game),
      entries: await ratings.page(game, offset, limit),
      me: me?.player === player?.id ? me : undefined,
    };
  });

  route('GET api/players/:id', async ({ params: { id }, player }) => {
    const shown = isId(id) ? await players.byId(id) : undefined;
    if (!shown || shown.banned) throw new Refusal('not-found', 'There is no such player.');
    return readProfile(scores, shown, player?.id);
  });

  route('GET api/matches/:id', async ({ params: { id }, player }) => {
    const [match] = isId(id) ? await matches.byIds([id], player?.id) : [];
    if (!match) throw new Refusal('not-found', 'There is no such match.');
    return match;
  });
}
