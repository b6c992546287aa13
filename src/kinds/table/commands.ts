// What a seat can ask of a table, what is stored of it, and why it can be refused.
import type { Text, Translated } from '../../engine/text.ts';

const LONGEST_ID = 200;
const MOST_SPOTS = 64;
/** In UTF-16 units, as it was typed. */
const LONGEST_TEXT = 2000;

/** An answer, or a step towards one, that has yet to quote its prompt. */
export type Click =
  | { readonly type: 'cardClicked'; readonly card: string }
  | { readonly type: 'menuButton'; readonly button: string; readonly value?: number }
  | { readonly type: 'move'; readonly spots: readonly string[] }
  | { readonly type: 'write'; readonly text: string };

/** `prompt` is `view.prompt.id`; for an undo `view.undo.id`, for a reply `view.offer.id`, and for a strike `view.posting`. */
export type TableCommand =
  | (Click & { readonly prompt: number })
  | { readonly type: 'undo'; readonly prompt: number }
  | { readonly type: 'concede' }
  | { readonly type: 'offerDraw' }
  | { readonly type: 'reply'; readonly prompt: number; readonly accept: boolean }
  /** For the room's host, who needs no seat. */
  | { readonly type: 'strike'; readonly prompt: number; readonly note: string };

/** One line of a match's journal. It is secret until the match ends. A `flag` is a loss on time. */
export type TableEntry = (TableCommand | { readonly type: 'timeout' } | { readonly type: 'flag' }) & {
  readonly seat: number;
};

const TABLE_REFUSALS = {
  badCommand: {
    en: 'That is not a command of the table.',
    es: 'Esa orden no existe en la mesa.',
    ja: 'その操作はできません。',
  },
  notSeated: {
    en: 'You are not playing in this match.',
    es: 'No juegas en esta partida.',
    ja: 'この対戦には参加していません。',
  },
  matchOver: { en: 'The match is over.', es: 'La partida ha terminado.', ja: '対戦は終了しました。' },
  notYourTurn: { en: 'It is not your turn.', es: 'No es tu turno.', ja: 'あなたの番ではありません。' },
  stalePrompt: {
    en: 'That choice has passed.',
    es: 'Esa elección ya pasó.',
    ja: 'その選択はすでに終わっています。',
  },
  notSelectable: {
    en: 'That card cannot be chosen now.',
    es: 'Ahora no puedes elegir esa carta.',
    ja: 'そのカードは今は選べません。',
  },
  noSuchButton: {
    en: 'That button cannot be pressed now.',
    es: 'Ahora no puedes pulsar ese botón.',
    ja: 'そのボタンは今は押せません。',
  },
  badNumber: {
    en: 'Choose a whole number within the range.',
    es: 'Elige un número entero dentro del intervalo.',
    ja: '範囲内の整数を選んでください。',
  },
  illegalMove: {
    en: 'That move cannot be made now.',
    es: 'Ahora no puedes hacer esa jugada.',
    ja: 'その手は今は指せません。',
  },
  nothingToWrite: {
    en: 'There is nothing to write now.',
    es: 'Ahora no hay nada que escribir.',
    ja: '今は入力するものがありません。',
  },
  blank: { en: 'Write something first.', es: 'Escribe algo primero.', ja: '何か入力してください。' },
  tooLong: { en: 'That is too long.', es: 'Es demasiado largo.', ja: '長すぎます。' },
  objection: {
    en: 'The game does not take that.',
    es: 'El juego no acepta eso.',
    ja: 'その答えは使えません。',
  },
  noDraw: {
    en: 'You cannot offer a draw now.',
    es: 'Ahora no puedes ofrecer tablas.',
    ja: '今は引き分けを提案できません。',
  },
  nothingToUndo: {
    en: 'You have no move to take back.',
    es: 'No tienes ninguna jugada que deshacer.',
    ja: '取り消せる手がありません。',
  },
  rulesFailed: {
    en: 'The game’s rules failed on that move, so it was not made.',
    es: 'Las reglas del juego fallaron con esa jugada, así que no se hizo.',
    ja: 'ルールの処理でエラーが起きたため、その手は無効になりました。',
  },
  botFailed: {
    en: 'The bot could not choose.',
    es: 'El bot no pudo elegir.',
    ja: 'ボットが手を選べませんでした。',
  },
} as const satisfies Record<string, Translated>;

export type TableRefusalCode = keyof typeof TABLE_REFUSALS;

export interface TableRefusal {
  readonly ok: false;
  readonly code: TableRefusalCode;
  readonly message: Text;
  /** What the game threw. It may name hidden cards: log it, and never send it. */
  readonly error?: unknown;
}

/** Entries to store before anyone is told, or a refusal, after which nothing has changed. */
export type TableOutcome = { readonly ok: true; readonly entries: readonly TableEntry[] } | TableRefusal;

export function refuse(code: TableRefusalCode, error?: unknown): TableRefusal {
  return { ok: false, code, message: TABLE_REFUSALS[code], error };
}

function isId(value: unknown): value is string {
  return typeof value === 'string' && value.length <= LONGEST_ID;
}

/** A clean copy of a command that came from outside, or undefined if it is not one. */
export function parseTableCommand(input: unknown): TableCommand | undefined {
  if (typeof input !== 'object' || input === null) return undefined;
  const { type, prompt, card, button, value, spots, text, accept, note } = input as Record<string, unknown>;
  if (type === 'concede' || type === 'offerDraw') return { type };
  if (typeof prompt !== 'number' || !Number.isSafeInteger(prompt)) return undefined;
  if (type === 'undo') return { type, prompt };
  if (type === 'cardClicked' && isId(card)) return { type, prompt, card };
  if (type === 'move' && Array.isArray(spots) && spots.length <= MOST_SPOTS && spots.every(isId))
    return { type, prompt, spots: [...spots] };
  if (type === 'write' && typeof text === 'string' && text.length <= LONGEST_TEXT)
    return { type, prompt, text };
  if (type === 'reply' && typeof accept === 'boolean') return { type, prompt, accept };
  if (type === 'strike' && isId(note)) return { type, prompt, note };
  if (type !== 'menuButton' || !isId(button)) return undefined;
  if (value === undefined) return { type, prompt, button };
  return typeof value === 'number' && Number.isFinite(value) ? { type, prompt, button, value } : undefined;
}
