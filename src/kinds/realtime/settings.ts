import type { OptionsSpec } from '../../engine/options.ts';
import type { MatchPlan } from '../../room/kind.ts';

const MINUTES = {
  type: 'number',
  label: 'Time limit',
  default: 3,
  min: 1,
  max: 60,
} as const satisfies OptionsSpec[string];
/** For a match that ends by itself, the limit is only a backstop. */
const OPEN_ENDED_MINUTES = 10;

/** What the time limit depends on. Only a world has `seats`. */
interface Timed {
  readonly matchMinutes?: number;
  readonly goal?: string;
  readonly seats?: readonly number[];
}

/** What a room's host sets for a game that is played in real time. */
export function realtimeSettings({ matchMinutes, goal, seats }: Timed): {
  minutes: Omit<typeof MINUTES, 'default'> & { default: number };
} {
  const usual = goal === 'survive' || seats ? OPEN_ENDED_MINUTES : MINUTES.default;
  return { minutes: { ...MINUTES, default: matchMinutes ?? usual } };
}

export const PARTY_SETTINGS = { minutes: 2 };

/** What a room's plan comes to, for a game of so many ticks a second. */
export function realtimeSetup(
  { secret, kindSettings, opts, seats }: MatchPlan,
  tickRate: number,
): Pick<MatchPlan, 'opts' | 'seats'> & { seed: number; mapText: string; maxTicks: number } {
  const seed = Number.parseInt(secret.slice(0, 8), 16);
  return { seed, mapText: '', opts, seats, maxTicks: Number(kindSettings.minutes) * 60 * tickRate };
}
