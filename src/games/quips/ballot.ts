// Turns what was written into a list that says nothing of who wrote it.
import type { Rng } from 'coinop';

export interface Ballot {
  readonly answers: readonly string[];
  /** By seat: the index of that player's answer, or -1. */
  readonly authorship: readonly number[];
}

/** What is left of a text without its case, spaces and punctuation. */
export function gistOf(text: string): string {
  const folded = text.normalize('NFKC').toLowerCase();
  return folded.replace(/[\s\p{P}]/gu, '') || folded;
}

/** Takes each seat's text, or '' for none. Texts of one gist become one answer with several authors. */
export function makeBallot(written: readonly string[], random: Rng): Ballot {
  // Sorted first, so that neither the order nor the spelling that is kept depends on the seats.
  const sorted = written.filter((text) => text !== '').sort();
  const byGist = new Map(sorted.map((text) => [gistOf(text), text]));
  const answers = random.shuffle([...byGist.values()]);
  const gists = answers.map(gistOf);
  return { answers, authorship: written.map((text) => gists.indexOf(gistOf(text))) };
}
