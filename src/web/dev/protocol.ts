// What `coinop dev` and its page tell each other.

/** A place in the maker's source. Lines and columns count from 1. */
export interface SourcePlace {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** An error, in the maker's own terms. */
export interface Trouble {
  readonly message: string;
  /** Where it arose, then the calls that led there. */
  readonly places: readonly SourcePlace[];
  /** The code around the first place. */
  readonly excerpt: readonly { readonly line: number; readonly text: string }[];
}

/** How one game stands. `GET builds` is a stream of events, each a list of these. */
export interface Build {
  readonly file: string;
  /** The hash of its last bundle that loaded. */
  readonly bundle?: string;
  /** Why its latest code does not load. */
  readonly trouble?: Trouble;
}

/** What `POST trace` turns into a `Trouble`. */
export interface Thrown {
  readonly message: string;
  readonly stack: string;
}
