/** A word with the spaces after it, or one Japanese character with any marks that may not begin a line. */
const UNBREAKABLE =
  /[\u3000-\u9fff\uff00-\uffef][、。！？ー」）っゃゅょッャュョ]* *|[^ \u3000-\u9fff\uff00-\uffef]+ *| +/gu;

export const JAPANESE = /[\u3000-\u9fff\uff00-\uffef]/;
/** The Japanese font has twice the Latin one's dots each way, and below this size they run together. */
const LEGIBLE_JAPANESE = 8;
/** Keeps the small text of a small screen in proportion. */
const MOST_GROWTH = 4 / 3;

/** The size at which a line fits `maxWidth`. Small Japanese grows into its room, where the game has said what that is. */
export function fittedSize(line: string, size: number, maxWidth: number): number {
  const grows = size < LEGIBLE_JAPANESE && Number.isFinite(maxWidth) && JAPANESE.test(line);
  return Math.min(grows ? Math.min(LEGIBLE_JAPANESE, size * MOST_GROWTH) : size, maxWidth / cellsOf(line));
}

/** How many cells a line fills. Every character of the pixel fonts fills one. */
export function cellsOf(line: string): number {
  let cells = 0;
  for (const _ of line) cells++;
  return cells;
}

/** Breaks text into lines of at most `columns` cells, between words. A longer word keeps a line to itself. */
export function wrapLines(text: string, columns: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines = [''];
    for (const word of paragraph.match(UNBREAKABLE) ?? []) {
      const line = lines[lines.length - 1];
      if (line && cellsOf((line + word).trimEnd()) > columns) lines.push(word);
      else lines[lines.length - 1] += word;
    }
    return lines.map((line) => line.trimEnd());
  });
}
