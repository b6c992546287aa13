// A player as the rules see one, with a method for each kind of prompt.
import type { Text } from '../../engine/text.ts';
import type { Ask, Buttons, Card, Player, Rules, Values } from './dealer.ts';
import { asPiece, type Piece, type Pile } from './pieces.ts';
import { type Answer, type Question, yesOrNo } from './question.ts';
import { type Log, phraseByEye } from './record.ts';
import type { ButtonView, PromptKind } from './view.ts';
import { WORDS } from './words.ts';

/** Rules yield the questions that are open, and are resumed with the answer to one of them. */
export interface Reply {
  readonly question: Question;
  readonly answer: Answer;
}

/** What a seat needs of its table. */
export interface SeatHost {
  readonly lines: Log;
  /** Several players are being asked at once. */
  readonly isTogether: boolean;
  nextSerial(): number;
  /** Notes that a seat is shown a card where it lies. */
  peek(card: Piece, seat: number): void;
}

const USUAL_CHARACTERS = 80;
const MOST_CHARACTERS = 500;

type Selection = Ask & { cards: readonly Card[]; least?: number; most?: number; ordered?: boolean };

function labelled(buttons: Buttons<string> = {}): ButtonView[] {
  return Object.keys(buttons)
    .map((id) => ({ id, label: buttons[id] }))
    .filter((button): button is ButtonView => Boolean(button.label));
}

function numbered(items: readonly Text[]): ButtonView[] {
  return items.map((label, index) => ({ id: String(index), label }));
}

function checkRange(least: number, most: number): void {
  if (Number.isSafeInteger(least) && Number.isSafeInteger(most) && least <= most) return;
  throw new RangeError(`A prompt cannot ask for a whole number from ${least} to ${most}.`);
}

export class TableSeat implements Player {
  readonly seat: number;
  readonly zones: Record<string, Pile>;
  readonly counters: Record<string, number>;
  readonly deck: readonly string[];
  out = false;
  /** It is out because its time is. */
  flagged = false;
  private readonly host: SeatHost;

  constructor(host: SeatHost, own: Pick<TableSeat, 'seat' | 'zones' | 'counters' | 'deck'>) {
    this.host = host;
    this.seat = own.seat;
    this.zones = own.zones;
    this.counters = own.counters;
    this.deck = own.deck;
  }

  *act<Id extends string = never>(
    ask: Ask & { cards: readonly Card[]; buttons?: Buttons<Id> },
  ): Rules<Card | Id> {
    const cards = ask.cards.map(asPiece);
    const { picks, button } = yield* this.ask('action', ask, { cards, buttons: labelled(ask.buttons) });
    return button === undefined ? cards[picks[0]] : (button as Id);
  }

  pick(ask: Ask & { cards: readonly Card[] }): Rules<Card> {
    return this.act<never>({ ...ask, buttons: undefined });
  }

  select(ask: Selection): Rules<Card[]> {
    return this.gather('select', ask, undefined);
  }

  *look(ask: Selection & { pickable?: readonly Card[] }): Rules<Card[]> {
    const shown = ask.cards.map(asPiece);
    for (const card of shown) this.host.peek(card, this.seat);
    const cards = shown.filter((card) => ask.pickable?.includes(card) ?? true);
    return yield* this.gather('look', { ...ask, cards, most: ask.most ?? ask.least ?? 0 }, shown);
  }

  *share(ask: Ask & { cards: readonly Card[]; amount: number }): Rules<Map<Card, number>> {
    const cards = ask.cards.map(asPiece);
    checkRange(0, ask.amount);
    const amount = cards.length > 0 ? ask.amount : 0;
    const { picks } = yield* this.ask('share', ask, { cards, least: amount, most: amount });
    const shares = new Map<Card, number>();
    for (const index of picks) shares.set(cards[index], (shares.get(cards[index]) ?? 0) + 1);
    return shares;
  }

  *choose<Id extends string>(ask: Ask & { buttons: Buttons<Id> }): Rules<Id> {
    return (yield* this.ask('buttons', ask, { buttons: labelled(ask.buttons) })).button as Id;
  }

  *list(ask: Ask & { items: readonly Text[] }): Rules<number> {
    return Number((yield* this.ask('list', ask, { buttons: numbered(ask.items) })).button);
  }

