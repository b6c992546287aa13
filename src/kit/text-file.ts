import { sizeProblem, tryFileText } from '../engine/file-text.ts';

/** A saved file's text, with `\n` ending each line, or the `problem` that it has. For a game's `levels`. */
export function readTextFile(file: Uint8Array | string): { text: string; problem?: 'tooLarge' | 'notText' } {
  if (sizeProblem(file)) return { text: '', problem: 'tooLarge' };
  const { text, problem } = tryFileText(file);
  return problem ? { text, problem: 'notText' } : { text };
}
