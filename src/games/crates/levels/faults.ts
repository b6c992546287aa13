// What can be wrong with a file of levels, in each language.

import type { Translated } from 'coinop/kit';
import { MAX_FILE_BYTES } from 'coinop/kit';

/** The most cells that a level may have across or down. */
export const MAX_SIDE = 100;

const MEGABYTES = MAX_FILE_BYTES / 1_000_000;
const SIDES = `${MAX_SIDE} x ${MAX_SIDE}`;

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

function unread(en: string, es: string, ja: string): Translated {
  return {
    en: `The rest was not read: the limit is ${en} in a file.`,
    es: `El resto no se ha leído: el límite es de ${es} por archivo.`,
    ja: `残りは読み込んでいません。1ファイルの上限は${ja}です。`,
  };
}

/** Faults of a whole file. Each is a sentence. */
export const FILE_FAULTS = {
  tooLarge: {
    en: `The file is larger than the limit of ${MEGABYTES} MB.`,
    es: `El archivo supera el límite de ${MEGABYTES} MB.`,
    ja: `ファイルが上限の${MEGABYTES} MBを超えています。`,
  },
  notText: {
    en: 'The file is not text in an encoding that can be read. Save it as UTF-8 text.',
    es: 'El archivo no es texto en una codificación que se pueda leer. Guárdalo como texto UTF-8.',
    ja: '読み込める文字コードのテキストではありません。UTF-8のテキストで保存してください。',
  },
  noLevels: {
    en: 'No level was found. Draw walls with "#", the player with "@", boxes with "$" and goals with ".".',
    es: 'No hay ningún nivel. Dibuja las paredes con "#", al jugador con "@", las cajas con "$" y las marcas con ".".',
    ja: 'レベルが見つかりません。壁は「#」、プレイヤーは「@」、箱は「$」、印は「.」で描いてください。',
  },
  levels: (most: number): Translated => unread(`${most} levels`, `${most} niveles`, `${most}レベル`),
  cells: (most: number): Translated =>
    unread(`${most / 1e6} million cells`, `${most / 1e6} millones de casillas`, `${most / 1e4}万マス`),
  problems: (most: number): Translated =>
    unread(`${most} faulty levels`, `${most} niveles con errores`, `問題のあるレベル${most}個`),
};

/** Faults of one level. Each is the rest of a sentence that `ofLevel` begins. */
export const FAULTS = {
  tooLarge: {
    en: `is larger than the limit of ${SIDES} cells.`,
    es: `supera el límite de ${SIDES} casillas.`,
    ja: `は上限の${SIDES}マスを超えています。`,
  },
  noPlayer: {
    en: 'has no player: add an "@".',
    es: 'no tiene jugador: añade un "@".',
    ja: 'にプレイヤーがいません。「@」を加えてください。',
  },
  manyPlayers: {
    en: 'has more than one player.',
    es: 'tiene más de un jugador.',
    ja: 'にプレイヤーが2人以上います。',
  },
  noWalls: { en: 'has no walls.', es: 'no tiene paredes.', ja: 'に壁がありません。' },
  noBoxes: {
    en: "has no boxes or goals within the player's reach.",
    es: 'no tiene cajas ni marcas al alcance del jugador.',
    ja: 'には、プレイヤーが届く範囲に箱も印もありません。',
  },
  unequal: (boxes: number, goals: number): Translated => ({
    en: `has ${counted(boxes, 'box', 'boxes')} but ${counted(goals, 'goal', 'goals')} within the player's reach.`,
    es: `tiene ${counted(boxes, 'caja', 'cajas')} pero ${counted(goals, 'marca', 'marcas')} al alcance del jugador.`,
    ja: `は、プレイヤーが届く範囲の箱が${boxes}個なのに、印が${goals}個です。`,
  }),
  tab: (column: number): Translated => ({
    en: `has a tab, where spaces are needed, in column ${column}.`,
    es: `tiene un tabulador en la columna ${column}, donde hacen falta espacios.`,
    ja: `の${column}文字目にタブがあります。スペースを使ってください。`,
  }),
  stray: (character: string, column: number): Translated => ({
    en: `has ${JSON.stringify(character)} in column ${column}.`,
    es: `tiene ${JSON.stringify(character)} en la columna ${column}.`,
    ja: `の${column}文字目に、使えない文字${JSON.stringify(character)}があります。`,
  }),
  zeroCount: {
    en: 'has a count of 0.',
    es: 'tiene una repetición de 0 veces.',
    ja: 'に0回の繰り返しがあります。',
  },
  loneCount: (digits: string): Translated => ({
    en: `has a count, ${digits}, with nothing to repeat.`,
    es: `tiene un número, ${digits}, sin nada que repetir.`,
    ja: `の回数${digits}の後に、繰り返すものがありません。`,
  }),
  unopened: {
    en: 'has a ")" with no "(" before it.',
    es: 'tiene un ")" sin un "(" delante.',
    ja: 'に、対応する「(」のない「)」があります。',
  },
  unclosed: {
    en: 'has a "(" that is not closed on its line.',
    es: 'tiene un "(" que no se cierra en su línea.',
    ja: 'に、同じ行で閉じていない「(」があります。',
  },
  emptyBrackets: {
    en: 'has empty brackets.',
    es: 'tiene paréntesis vacíos.',
    ja: 'に空のかっこがあります。',
  },
  cutShort: {
    en: 'is cut short: it has no </Level>.',
    es: 'está incompleto: le falta </Level>.',
    ja: 'は途中で切れています。</Level>がありません。',
  },
};

export function ofLevel(title: string, { en, es, ja }: Translated): Translated {
  return { en: `"${title}" ${en}`, es: `"${title}" ${es}`, ja: `「${title}」${ja}` };
}

/** The title of a level that its file does not name. */
export function untitled(number: number): Translated {
  return { en: `Level ${number}`, es: `Nivel ${number}`, ja: `レベル${number}` };
}
