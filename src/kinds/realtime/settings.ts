import type { OptionsSpec } from '../../engine/options.ts';

/** What a room's host sets for any game that is played in real time. */
export const REALTIME_SETTINGS = {
  minutes: { type: 'number', label: 'Time limit', default: 10, min: 1, max: 60 },
} as const satisfies OptionsSpec;

export const PARTY_SETTINGS = { minutes: 2 };
