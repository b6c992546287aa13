// Checks what a page sends. Apart from wire.ts, so that pages need not load the schemas.

import { z } from 'zod';
import { decodeJson } from '../engine/bytes.ts';
import { isStation, type Station } from '../engine/stations.ts';
import { TEAMS } from '../engine/teams.ts';
import { PHRASES } from './house-rules.ts';
import { LIMITS } from './limits.ts';
import type { Command } from './protocol.ts';
import { Refusal, readOrRefuse } from './refusal.ts';
import { decodePacked } from './wire.ts';

const count = z.int().min(0);
const options = z.record(z.string(), z.union([z.number(), z.boolean(), z.string()]));
const loadout = z.union([z.string(), options]);

export const CUP_PLAN = z
  .strictObject({
    pick: z.enum(['host', 'random', 'vote', 'party']),
    rounds: z.int().min(1).max(LIMITS.cupGames).optional(),
    games: z.array(z.string()).max(LIMITS.cupGames).readonly().optional(),
  })
  .readonly();

const settings = z.strictObject({
  game: z.string(),
  public: z.boolean(),
  seats: z.int().min(1).max(LIMITS.seats),
  wins: z.int().min(1).max(LIMITS.wins),
  teams: z.literal(0).or(z.int().min(2).max(TEAMS.length)),
  rated: z.boolean(),
  cup: CUP_PLAN.nullable(),
  kindSettings: options,
  options,
});

const REQUEST = z.discriminatedUnion('type', [
  z.object({ type: z.literal('chat'), text: z.string() }),
  z.object({ type: z.literal('phrase'), phrase: z.enum(PHRASES) }),
  z.object({ type: z.literal('prefer'), game: z.string(), opts: options }),
  z.object({ type: z.literal('bring'), game: z.string(), loadout }),
  z.object({ type: z.literal('watch'), watching: z.boolean() }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('rematch') }),
  z.object({ type: z.literal('takeStation'), station: z.custom<Station>(isStation, 'no such station') }),
  z.object({ type: z.literal('leaveStation'), member: count }),
  z.object({ type: z.literal('team'), member: count, team: count }),
  z.object({ type: z.literal('shuffleTeams') }),
  z.object({ type: z.literal('ignore'), member: count, ignored: z.boolean() }),
  z.object({ type: z.literal('goOnWithout'), member: count }),
  z.object({ type: z.literal('configure'), settings: settings.partial() }),
  z.object({ type: z.literal('configureSeat'), game: z.string(), member: count, opts: options }),
  z.object({ type: z.literal('addBot'), level: z.int().min(1).max(5), loadout: loadout.optional() }),
  z.object({ type: z.literal('kick'), member: count }),
  z.object({ type: z.literal('mute'), member: count, muted: z.boolean() }),
  z.object({ type: z.literal('start'), guided: z.boolean().optional() }),
  z.object({ type: z.literal('endSeries') }),
  z.object({ type: z.literal('skip') }),
  z.object({ type: z.literal('vote'), choice: z.string() }),
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('endCup'), stage: z.enum(['vote', 'next', 'playing', 'podium']) }),
]);
const COMMAND: z.ZodType<Command> = z.intersection(REQUEST, z.object({ ask: count.optional() }));

/** The first thing that a schema found wrong, with the field's name. */
export function firstProblem({ issues: [issue] }: z.ZodError): string {
  return issue.path.length > 0 ? `${issue.path.join('.')}: ${issue.message}` : issue.message;
}

/** The command in a message, or a `Refusal` that says what is wrong with it. */
export function decodeCommand(bytes: Uint8Array): Command {
  if (bytes.length > LIMITS.messageBytes) {
    throw new Refusal(
      'too-large',
      `A message can have at most ${LIMITS.messageBytes} bytes, not ${bytes.length}.`,
    );
  }
  return readOrRefuse(() => decodePacked(bytes) ?? parseCommand(decodeJson(bytes)));
}

function parseCommand(value: unknown): Command {
  const parsed = COMMAND.safeParse(value);
  if (!parsed.success) throw new Error(firstProblem(parsed.error));
  return parsed.data;
}
