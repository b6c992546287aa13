// What pressing at random has in common, in either real-time kind.
import { readEvent } from '../../../client/audio/effects.ts';
import { RECIPES } from '../../../client/audio/recipes.ts';
import type { Json } from '../../../engine/json.ts';
import type { OptionSpec } from '../../../engine/options.ts';
import type { ArcadeGameClass, Setup } from '../../../kinds/arcade/contract.ts';
import type { CheckContext } from '../../check/job.ts';

function limitsOf(option: OptionSpec): Json[] {
  if (option.type === 'toggle') return [true, false];
  if (option.type === 'choice') return Object.keys(option.choices);
  if (option.type === 'lines') return ['', 'One\nTwo'];
  const { min, max, step = 1 } = option;
  return [min, Math.min(max, min + Math.floor((max - min) / step + 1e-6) * step)];
}

/** Each option at each of its limits. */
export function optionSetups({ options = {} }: Pick<ArcadeGameClass, 'options'>): Setup[] {
  return Object.entries(options).flatMap(([name, option]) =>
    limitsOf(option)
      .filter((value) => value !== option.default)
      .map((value) => ({ opts: { [name]: value } })),
  );
}

/** No fault, since a host may supply the sound, but more often a slip. */
export function remarkOnSilence(
  Game: Pick<ArcadeGameClass, 'assets'>,
  { remark }: CheckContext,
  events: ReadonlySet<string>,
): void {
  const names = new Set([...events].map((event) => readEvent(event).name));
  const silent = [...names].filter((name) => !RECIPES.has(name) && !Game.assets?.sounds?.[name]);
  if (silent.length > 0)
    remark(`These events have no sound: ${silent.join(', ')}. The stock ones are in docs/makers/sound.md.`);
}
