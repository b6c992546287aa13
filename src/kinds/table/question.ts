// A prompt as the table holds it, and what each click does to it.
import type { Text } from '../../engine/text.ts';
import { cleanTyped, fits } from '../../engine/typed-text.ts';
import { sameSpots } from './board/moves.ts';
import type { Click, TableRefusalCode } from './commands.ts';
import type { Eye, Piece } from './pieces.ts';
import type { ButtonView, Phrase, PromptKind } from './view.ts';
import { WORDS } from './words.ts';

/** The time that everyone has, together. */
export interface Deadline {
  /** Tells it from the one before. */
  readonly id: number;
  readonly seconds: number;
}

export interface Question {
  /** Counts the match's questions, so it is the same after a replay. It is never sent. */
  readonly serial: number;
  readonly seat: number;
  readonly kind: PromptKind;
  readonly text: Phrase;
  readonly topic?: string;
  readonly source?: Piece;
  readonly continues?: boolean;
  /** Those that can be chosen. */
  readonly cards: readonly Piece[];
  /** Those that a `'look'` shows. */
  readonly shown?: readonly Piece[];
  readonly buttons: readonly ButtonView[];
  readonly least?: number;
  readonly most?: number;
  readonly ordered?: boolean;
  readonly moves?: readonly (readonly string[])[];
  /** Only its own seat sees which move is made. */
  readonly secret?: boolean;
  /** Says why a text is refused. */
  check?(text: string): Text | undefined | false;
}

/** A half-made answer: indexes of the question's cards or, for an `'order'`, of its buttons. */
export type Draft = readonly number[];

export interface Answer {
  readonly picks: Draft;
  readonly button?: string;
  readonly value?: number;
  readonly text?: string;
}

/** What a click comes to. */
export type ClickResult =
  { readonly draft: Draft } | { readonly answer: Answer } | { readonly objection: Text } | TableRefusalCode;

/** Not a constant, which would carry all of `WORDS` into every game's bundle. */
export function yesOrNo(): ButtonView[] {
  return [
    { id: 'yes', label: WORDS.yes },
    { id: 'no', label: WORDS.no },
  ];
}

/** Whether the answer is gathered click by click, and ended with "Done". */
export function gathers({ kind }: Pick<Question, 'kind'>): boolean {
  return kind === 'select' || kind === 'look' || kind === 'share';
}

/** The id by which a question's seat clicks one of its cards. */
export function clickId(question: Question, card: Piece, eye: Eye): string {
  return question.shown ? `look:${question.shown.indexOf(card)}` : card.idFor(eye);
}

export function canClick(question: Question, draft: Draft, index: number): boolean {
  const { kind, most = 0 } = question;
  if (index < 0) return false;
  if (kind === 'action' || draft.length < most) return true;
  // A full selection can still be unmade, and a selection of one moves to the card clicked.
  return kind !== 'share' && (draft.includes(index) || most === 1);
}

export function buttonsOf(question: Question, draft: Draft): readonly ButtonView[] {
  const { kind, buttons, least = 0 } = question;
  const reset = { id: 'reset', label: WORDS.reset, disabled: draft.length === 0 };
  if (kind === 'order') {
    const items = buttons.map((button, index) =>
      draft.includes(index) ? { ...button, disabled: true, tally: draft.indexOf(index) + 1 } : button,
    );
    return buttons.length > 2 ? [...items, reset] : items;
  }
  if (!gathers(question)) return buttons;
  const done = { id: 'done', label: WORDS.done, disabled: draft.length < least };
  return kind === 'share' ? [reset, done] : [done];
}

function clickCard(question: Question, draft: Draft, id: string): ClickResult {
  const index = question.cards.findIndex((card) => clickId(question, card, question.seat) === id);
  if (!canClick(question, draft, index)) return 'notSelectable';
  if (question.kind === 'action') return { answer: { picks: [index] } };
  if (question.kind === 'share') return { draft: [...draft, index] };
  if (draft.includes(index)) return { draft: draft.filter((other) => other !== index) };
  return { draft: question.most === 1 ? [index] : [...draft, index] };
}

function pressButton(question: Question, draft: Draft, id: string, value?: number): ClickResult {
  const { kind, buttons, least = 0, most = 0 } = question;
  if (!buttonsOf(question, draft).some((button) => button.id === id && !button.disabled))
    return 'noSuchButton';
  if (id === 'reset' && (kind === 'share' || kind === 'order')) return { draft: [] };
  if (kind === 'order') {
    const picks = [...draft, Number(id)];
    // The last item needs no click.
    return picks.length < buttons.length - 1 ? { draft: picks } : { answer: defaultAnswer(question, picks) };
  }
  if (kind !== 'number') return { answer: { picks: draft, button: id } };
  const fits = value !== undefined && Number.isInteger(value) && value >= least && value <= most;
  return fits ? { answer: { picks: [], value } } : 'badNumber';
}

function makeMove({ moves = [] }: Question, spots: readonly string[]): ClickResult {
  const index = moves.findIndex((move) => sameSpots(move, spots));
  return index < 0 ? 'illegalMove' : { answer: { picks: [index] } };
}

function write({ kind, most = 0, check }: Question, typed: string): ClickResult {
  const text = cleanTyped(typed);
  if (kind !== 'write') return 'nothingToWrite';
  if (text === '') return 'blank';
  if (!fits(text, most)) return 'tooLong';
  const objection = check?.(text);
  return objection ? { objection } : { answer: { picks: [], text } };
}

/** It throws whatever the game's own `check` does. */
export function takeClick(question: Question, draft: Draft, click: Click): ClickResult {
  if (click.type === 'move') return makeMove(question, click.spots);
  if (click.type === 'write') return write(question, click.text);
  if (click.type === 'cardClicked') return clickCard(question, draft, click.card);
  return pressButton(question, draft, click.button, click.value);
}

/** The least that can be done: what is half made is finished, and otherwise the last button is pressed. */
export function defaultAnswer(question: Question, draft: Draft): Answer {
  const { kind, cards, buttons, least = 0 } = question;
  const unpicked = (items: readonly unknown[]): number[] =>
    [...items.keys()].filter((index) => !draft.includes(index));
  if (kind === 'number') return { picks: [], value: least };
  if (kind === 'write') return { picks: [], text: '' };
  if (kind === 'order') return { picks: [...draft, ...unpicked(buttons)] };
  if (kind === 'share') {
    return { picks: Array.from({ length: least }, (_, point) => draft[point] ?? point % cards.length) };
  }
  if (gathers(question))
    return { picks: [...draft, ...unpicked(cards)].slice(0, Math.max(least, draft.length)) };
  return buttons.length > 0 ? { picks: [], button: buttons[buttons.length - 1].id } : { picks: [0] };
}
