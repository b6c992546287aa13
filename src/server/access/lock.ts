import type { FastifyRequest } from 'fastify';
import { cleanTyped, fits } from '../../engine/typed-text.ts';
import { LIMITS } from '../../room/limits.ts';
import type { Router } from '../http/router.ts';
import type { Person } from '../store/identities.ts';
import { hashOf } from '../store/players.ts';

/** Someone who has been let in. */
export interface Admitted {
  /** Missing where a password says only that they may come in. */
  readonly person?: Person;
  readonly admin?: boolean;
}

/** One way of closing an arcade. */
export interface Lock {
  readonly kind: 'password' | 'oidc' | 'identify';
  /** Gives nothing for someone who must stay out. */
  admit(request: FastifyRequest): Promise<Admitted | undefined>;
  /** Adds the routes by which people come in. */
  routes?(route: Router): void;
}

/** `id` is theirs within `realm`. A name that is too long is cut at a space, or else where it must be. */
export function personOf(realm: string, id: string, given: unknown): Person {
  const whole = typeof given === 'string' ? cleanTyped(given) : '';
  const letters = Array.from(new Intl.Segmenter().segment(whole), ({ segment }) => segment);
  const cut = letters
    .slice(0, LIMITS.name + 1)
    .join('')
    .replace(/ \S*$/, '');
  const name = [whole, cut, letters.slice(0, LIMITS.name).join('')].find((each) => fits(each, LIMITS.name));
  return { identity: hashOf(JSON.stringify([realm, id])), name: name || null };
}

declare module 'fastify' {
  interface FastifyRequest {
    /** In a closed arcade. */
    admitted?: Admitted;
  }
}
