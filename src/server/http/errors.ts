import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { LIMITS } from '../../room/limits.ts';
import { Refusal, type RefusalCode } from '../../room/refusal.ts';
import { isOutage } from '../store/database.ts';

/** Any other refusal is a 400. */
const STATUS: Partial<Record<RefusalCode, number>> = {
  unauthorized: 401,
  locked: 401,
  kicked: 403,
  'not-admin': 403,
  'bad-link': 403,
  'no-public-rooms': 403,
  'room-closed': 410,
  'last-game': 409,
  'too-many-reports': 429,
  banned: 403,
  'private-replay': 403,
  'no-such-ticket': 404,
  'ticket-spent': 409,
  'not-found': 404,
  'no-such-room': 404,
  'no-such-tournament': 404,
  'not-organiser': 403,
  removed: 403,
  'tournament-full': 409,
  'tournament-moved-on': 409,
  'too-few-entrants': 409,
  'in-a-match': 409,
  'unknown-game': 404,
  'room-full': 409,
  'stale-page': 409,
  'too-large': 413,
  'too-many': 429,
  'server-error': 500,
  unavailable: 503,
};

function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (hasZodFastifySchemaValidationErrors(error)) {
    const [{ instancePath, message }] = error.validation;
    const field = instancePath.slice(1).replaceAll('/', '.');
    return new Refusal('bad-request', `The request is wrong. ${field && `${field}: `}${message}.`);
  }
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode === 413)
    return new Refusal('too-large', `A request can have at most ${LIMITS.requestBytes} bytes.`);
  return statusCode < 500 ? new Refusal('bad-request', message) : undefined;
}

function asFault(error: unknown): Refusal {
  return isOutage(error)
    ? new Refusal('unavailable', "The server's database is away or full. Try again in a moment.")
    : new Refusal('server-error', 'The server failed to do that. Try again.');
}

/** Makes every failure an `{error: {code, message}}`. */
export function answerError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = asRefusal(error);
  if (!refusal) request.log.error({ err: error }, 'A request failed.');
  const { code, message } = refusal ?? asFault(error);
  void reply.status(STATUS[code] ?? 400).send({ error: { code, message } });
}
