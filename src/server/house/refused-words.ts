// Finds a host's refused words in what people type. docs/hosts/admin.md has the rules, with examples.
// It matches whole words in any script, through disguises. The libraries for this match either inside innocent words,
// or by ASCII's word boundaries, which Japanese has none of.

/** Scripts that are written without spaces, so that only a dictionary can part their words. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const WORDS = new Intl.Segmenter('ja', { granularity: 'word' });

/** Ordinary text has a few at once. Only the latest go on, so that a heap of disguises cannot hold up the rooms. */
const MOST_READINGS = 16;

/** The letters that a sign may stand for. */
// biome-ignore format: a table.
const DISGUISES: Readonly<Record<string, string>> = {
  0: 'o', 1: 'il', 3: 'e', 4: 'a', 5: 's', 6: 'g', 7: 't', 8: 'b', 9: 'g',
  '@': 'a', $: 's', '!': 'i', '|': 'il', '+': 't', '€': 'e', '¢': 'c', '*': 'aeiou',
  а: 'a', в: 'b', е: 'e', к: 'k', м: 'm', н: 'h', о: 'o', р: 'p', с: 'c', т: 't', у: 'y', х: 'x', і: 'i', ѕ: 's',
  α: 'a', ε: 'e', ι: 'i', κ: 'k', ο: 'o', ρ: 'p', τ: 't', υ: 'u', ı: 'i', ø: 'o',
};

/** Beside one of these a space is taken as meant, so that "the pen is" spells nothing. */
const SMALL_WORDS = new Set(
  `a i am an as at be by do go he if in is it me my no of on or so to up us we and are but can for her him his
  its not the too was who you al con de el en es la le lo mi por se si su te tu un y ya`.split(/\s+/),
);

/** One character of a text. */
interface Sign {
  /** In lower case, and in hiragana where it was in katakana. */
  readonly plain: string;
  readonly isLetter: boolean;
  readonly isCapital: boolean;
  /** A dictionary says that a word begins here. */
  readonly begins: boolean;
}

/** A node of the tree of refused words. */
interface Branch {
  readonly next: Map<string, Branch>;
  /** An entry ends here: as a whole word, or with a `*` after it. */
  ends?: 'word' | 'anywhere';
}

/** Without width, invisible characters or accents. The tilde of ñ stays, since "año" is not "ano". */
function bare(text: string): string {
  return text
    .replace(/[\ufdfa\ufdfb]/g, ' ') // Each would become a whole sentence.
    .normalize('NFKD')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/(?<!n)\u0303|[\u0300-\u0302\u0304-\u036f]/gi, '')
    .normalize('NFC')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ');
}

function signsOf(typed: string): Sign[] {
  const text = bare(typed);
  const starts = new Set(UNSPACED.test(text) ? Array.from(WORDS.segment(text), ({ index }) => index) : []);
  return Array.from(text.matchAll(/./gsu), ({ 0: character, index }) => {
    const lower = character.toLowerCase();
    return {
      plain: lower.replace(/[ァ-ヶ]/, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60)),
      isLetter: /[\p{L}\p{M}]/u.test(character),
      isCapital: lower !== character,
      begins: starts.has(index),
    };
  });
}

/** Whether each sign is part of a word: a letter, or a disguise between letters, as in "cl4ss". */
function inWords(signs: readonly Sign[]): boolean[] {
  const inside = signs.map(({ isLetter }) => isLetter);
  let lastLetter: number | undefined;
  for (const [index, { isLetter, plain }] of signs.entries()) {
    if (isLetter) inside.fill(true, lastLetter ?? index, index);
    if (isLetter) lastLetter = index;
    else if (!DISGUISES[plain] || plain === '!' || plain === '*') lastLetter = undefined;
  }
  return inside;
}

/** How far a reading has come. */
interface Reading {
  readonly branch: Branch;
  /** Where it began. */
  readonly from: number;
  /** It has met a sign that stands for itself, so it is no mere number. */
  readonly isSpelt: boolean;
  /** It has passed over a space that its entry lacks. */
  readonly isSplit: boolean;
}

/** One line that is being searched. */
class Line {
  readonly signs: readonly Sign[];
  private readonly inside: readonly boolean[];

  constructor(text: string) {
    this.signs = signsOf(text);
    this.inside = inWords(this.signs);
  }

  /** Whether a word may begin or end before a sign. */
  isEdge(at: number): boolean {
    const [before, after] = [this.signs[at - 1], this.signs[at]];
    if (!this.inside[at - 1] || !this.inside[at]) return !/^\d\d$/.test(before?.plain + after?.plain);
    return after.begins || (after.isCapital && before.isLetter && !before.isCapital);
  }

