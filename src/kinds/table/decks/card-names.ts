// Finds a card by its name as someone typed it, in any language.
import { distance } from 'fastest-levenshtein';
import type { Text } from '../../../engine/text.ts';
import type { CardFace } from '../contract.ts';

export type Faces = { readonly [key: string]: CardFace };

const HIRAGANA_TO_KATAKANA = 0x60;

/** Drops what people vary: case, accents, width, kind of kana, spaces and punctuation. */
export function plainName(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\p{P}\p{Z}\p{C}`´]/gu, '')
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA));
}

export function spellings(text: Text): string[] {
  return typeof text === 'string' ? [text] : Object.values(text);
}

export class CardNames {
  private readonly faces: Faces;
  private readonly known = new Map<string, { readonly key: string; readonly name: string }>();

  constructor(faces: Faces) {
    this.faces = faces;
    for (const key of Object.keys(faces)) this.known.set(plainName(key), { key, name: key });
    for (const [key, face] of Object.entries(faces)) {
      for (const name of spellings(face.name)) this.known.set(plainName(name), { key, name });
    }
  }

  /** The key of the card with this name or key. */
  find(name: string): string | undefined {
    return Object.hasOwn(this.faces, name) ? name : this.known.get(plainName(name))?.key;
  }

  /** The known name that is nearest, if it is near enough to be what was meant. */
  nearest(name: string): string | undefined {
    const typed = plainName(name);
    let best: string | undefined;
    let fewestEdits = Math.ceil(typed.length / 2) + 1;
    for (const [plain, card] of this.known) {
      const isPart = typed.length >= 4 && plain.includes(typed);
      const edits = Math.min(distance(typed, plain), isPart ? 2 : Number.POSITIVE_INFINITY);
      if (edits >= fewestEdits) continue;
      best = card.name;
      fewestEdits = edits;
    }
    return best;
  }
}
