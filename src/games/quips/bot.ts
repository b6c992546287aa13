import type { Choice, TableView } from 'coinop';
import { Rng } from 'coinop';
import { translate } from 'coinop/kit';
import { FORMS, type Form } from './prompts.ts';
import { STOCK_ANSWERS } from './stock-answers.ts';

/** By level: how often its answer has the form that the prompt asks for. */
const APTNESS = [0.8, 0.85, 0.9, 0.95, 1];
/** By level: how much whim is added to an answer's merit, which is from 0 to 2. */
const WHIM = [20, 6, 3, 1.5, 0.9];
/** An answer with this many different characters is taken for a full effort. */
const FULL_VARIETY = 8;

/** What a bot needs beyond the notes. None of it is secret. */
export interface Scene {
  readonly language: string;
  readonly form?: Form;
}

function write({ scene, salt = 0, counters }: TableView<Scene>, random: Rng, level: number): string {
  const form = scene.form && random.chance(APTNESS[level - 1]) ? scene.form : random.pick(FORMS);
  // One order for the whole match, so that it never repeats itself.
  const answers = new Rng(salt).shuffle([...STOCK_ANSWERS[form]]);
  return translate(answers[counters.round % answers.length], scene.language);
}

/** It cannot tell what is funny, so it favours effort, and anything that is not a bot's line. */
function meritOf(answer: string, language: string): number {
  const isStock = FORMS.some((form) =>
    STOCK_ANSWERS[form].some((text) => translate(text, language) === answer),
  );
  const effort = Math.min(1, new Set(answer).size / FULL_VARIETY);
  return isStock ? effort : 2 * effort * effort;
}

function vote({ scene, notes = [], prompt }: TableView<Scene>, random: Rng, level: number): Choice {
  const rated = notes.flatMap(({ id, text }) => {
    if (typeof text !== 'string' || !prompt?.moves?.some(([spot]) => spot === id)) return [];
    return { id, rating: meritOf(text, scene.language) + random.next() * WHIM[level - 1] };
  });
  const [best] = rated.sort((a, b) => b.rating - a.rating);
  return best ? [best.id] : 'pass';
}

export function bot(view: TableView<Scene>, random: Rng, level: number): Choice {
  if (view.prompt?.kind === 'write') return write(view, random, level);
  return view.prompt?.kind === 'move' ? vote(view, random, level) : 'next';
}
