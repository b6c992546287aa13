// Decides which of the text around each board is its title. Some files put it before the board, and some after.

/** Longer lines are prose. */
const MAX_TITLE_LENGTH = 100;
const TITLE_KEY = /^;?\s*title\s*:(.*)/i;
const OTHER_KEY =
  /^(authors?|collection|set|copyright|e-?mail|homepage|website|url|date[\w ]*|comments?|notes?|difficulty|moves|pushes)\s*:/i;
const SAVED_GAME = /^(best )?(solution|snapshot|saved game)\b/i;
const FRAMED_HEADING = /^#.*#$/;
/** Such as `3-6#`: a run-length row that a blank line has parted from its board. */
const BARE_WALL = /^[\d#\-_ ]*#$/;
const MOVES = /^[lurd\d()[\]*]{6,}$/i;

/** Some text between two boards that could be the title of either. */
interface Candidate {
  readonly title: string;
  /** Whether no blank line parts it from the board above, and from the board below. */
  readonly touchesAbove: boolean;
  readonly touchesBelow: boolean;
}

/** `gaps` is the lines before each board, and then those after the last. A board with no title gets ''. */
export function findTitles(gaps: readonly (readonly string[])[]): string[] {
  if (gaps.length < 2) return [];
  const paragraphs = gaps.map(paragraphsOf);
  const keyed = paragraphs.map((gap) => candidatesIn(gap, keyedTitle));
  const bare = paragraphs.map((gap) => candidatesIn(gap, bareTitle));
  const byKey = assign(keyed);
  const byPlace = assign(bare);
  // A `Title:` at the top of the file names the collection, if the first level has a name nearer to it.
  const namesCollection = !keyed[0].at(-1)?.touchesBelow && byKey[0] === keyed[0].at(-1)?.title && byPlace[0];
  return byKey.map((title, index) => (index === 0 && namesCollection) || title || byPlace[index]);
}

/** The first touches the board above, and the last the board below. Either may be empty. */
function paragraphsOf(gap: readonly string[]): string[][] {
  const paragraphs: string[][] = [[]];
  for (const line of gap) {
    const content = line.trim();
    if (content === '') paragraphs.push([]);
    else paragraphs[paragraphs.length - 1].push(content);
  }
  return paragraphs;
}

function candidatesIn(
  gap: readonly string[][],
  titleOf: (paragraph: string[], touchesBelow: boolean) => string,
): Candidate[] {
  return gap.flatMap((paragraph, index) => {
    const touchesBelow = index === gap.length - 1;
    const title = titleOf(paragraph, touchesBelow);
    return title === '' ? [] : [{ title, touchesAbove: index === 0, touchesBelow }];
  });
}

function keyedTitle(paragraph: readonly string[]): string {
  const line = paragraph.find((text) => TITLE_KEY.test(text));
  return (line?.match(TITLE_KEY)?.[1] ?? '').trim().slice(0, MAX_TITLE_LENGTH);
}

function bareTitle(paragraph: readonly string[], touchesBelow: boolean): string {
  // Moves that are too few to know by sight are known by their heading.
  const lines = paragraph.filter(
    (line, index) =>
      couldBeTitle(line) && !(SAVED_GAME.test(paragraph[index - 1] ?? '') && /^[lurd]+$/i.test(line)),
  );
  const words = lines.map(withoutMark);
  if (lines.length === 2 && /^\d+$/.test(words[0])) return words.join(' ');
  const uncommented = lines.filter((line) => !line.startsWith(';'));
  // Several lines are notes, unless the last of them sits on a board.
  if (uncommented.length > 1 && !touchesBelow) return '';
  if (uncommented.length > 0) return uncommented[uncommented.length - 1];
  return words.findLast((line) => /^(level |#)?\d/i.test(line)) ?? words.at(-1) ?? '';
}

function withoutMark(line: string): string {
  return line.replace(/^;+\s*/, '');
}

function couldBeTitle(line: string): boolean {
  if (line.length > MAX_TITLE_LENGTH || line.startsWith('::') || TITLE_KEY.test(line)) return false;
  if (FRAMED_HEADING.test(line) || BARE_WALL.test(line)) return false;
  const words = withoutMark(line);
  const isMoves = MOVES.test(words) && /[lurd]/i.test(words);
  return /[\p{L}\p{N}]/u.test(words) && !OTHER_KEY.test(words) && !SAVED_GAME.test(words) && !isMoves;
}

/** Gives each board a candidate: one that clings to it alone, or else one on the side that the file prefers. */
function assign(gaps: readonly Candidate[][]): string[] {
  const after = titlesComeAfter(gaps);
  const lastBoard = gaps.length - 2;
  return gaps.slice(1).map((gapBelow, board) => {
    const above = gaps[board].at(-1);
    const below = gapBelow.at(0);
    const clingsAbove = above?.touchesBelow && (board === 0 ? !after : !above.touchesAbove);
    const clingsBelow = below?.touchesAbove && (board === lastBoard || !below.touchesBelow);
    if (after) {
      const belongsToNext = board < lastBoard && below?.touchesBelow && !below.touchesAbove;
      return (clingsAbove && !clingsBelow ? above : belongsToNext ? undefined : below)?.title ?? '';
    }
    const belongsToLast = board > 0 && above?.touchesAbove && !above.touchesBelow;
    return (above && !belongsToLast ? above : clingsBelow ? below : undefined)?.title ?? '';
  });
}

/** The ends of a file give it away: only one of them has a title like those between the boards. */
function titlesComeAfter(gaps: readonly Candidate[][]): boolean {
  const head = gaps[0].at(-1);
  const tail = gaps[gaps.length - 1].at(0);
  if (!head || !tail) return tail !== undefined;
  if (head.touchesBelow !== tail.touchesAbove)
    return tail.touchesAbove && gaps[1].length === 1 && gaps[1][0].touchesAbove;
  const shape = (candidate?: Candidate): string | undefined =>
    candidate?.title.replace(/\d+/g, '0').slice(0, 3);
  return gaps.length > 2 && shape(tail) === shape(gaps[1][0]) && shape(head) !== shape(gaps[1].at(-1));
}
