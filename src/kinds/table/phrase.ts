import { translate } from '../../engine/text.ts';
import type { Phrase, PhraseValue, TableView } from './view.ts';
import { WORDS } from './words.ts';

/** A run of a phrase's words. A player's name comes with its seat and a card's with its face, for styling and zoom. */
export interface PhrasePart {
  readonly text: string;
  readonly seat?: number;
  readonly face?: string;
}

interface Names {
  readonly game: TableView['game'];
  readonly players: readonly { readonly name: string }[];
}

function slotPart(slot: PhraseValue, view: Names, language: string): PhrasePart {
  if (typeof slot === 'number') return { text: String(slot) };
  if ('text' in slot) return { text: translate(slot.text, language) };
  if ('seat' in slot) return { text: view.players[slot.seat].name, seat: slot.seat };
  if (slot.face === null) return { text: translate(WORDS.hiddenCard, language) };
  return { text: translate(view.game.faces[slot.face].name, language), face: slot.face };
}

/** A phrase in one language, in runs. Braces in a player's name stay as they are. */
export function phraseParts(phrase: Phrase, view: Names, language: string): PhrasePart[] {
  const { values = {} } = phrase;
  return translate(phrase.text, language)
    .split(/\{(\w+)\}/)
    .map((piece, index) => {
      if (index % 2 === 0) return { text: piece };
      return Object.hasOwn(values, piece) ? slotPart(values[piece], view, language) : { text: `{${piece}}` };
    })
    .filter((part) => part.text !== '');
}

/** A phrase in one language, as plain text. */
export function phraseText(phrase: Phrase, view: Names, language: string): string {
  return phraseParts(phrase, view, language)
    .map((part) => part.text)
    .join('');
}
