// What passes between `coinop check` and the process in which it tries one game.
import { writeSync } from 'node:fs';
import type { Finding } from './finding.ts';

/** The name of a game's bundle in stack traces. */
export const BUNDLE_NAME = 'checked-game.js';
/** Notes have a pipe of their own, since a game may print whatever it likes. */
export const NOTES_PIPE = 3;

export interface CheckSettings {
  /** Also asks for what every built-in game has: three languages, a bot that scores and a golden replay. */
  readonly strict?: boolean;
  /** Plays ten times as much. */
  readonly thorough?: boolean;
  /** Writes the golden replay, rather than holding the game to it. */
  readonly record?: boolean;
  /** How much processor time one tick or one match may take before it counts as endless. */
  readonly patienceMs?: number;
}

export interface CheckJob extends CheckSettings {
  readonly source: string;
  /** The folder of golden replays. */
  readonly goldens: string;
}

/** Sent as soon as each is known, so that what was found before a hang or a crash is kept. */
export type CheckMessage =
  | { readonly type: 'game'; readonly id?: string }
  | { readonly type: 'finding'; readonly finding: Finding }
  | { readonly type: 'remark'; readonly remark: string }
  | { readonly type: 'end' };

export function send(note: CheckMessage): void {
  writeSync(NOTES_PIPE, `${JSON.stringify(note)}\n`);
}

/** What a game's trials report to. */
export interface CheckContext extends CheckSettings {
  readonly goldens: string;
  /** How many times the usual amount to play. */
  readonly effort: number;
  /** Says that the game is still moving. */
  pulse(): void;
  find(finding: Finding): void;
  remark(remark: string): void;
}
