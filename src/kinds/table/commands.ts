// What a seat can ask of a table, what is stored of it, and why it can be refused.
import type { Translated } from '../../engine/text.ts';

const LONGEST_ID = 200;

/** `prompt` is `view.prompt.id`, or for an undo `view.undo.id`. */
export type TableCommand =
  | { readonly type: 'cardClicked'; readonly prompt: number; readonly card: string }
  | { readonly type: 'menuButton'; readonly prompt: number; readonly button: string; readonly value?: number }
  | { readonly type: 'undo'; readonly prompt: number }
  | { readonly type: 'concede' };

/** One line of a match's journal. It is secret until the match ends. */
export type TableEntry = (TableCommand | { readonly type: 'timeout' }) & { readonly seat: number };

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
  readonly message: Translated;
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
  const { type, prompt, card, button, value } = input as Record<string, unknown>;
  if (type === 'concede') return { type };
  if (typeof prompt !== 'number' || !Number.isSafeInteger(prompt)) return undefined;
  if (type === 'undo') return { type, prompt };
  if (type === 'cardClicked' && isId(card)) return { type, prompt, card };
  if (type !== 'menuButton' || !isId(button)) return undefined;
  if (value === undefined) return { type, prompt, button };
  return typeof value === 'number' && Number.isFinite(value) ? { type, prompt, button, value } : undefined;
}
