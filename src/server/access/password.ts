import { Refusal } from '../../room/refusal.ts';
import type { Services } from '../http/services.ts';
import { isSecret } from '../http/tokens.ts';
import { Guesses } from './guesses.ts';
import type { Lock } from './lock.ts';
import { Passes } from './passes.ts';

const PASS_SECONDS = 180 * 24 * 3600;

/** A phone adds a space, and a Japanese keyboard types wide letters. */
function plain(typed: string): string {
  return typed.normalize('NFKC').trim();
}

export function passwordLock(password: string, key: string, { callers }: Services): Lock {
  const passes = new Passes<true>(key, 'pass', password, PASS_SECONDS);
  const guesses = new Guesses();
  return {
    kind: 'password',
    admit: async (request) => passes.read(request) && {},
    routes(route): void {
      route('POST enter', async ({ raw, body, headers }, reply) => {
        const isRight = await guesses.judge(callers.addressOf(raw), () =>
          isSecret(plain(body.password), plain(password)),
        );
        if (!isRight) throw new Refusal('locked', "That is not this arcade's password.");
        passes.give(reply, true, headers.origin?.startsWith('https:') === true);
        reply.status(204);
        return '';
      });
    },
  };
}