  *order(ask: Ask & { items: readonly Text[] }): Rules<number[]> {
    if (ask.items.length < 2) return [...ask.items.keys()];
    return [...(yield* this.ask('order', ask, { buttons: numbered(ask.items) })).picks];
  }

  *number(ask: Ask & { min: number; max: number }): Rules<number> {
    checkRange(ask.min, ask.max);
    const buttons = [{ id: 'done', label: WORDS.done }];
    return (yield* this.ask('number', ask, { buttons, least: ask.min, most: ask.max })).value ?? ask.min;
  }

  *confirm(ask: Ask): Rules<boolean> {
    return (yield* this.ask('confirm', ask, { buttons: yesOrNo() })).button === 'yes';
  }

  *move<Id extends string = never>(
    ask: Ask & { moves: readonly (readonly string[])[]; buttons?: Buttons<Id>; secret?: boolean },
  ): Rules<string[] | NoInfer<Id>> {
    const isMove = (move: unknown): boolean =>
      Array.isArray(move) && move.length > 0 && move.every((spot) => typeof spot === 'string');
    if (!ask.moves.every(isMove))
      throw new TypeError("Each move is a list of spots' ids, such as ['e2', 'e4'].");
    const moves = ask.moves.map((move) => [...move]);
    const secret = ask.secret ?? this.host.isTogether;
    const { picks, button } = yield* this.ask('move', ask, { moves, secret, buttons: labelled(ask.buttons) });
    return button === undefined ? [...moves[picks[0]]] : (button as Id);
  }

  *write(ask: Ask & { most?: number; check?: Question['check'] }): Rules<string> {
    const { most = USUAL_CHARACTERS, check } = ask;
    if (!Number.isInteger(most) || most < 1 || most > MOST_CHARACTERS)
      throw new RangeError(`A prompt can ask for 1 to ${MOST_CHARACTERS} characters, not ${most}.`);
    return (yield* this.ask('write', ask, { most, check })).text ?? '';
  }

  tell(text: Text, values?: Values): void {
    const phrase = phraseByEye(text, values);
    this.host.lines.add((eye) => (eye === this.seat ? phrase(eye) : undefined));
  }

  private *gather(kind: PromptKind, ask: Selection, shown: Piece[] | undefined): Rules<Card[]> {
    const cards = [...new Set(ask.cards)].map(asPiece);
    // With too few cards to choose from, all that there are will do.
    const least = Math.min(ask.least ?? 0, cards.length);
    const most = Math.min(ask.most ?? cards.length, cards.length);
    checkRange(least, most);
    const { picks } = yield* this.ask(kind, ask, { cards, shown, least, most, ordered: ask.ordered });
    return picks.map((index) => cards[index]);
  }

  private *ask(kind: PromptKind, ask: Ask, details: Partial<Question>): Rules<Answer> {
    const question: Question = {
      serial: this.host.nextSerial(),
      seat: this.seat,
      kind,
      text: phraseByEye(ask.text, ask.values)(this.seat),
      topic: ask.topic,
      source: ask.source && asPiece(ask.source),
      continues: ask.continues,
      cards: [],
      buttons: [],
      ...details,
    };
    const { most, cards, buttons, moves = [] } = question;
    if (most === undefined && cards.length + moves.length + buttons.length === 0) {
      throw new RangeError(
        `The prompt ${JSON.stringify(ask.text)} offers no ${kind === 'move' ? 'move' : 'card'} and no button.`,
      );
    }
    return ((yield [question]) as Reply).answer;
  }
}

/** The questions that rules are waiting on. */
export function openQuestions(yielded: unknown): readonly Question[] {
  if (Array.isArray(yielded)) return yielded;
  throw new TypeError('Rules wait for a prompt with "yield*", not "yield".');
}

/** Runs several rules side by side, handing each reply to the one that asked. */
export function* together<Result>(branches: readonly Rules<Result>[]): Rules<Result[]> {
  const steps = branches.map((branch) => branch.next());
  for (;;) {
    if (steps.every((step): step is IteratorReturnResult<Result> => step.done === true)) {
      return steps.map((step) => step.value);
    }
    const waits = steps.map((step) => (step.done ? [] : openQuestions(step.value)));
    const reply = (yield waits.flat()) as Reply;
    const index = waits.findIndex((questions) => questions.includes(reply.question));
    steps[index] = branches[index].next(reply);
  }
}
