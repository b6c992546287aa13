/** A word with the spaces after it, or one Japanese character with any marks that may not begin a line. */
const UNBREAKABLE =
  /[\u3000-\u9fff\uff00-\uffef][、。！？ー」）っゃゅょッャュョ]* *|[^ \u3000-\u9fff\uff00-\uffef]+ *| +/gu;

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
