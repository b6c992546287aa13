import type { TableFinding } from '../kinds/table/check.ts';

export type FindingKind =
  | TableFinding['kind']
  | 'load'
  | 'ignored'
  | 'maths'
  | 'chance'
  | 'clock'
  | 'outside'
  | 'repeat'
  | 'interleave'
  | 'render'
  | 'clone'
  | 'snapshot'
  | 'slow'
  | 'golden'
  | 'strict';

/** A spot in a source file. Lines and columns count from 1. */
export interface SourcePosition {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** A fault in a game. */
export interface Finding {
  readonly kind: FindingKind;
  readonly message: string;
  readonly fix: string;
  readonly place?: SourcePosition;
  /** A stack trace through the game's bundle, until it has been turned into a `place`. */
  readonly stack?: string;
}

/** Ends a trial with a finding. */
export class Found extends Error {
  readonly finding: Finding;

  constructor(kind: FindingKind, message: string, fix: string, cause?: unknown) {
    super(message);
    this.finding = { kind, message, fix, stack: stackOf(cause) };
  }
}

export function stackOf(error: unknown): string | undefined {
  return error instanceof Error ? error.stack : undefined;
}

/** Whether a trial passed. */
export function attempt(context: { find(finding: Finding): void }, trial: () => void): boolean {
  try {
    trial();
    return true;
  } catch (error) {
    const fix = 'A game must never throw.';
    const found = error instanceof Found ? error : new Found('throw', `${error}`, fix, error);
    context.find(found.finding);
    return false;
  }
}
