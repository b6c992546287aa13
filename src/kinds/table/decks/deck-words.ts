import { fillText } from '../../../engine/fill-text.ts';
import type { Text, Translated } from '../../../engine/text.ts';

const PROBLEMS = {
  unknown: {
    en: 'There is no card called “{name}”.',
    es: 'No hay ninguna carta llamada «{name}».',
    ja: '「{name}」というカードはありません。',
  },
  typo: {
    en: 'There is no card called “{name}”. Did you mean “{nearest}”?',
    es: 'No hay ninguna carta llamada «{name}». ¿Querías decir «{nearest}»?',
    ja: '「{name}」というカードはありません。「{nearest}」ではありませんか？',
  },
  count: {
    en: 'The number of “{name}” must be a whole number from 0 to {most}.',
    es: 'La cantidad de «{name}» debe ser un número entero de 0 a {most}.',
    ja: '「{name}」の枚数は0から{most}までの整数にしてください。',
  },
  token: {
    en: '“{name}” cannot be put in a deck.',
    es: '«{name}» no puede ir en un mazo.',
    ja: '「{name}」はデッキに入れられません。',
  },
  tooMany: {
    en: 'A deck can have at most {most} cards.',
    es: 'Un mazo puede tener como máximo {most} cartas.',
    ja: 'デッキは{most}枚までです。',
  },
  tooLong: {
    en: 'A deck list can be at most 5 MB and {most} lines.',
    es: 'Una lista puede tener como máximo 5 MB y {most} líneas.',
    ja: 'デッキリストは5 MB・{most}行までです。',
  },
  notText: {
    en: 'The file is not text in an encoding that can be read. Save it as UTF-8 text.',
    es: 'El archivo no es texto en una codificación que se pueda leer. Guárdalo como texto UTF-8.',
    ja: '読み込める文字コードのテキストではありません。UTF-8のテキストで保存してください。',
  },
  empty: {
    en: 'The list has no cards.',
    es: 'La lista no tiene cartas.',
    ja: 'リストにカードがありません。',
  },
  json: {
    en: 'This is not a deck in JSON. Write it as { "cards": { "Card name": 3 } }.',
    es: 'Esto no es un mazo en JSON. Escríbelo como { "cards": { "Nombre": 3 } }.',
    ja: 'JSONのデッキとして読めません。{ "cards": { "カード名": 3 } } の形で書いてください。',
  },
} as const satisfies Record<string, Translated>;

/** What can be wrong with any game's deck, in every language. */
export function deckMessage(
  problem: keyof typeof PROBLEMS,
  values: Record<string, Text | number> = {},
): Text {
  return fillText(PROBLEMS[problem], values);
}
