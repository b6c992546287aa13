import type { Translated } from 'coinop/kit';

/** One row of a level as it is written, with the line of the file that it is on. */
export interface DraftRow {
  readonly line: number;
  readonly text: string;
}

/** A level that has been found in a file, but not yet checked. */
export interface Draft {
  /** '' when the file gives it none. */
  readonly title: string;
  readonly line: number;
  readonly rows: readonly DraftRow[];
  /** Rows of bare wall that only blank lines part from it: either its own, or a rule between levels. */
  readonly wallsNear?: { readonly above: readonly DraftRow[]; readonly below: readonly DraftRow[] };
  /** What its format has already found wrong with it. */
  readonly problem?: Problem;
}

/** Why one level cannot be played. The others in its file still load. */
export interface Problem {
  readonly line: number;
  readonly message: Translated;
}
