import { Readable } from 'node:stream';
import { Refusal } from '../../room/refusal.ts';
import { allowed, parseName } from '../../room/words.ts';
import { exportPlayer, readPlayerPage, readProgress } from '../scores/player-page.ts';
import { makeRecoveryCode, plainCode } from '../scores/recovery-code.ts';
import type { Router } from './router.ts';
import type { Services } from './services.ts';

export function playerRoutes(
  route: Router,
  { scores, house, store: { players, removals, identities } }: Services,
): void {
  route('POST api/players', async ({ body: { name }, admitted }) =>
    admitted?.person
      ? identities.signIn(admitted.person, undefined, scores.now())
      : players.create(typeof name === 'string' ? allowed(parseName(name), house) : null, scores.now()),
  );

  route('POST api/players/recover', async ({ body, admitted }) => {
    if (admitted?.person) throw new Refusal('bad-recovery-code', 'Here, signing in finds your player.');
    const found = await players.recover(plainCode(body.code));
    if (found) return found;
    throw new Refusal('bad-recovery-code', 'No player has that recovery code. Only the latest one works.');
  });

  route('GET api/players/me', ({ player }) => readPlayerPage(scores, player));

  route('PATCH api/players/me', async ({ player: { id }, body }) => {
    return { id, name: await players.rename(id, allowed(parseName(body.name), house)) };
  });

  route('DELETE api/players/me', async ({ player }, reply) => {
    await removals.deletePlayer(player.id);
    reply.status(204);
    return '';
  });

  route('POST api/players/me/recovery', async ({ player }) => {
    const code = makeRecoveryCode();
    await players.setRecoveryCode(player.id, plainCode(code));
    return { code };
  });

  route('GET api/players/me/progress/:game', ({ player, params, query }) =>
    readProgress(scores, player.id, params.game, query.mode),
  );

  route('GET api/players/me/export', async ({ player }, reply) => {
    reply.type('application/json; charset=utf-8');
    return Readable.from(exportPlayer(scores, player));
  });
}