  /** The end of "it's" begins no word. */
  isStart(at: number): boolean {
    return this.isEdge(at) && !(this.signs[at - 1]?.plain === "'" && this.inside[at - 2]);
  }

  /** Whether a sign is one of three or more alike. Two are ordinary spelling: "annal", "Shiite". */
  isStretched(at: number): boolean {
    const alike = (step: number): boolean => this.signs[at + step]?.plain === this.signs[at].plain;
    return alike(-1) && (alike(-2) || alike(1));
  }

  /** Whether the spaces in a stretch are a trick, as in "d a r n" and "da rn". */
  isSpacedOut(from: number, to: number): boolean {
    const pieces = this.signs
      .slice(from, to)
      .map(({ plain }) => plain)
      .join('')
      .match(/[\p{L}\p{N}@$]+/gu);
    return (
      !pieces || pieces.every(({ length }) => length === 1) || !pieces.some((piece) => SMALL_WORDS.has(piece))
    );
  }
}

/** Adds each way in which a reading can take in a sign. */
function addSteps(steps: Reading[], reading: Reading, line: Line, at: number): void {
  const { plain, isLetter } = line.signs[at];
  const { from, isSpelt, isSplit } = reading;
  if (plain === '*' && from === at) return;
  for (const letter of plain + (DISGUISES[plain] ?? '')) {
    const branch = reading.branch.next.get(letter);
    if (branch) steps.push({ branch, from, isSplit, isSpelt: isSpelt || isLetter || letter === plain });
  }
  if (from === at) return;
  const isFiller = !isLetter && !/[\d']/.test(plain);
  const gap = isFiller && reading.branch.next.get(' ');
  if (gap) steps.push({ branch: gap, from, isSpelt, isSplit });
  if (isFiller) steps.push(plain === ' ' && !isSplit ? { ...reading, isSplit: true } : reading);
  else if (plain === 'ー' || line.isStretched(at)) steps.push(reading);
}

/** Why an entry of a list can never match, if it cannot. */
export function entryProblem(entry: string): string | undefined {
  return /[\p{L}\p{N}\p{So}]/u.test(bare(entry)) ? undefined : 'it has no letter';
}

export class RefusedWords {
  /** Of entries that must begin a word, and of those with a `*` before them. */
  private readonly roots: readonly [Branch, Branch] = [{ next: new Map() }, { next: new Map() }];

  constructor(entries: readonly string[]) {
    for (const entry of entries) {
      // Only a lone `*` at an end is a wildcard. Lists have entries such as "a**", which must not refuse every "a".
      const [, before, word, after] = /^(\*(?!\*))?(.*?)((?<!\*)\*)?$/s.exec(bare(entry).trim()) as string[];
      const spaced = word.trim().replace(/[-_. ]+/g, ' ');
      for (const form of [spaced, spaced.replaceAll(' ', '')])
        this.add(this.roots[before ? 1 : 0], form, after ? 'anywhere' : 'word');
    }
  }

  isIn(text: string): boolean {
    if (this.roots.every(({ next }) => next.size === 0)) return false;
    return text.split('\n').some((line) => this.isInLine(new Line(line)));
  }

  private add(root: Branch, word: string, ends: Branch['ends']): void {
    let branch = root;
    for (const { plain } of signsOf(word)) {
      const next = branch.next.get(plain) ?? { next: new Map() };
      branch.next.set(plain, next);
      branch = next;
    }
    if (branch.ends !== 'anywhere') branch.ends = ends;
  }

  private isInLine(line: Line): boolean {
    let readings: Reading[] = [];
    for (const at of line.signs.keys()) {
      for (const branch of this.roots.slice(line.isStart(at) ? 0 : 1))
        readings.push({ branch, from: at, isSpelt: false, isSplit: false });
      const steps: Reading[] = [];
      for (const reading of readings) addSteps(steps, reading, line, at);
      readings = steps.slice(-MOST_READINGS);
      const isFound = ({ branch: { ends }, from, isSpelt, isSplit }: Reading): boolean =>
        isSpelt &&
        (ends === 'anywhere' || (ends === 'word' && line.isEdge(at + 1))) &&
        (!isSplit || (line.isStart(from) && line.isEdge(at + 1) && line.isSpacedOut(from, at + 1)));
      if (readings.some(isFound)) return true;
    }
    return false;
  }
}
