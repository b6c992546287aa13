import type { Json } from './json.ts';
import type { Text } from './text.ts';

interface OptionBase {
  readonly label: Text;
  /** A sentence shown with the field. */
  readonly help?: Text;
  /** Who sets it: the host for the room (the default) or for each seat, or each player. A `'mode'` option has no field. */
  readonly scope?: 'room' | 'seat' | 'player' | 'mode';
  /** A heading that gathers fields in the form. */
  readonly group?: Text;
  /** The lobby shows it in full view, where it would fold it away. */
  readonly prominent?: boolean;
  /** Its field shows only while each of these options has one of the listed values. */
  readonly when?: { readonly [name: string]: readonly (string | number | boolean)[] };
  /** For an option that an arcade game has gained: its value in the replays from before. */
  readonly formerly?: string | number | boolean;
}

interface NumberOption extends OptionBase {
  readonly type: 'number';
  readonly default: number;
  readonly min: number;
  readonly max: number;
  /** Values are whole steps above `min`. Default 1. */
  readonly step?: number;
  readonly unit?: Text;
  /** Words shown in place of special values, such as `{ 0: 'instant' }`. */
  readonly names?: { readonly [value: number]: Text };
}

interface ToggleOption extends OptionBase {
  readonly type: 'toggle';
  readonly default: boolean;
}

interface ChoiceOption extends OptionBase {
  readonly type: 'choice';
  readonly default: string;
  /** Each value, with its label. */
  readonly choices: { readonly [value: string]: Text };
}

/** A list that is typed or pasted. Read it with `parseLines`. In a room, only the host is sent its text. */
interface LinesOption extends OptionBase {
  readonly type: 'lines';
  readonly default: string;
}

/** The longest value of a `'lines'` option, in UTF-16 units. At three bytes each, it fits in one message to a room. */
export const LINES_CHARACTERS = 5000;

export type OptionSpec = NumberOption | ToggleOption | ChoiceOption | LinesOption;

/** A game's options by name, with their ranges and defaults. Forms are built from it. */
export interface OptionsSpec {
  readonly [name: string]: OptionSpec;
}

/** Option values by name. */
export interface Options {
  readonly [name: string]: Json | undefined;
}

/** What a constructor gets for the options `Spec`: every value filled in, and those that the kit adds. */
export type OptionsOf<Spec extends OptionsSpec = Record<never, never>> = {
  readonly [Name in keyof Spec]: {
    number: number;
    toggle: boolean;
    choice: string;
    lines: string;
  }[Spec[Name]['type']];
} & {
  /** This player's seat, from 0. */
  readonly seat: number;
  /** How many seats the match has: 1 in solo play. */
  readonly seats: number;
  /** What `remember` gave at the end of this player's last run. */
  readonly memory?: Json;
};

export type OptionScope = NonNullable<OptionBase['scope']>;

/** What is wrong with a value for an option, or undefined when nothing is. */
export function optionProblem(name: string, option: OptionSpec, value: unknown): string | undefined {
  const refusal = (wanted: string): string =>
    `The option "${name}" must be ${wanted}, not ${typeof value === 'number' ? value : JSON.stringify(value)}.`;
  if (option.type === 'toggle') return typeof value === 'boolean' ? undefined : refusal('true or false');
  if (option.type === 'choice') {
    const known = typeof value === 'string' && Object.hasOwn(option.choices, value);
    return known ? undefined : refusal(`one of ${Object.keys(option.choices).join(', ')}`);
  }
  if (option.type === 'lines') {
    if (typeof value !== 'string') return refusal('text');
    if (value.length <= LINES_CHARACTERS) return undefined;
    return `The option "${name}" can have at most ${LINES_CHARACTERS} characters, not ${value.length}.`;
  }
  const { min, max, step = 1 } = option;
  if (typeof value === 'number' && value >= min && value <= max) {
    const steps = (value - min) / step;
    if (Math.abs(steps - Math.round(steps)) < 1e-6) return undefined;
  }
  return refusal(`a number from ${min} to ${max} in steps of ${step}`);
}

/** The options of a spec that one scope sets. */
export function optionsInScope(spec: OptionsSpec | undefined, scope: OptionScope): OptionsSpec {
  return Object.fromEntries(
    Object.entries(spec ?? {}).filter(([, option]) => (option.scope ?? 'room') === scope),
  );
}

/** The first thing wrong with values that came from outside, where only the spec's own names are allowed. */
export function optionsProblem(spec: OptionsSpec, values: Options): string | undefined {
  for (const [name, value] of Object.entries(values)) {
    if (!Object.hasOwn(spec, name)) return `"${name}" is not an option that can be set here.`;
    const problem = optionProblem(name, spec[name], value);
    if (problem) return problem;
  }
  return undefined;
}

/** Fills in defaults and throws on a value out of range. Names that the spec lacks, such as `param`, pass through. */
export function resolveOptions(spec: OptionsSpec | undefined, values: Options = {}): Options {
  const resolved: Record<string, Json | undefined> = { ...values };
  for (const [name, option] of Object.entries(spec ?? {})) {
    if (resolved[name] === undefined) resolved[name] = option.default;
    const problem = optionProblem(name, option, resolved[name]);
    if (problem) throw new RangeError(problem);
  }
  return resolved;
}
