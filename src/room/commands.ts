// Checks what a page sends. Apart from wire.ts, so that pages need not load the schemas.
import { z } from 'zod';
import { decodeJson } from '../engine/bytes.ts';
import { LIMITS } from './limits.ts';
import type { Command } from './protocol.ts';
import { Refusal } from './refusal.ts';
import { decodePacked } from './wire.ts';

const count = z.int().min(0);
const options = z.record(z.string(), z.union([z.number(), z.boolean(), z.string()]));

const settings = z.strictObject({
  game: z.string(),
  public: z.boolean(),
  seats: z.int().min(1).max(LIMITS.seats),
  wins: z.int().min(1).max(LIMITS.wins),
  minutes: z.int().min(1).max(LIMITS.minutes),
  clocks: z.boolean(),
  options,
});

const REQUEST = z.discriminatedUnion('type', [
  z.object({ type: z.literal('chat'), text: z.string() }),
  z.object({ type: z.literal('prefer'), game: z.string(), opts: options }),
  z.object({
    type: z.literal('deck'),
    game: z.string(),
    deck: z.union([z.string(), z.record(z.string(), count)]),
  }),
  z.object({ type: z.literal('cardClicked'), prompt: z.int(), card: z.string() }),
  z.object({
    type: z.literal('menuButton'),
    prompt: z.int(),
    button: z.string(),
    value: z.number().optional(),
  }),
  z.object({ type: z.literal('undo'), prompt: z.int() }),
  z.object({ type: z.literal('concede') }),
  z.object({ type: z.literal('watch'), watching: z.boolean() }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('ignore'), member: count, ignored: z.boolean() }),
  z.object({ type: z.literal('goOnWithout'), member: count }),
  z.object({ type: z.literal('diverged'), seat: count, tick: count, again: z.boolean() }),
  z.object({ type: z.literal('configure'), settings: settings.partial() }),
  z.object({ type: z.literal('addBot'), level: z.int().min(1).max(5), deck: z.string().optional() }),
  z.object({ type: z.literal('kick'), member: count }),
  z.object({ type: z.literal('mute'), member: count, muted: z.boolean() }),
  z.object({ type: z.literal('start'), guided: z.boolean().optional() }),
  z.object({ type: z.literal('endSeries') }),
  z.object({ type: z.literal('skip') }),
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
  try {
    return decodePacked(bytes) ?? COMMAND.parse(decodeJson(bytes));
  } catch (error) {
    const problem = error instanceof z.ZodError ? firstProblem(error) : (error as Error).message;
    throw new Refusal('bad-message', `That message cannot be read: ${problem}.`);
  }
}
