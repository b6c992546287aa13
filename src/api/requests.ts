// The bodies and queries that the routes take. The server checks each request against these.
import { z } from 'zod';
import { type InputLog, logProblem } from '../engine/input-log.ts';
import { CUP_PLAN } from '../room/commands.ts';
import { isToken } from '../room/keyring.ts';
import { BoardKind } from './answers.ts';
import { axes, day, type Infer, list, masks, options, text, whole } from './fields.ts';

export const NewPlayer = z.object({ name: text.nullish() });

const tokens = list(text.refine(isToken, 'it must be a token')).default([]);
export const ResumeRequest = z.object({ choices: whole.min(0).default(0), tokens, former: tokens });

const mode = text
  .regex(/^[^\0]*$/, 'it must be the id of a mode')
  .optional()
  .describe("Default: the game's first.");

export const TicketRequest = z.object({
  game: text,
  board: BoardKind,
  mode,
  opts: options.optional().describe('Options whose scope is "player", and "memory".'),
  ghost: text.optional().describe('A solo run to race: its id, or "best" for your own best on this board.'),
  day: day.optional().describe('A past day, to practise its challenge.'),
});
export type TicketRequest = Infer<typeof TicketRequest>;

/** Described by a schema, but left to `logProblem`: that stops at the first fault, where zod would list them all. */
function unchecked<Type>(schema: z.ZodType): z.ZodType<Type, Type> {
  const { $schema, ...description } = z.toJSONSchema(schema);
  return z.custom<Type>().meta(description);
}

export const RunRequest = z
  .object({
    ticket: text,
    masks: unchecked<InputLog['masks']>(masks),
    axes: unchecked<InputLog['axes']>(axes).optional(),
    score: z.number().optional().describe('Never believed: a run that gives another is refused.'),
  })
  .superRefine((run, context) => {
    const message = logProblem(run, 1);
    if (message) context.addIssue({ code: 'custom', message });
  });
export type RunRequest = Infer<typeof RunRequest>;

const inQuery = z.coerce.number<number>().int();
/** No more than a database's integer holds. */
const count = inQuery
  .min(0)
  .max(2 ** 31 - 1)
  .optional();
const pageSize = inQuery.min(1).max(100);

export const BoardQuery = z.object({
  mode,
  day: day.optional().describe('Default: today.'),
  version: count.describe(
    'Of the rules. Default: the present one, or the last that was played on a past day.',
  ),
  revision: count.describe('Counts changes of the rules within one version. Its default is chosen likewise.'),
  offset: count.describe('How many entries to skip.'),
  limit: pageSize.optional().describe('Default: 50.'),
});
export type BoardQuery = Infer<typeof BoardQuery>;

export const DaysQuery = z.object({ before: day.optional(), limit: pageSize.default(30) });

export const LadderQuery = BoardQuery.pick({ offset: true, limit: true });

export const QuickMatchRequest = z.object({ game: text.optional() });

export const NewRoom = QuickMatchRequest.extend({
  rated: z.boolean().optional(),
  cup: CUP_PLAN.optional().describe("The host's start then begins this cup."),
});

export const Joining = z.object({
  protocol: whole.optional(),
  member: whole.optional(),
  watch: z.boolean().optional(),
  screen: z.boolean().optional().describe('Joins as a big screen, which is no member of the room.'),
});
