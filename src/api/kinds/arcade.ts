import { z } from 'zod';
import type { Replay as ArcadeReplay } from '../../kinds/arcade/replay.ts';
import { axes, masks, outlineOf, replayHeader, text, whole } from '../fields.ts';

const result = z.object({ score: z.number(), over: z.boolean(), ticks: whole, won: z.boolean().optional() });

export const Replay = outlineOf<ArcadeReplay>(
  z.looseObject({
    ...replayHeader,
    seed: z.number(),
    mapText: text,
    seats: z.array(z.looseObject({ name: text, masks, axes: axes.optional(), result })),
  }),
);
