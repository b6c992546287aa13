import type { OptionsSpec } from '../../engine/options.ts';

/** What a room's host sets for any table game. */
export const TABLE_SETTINGS = {
  clocks: { type: 'toggle', label: 'Clocks', default: false },
} as const satisfies OptionsSpec;
