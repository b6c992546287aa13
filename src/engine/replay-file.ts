// Reads and writes what the replay files of every kind of game have in common. docs/makers/formats.md describes them.
import { tryFileText } from './file-text.ts';
import type { Options } from './options.ts';
import {
  COUNT,
  checkFields,
  damaged,
  isObject,
  LIST,
  matching,
  OBJECT,
  optional,
  ReplayError,
} from './replay-fields.ts';

export const REPLAY_FORMAT = 1;
/** That of a large match, whose seats have their input `packed`. */
export const PACKED_FORMAT = 2;
/** Enough for the largest match that a room can have. */
export const MAX_REPLAY_BYTES = 250_000_000;
export const REPLAY_TOO_LARGE = `The file is larger than the limit of ${MAX_REPLAY_BYTES / 1e6} MB.`;
const MAX_SEATS = 100;
/** Deeper data than any game writes. Copying it would overflow the stack. */
const MAX_DEPTH = 64;

/** A replay holds no code. Its kind adds what it was played from. */
export interface ReplayHeader {
  readonly format: typeof REPLAY_FORMAT | typeof PACKED_FORMAT;
  /** Missing for an arcade game. */
  readonly kind?: string;
  readonly game: string;
  readonly version: number;
  /** The content hash of the rules that it was played on. Empty where that is not known. */
  readonly bundle: string;
  /** With defaults filled in. */
  readonly opts: Options;
  readonly seats: readonly { readonly name: string }[];
  /** When it ended, in milliseconds since 1970. */
  readonly playedAt?: number;
}

/** Whether data from outside is nested more deeply than a replay may be. */
export function isTooDeep(value: unknown, levels: number = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isTooDeep(inner, levels - 1));
}

/** Checks parsed JSON, such as the answer of `GET api/runs/:id`. Throws a `ReplayError`. */
export function checkReplayHeader(value: unknown): ReplayHeader {
  if (!isObject(value) || !Number.isInteger(value.format) || (value.format as number) < 1) {
    throw new ReplayError('not-a-replay', 'This is not a replay: it has no "format" number.');
  }
  if ((value.format as number) > PACKED_FORMAT) {
    throw new ReplayError(
      'newer-format',
      `This replay is in format ${value.format}, and this version of Coinop reads formats ${REPLAY_FORMAT} and ${PACKED_FORMAT}. Upgrade to open it.`,
    );
  }
  checkFields(value, '', {
    game: matching("a game's id", /^[a-z0-9][a-z0-9-]{0,31}$/),
    version: COUNT,
    bundle: matching('a hash in hexadecimal', /^[0-9a-f]{0,64}$/),
    kind: optional(matching("a kind's id", /^[a-z]{1,32}$/)),
    opts: OBJECT,
    seats: LIST,
    playedAt: optional(COUNT),
  });
  const seats = value.seats as unknown[];
  if (seats.length < 1 || seats.length > MAX_SEATS) throw damaged(`it must have 1 to ${MAX_SEATS} seats`);
  if (isTooDeep(value)) throw damaged(`its data is nested more than ${MAX_DEPTH} deep`);
  return value as unknown as ReplayHeader;
}

/** Reads a file however it was saved. Throws a `ReplayError`. */
export function parseReplayHeader(file: Uint8Array | string): ReplayHeader {
  if (file.length > MAX_REPLAY_BYTES) throw new ReplayError('too-large', REPLAY_TOO_LARGE);
  const { text: saved, problem } = tryFileText(file);
  if (problem) throw new ReplayError('not-a-replay', `This is not a replay. ${problem}`);
  // One that was pasted from a chat or a bug report may still have its Markdown fence.
  const text = saved.trim().replace(/^```\w*\s*|```$/g, '');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    if (text.startsWith('{')) throw damaged('it is cut short, or is not JSON');
    throw new ReplayError('not-a-replay', `This is not a replay: it is ${text ? 'not JSON' : 'empty'}.`);
  }
  return checkReplayHeader(value);
}

/** A replay's file. It is all ASCII, so that no editor's choice of encoding can change a name or a map. */
export function makeReplayFile(replay: ReplayHeader): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(replay).replace(/[^ -~]/g, escaped)}\n`;
}

/** Why a game that is not the replay's own bundle cannot stand in for it, or undefined when it can. */
export function rulesProblem(
  { game, version }: Pick<ReplayHeader, 'game' | 'version'>,
  found: { readonly id: string; readonly version?: number } | undefined,
): string | undefined {
  if (found?.id !== game) return `This replay is of the game "${game}", which is not here.`;
  const here = found.version ?? 1;
  if (here === version) return undefined;
  return `This replay needs version ${version} of the game "${game}", and the version here is ${here}.`;
}
