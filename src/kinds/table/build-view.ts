// The one place where the table's state becomes something to send. What is not copied here stays secret.

import { copyJson, type Json } from '../../engine/json.ts';
import type { CardState, TableGame } from './contract.ts';
import { isPlain } from './kept-views.ts';
import type { TableModel } from './model.ts';
import { type Eye, type Piece, type Pile, sees } from './pieces.ts';
import { buttonsOf, canClick, clickId, type Draft, gathers, type Question } from './question.ts';
import type { ByEye } from './record.ts';
import type { CardView, PileView, PromptView, TableEvent, TableInfo, TableView } from './view.ts';

/** A seat's open prompt. */
export interface Asking {
  readonly id: number;
  readonly question: Question;
  readonly draft: Draft;
}

/** Everything that a view is made from, secrets included. */
export interface ViewSource {
  readonly game: TableGame;
  readonly info: TableInfo;
  readonly model: TableModel;
  readonly names: readonly string[];
  readonly waiting: readonly number[];
  readonly places: readonly number[] | undefined;
  readonly beat: number;
  readonly events: readonly ByEye<TableEvent>[];
  readonly undoAskedBy: number | undefined;
  /** The viewer's own. */
  readonly asking: Asking | undefined;
  readonly undo: TableView['undo'];
  /** What only some games have. */
  readonly extras: Pick<TableView, 'offer' | 'mayOfferDraw' | 'salt'>;
}

type Writable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

const NO_CARDS: readonly Piece[] = [];

function showsCounter(
  { info, names }: ViewSource,
  eye: Eye,
  name: string,
  owner: number | undefined,
): boolean {
  return (
    Object.hasOwn(info.counters, name) &&
    sees(eye, info.counters[name].seen ?? 'everyone', owner, names.length)
  );
}

function countersView(
  source: ViewSource,
  eye: Eye,
  values: Record<string, number>,
  owner: number | undefined,
): Record<string, number> {
  const shown: Record<string, number> = {};
  for (const name in values) if (showsCounter(source, eye, name, owner)) shown[name] = values[name];
  return shown;
}

function markSelection(view: Writable<CardView>, card: Piece, { question, draft }: Asking): void {
  const index = question.cards.indexOf(card);
  if (index < 0) return;
  view.selectable = canClick(question, draft, index);
  view.selected = draft.includes(index);
  if (!view.selected) return;
  if (question.kind === 'share') view.tally = draft.filter((pick) => pick === index).length;
  else if (question.ordered) view.tally = draft.indexOf(index) + 1;
}

/** Those of a card's counters that are shown, unless all are 0, as they are on most cards. */
function marksView(source: ViewSource, eye: Eye, { counters, zone }: Piece): CardView['counters'] {
  let marks: Record<string, number> | undefined;
  for (const name in counters) {
    if (counters[name] === 0 || !showsCounter(source, eye, name, zone.seat)) continue;
    marks ??= {};
    marks[name] = counters[name];
  }
  return marks;
}

function stateOf({ game, model }: ViewSource, card: Piece): CardState | undefined {
  try {
    return game.describe?.(card, model);
  } catch {
    // The card is shown as printed, and the match goes on. `checkTable` reports the throw.
    return undefined;
  }
}

function cardView(source: ViewSource, eye: Eye, card: Piece): CardView {
  const { asking } = source;
  const faceUp = card.sight[eye] !== undefined;
  const state = faceUp ? stateOf(source, card) : undefined;
  // Every field is always there, if only as undefined: objects of one shape are much quicker to make and to compare.
  const view: Writable<CardView> = {
    id: card.idFor(eye),
    face: faceUp ? card.key : undefined,
    selectable: false,
    selected: false,
    tally: undefined,
    turned: card.turned || undefined,
    counters: faceUp ? marksView(source, eye, card) : undefined,
    corners: state?.corners,
    badges: state?.badges?.length ? state.badges : undefined,
    attached:
      card.attached.length > 0 ? card.attached.map((under) => cardView(source, eye, under)) : undefined,
  };
  if (asking && !asking.question.shown) markSelection(view, card, asking);
  return view;
}

/** The view of a card that nothing marks, made once for as long as its id holds. */
function plainView(source: ViewSource, eye: Eye, card: Piece, position: number): CardView {
  const id = card.sight[eye];
  if (id === undefined) card.zone.backs[position] ??= cardView(source, eye, card);
  else if (card.fronts[eye]?.id !== id) card.fronts[eye] = cardView(source, eye, card);
  return id === undefined ? card.zone.backs[position] : card.fronts[eye];
}

function pileView(source: ViewSource, eye: Eye, pile: Pile): PileView {
  const { cards, spec } = pile;
  const question = source.asking?.question;
  const offered = question && !question.shown ? question.cards : NO_CARDS;
  const describes = source.game.describe !== undefined;
  const hasOffer = offered.length > 0 && offered.some(({ zone }) => zone === pile);
  const kept = describes || hasOffer ? undefined : pile.kept?.views;
  if (kept?.[eye]) return kept[eye];

  const drawn: CardView[] = [];
  for (let position = 0; position < cards.length; position++) {
    const card = cards[position];
    const faceUp = card.sight[eye] !== undefined;
    const isOffered = hasOffer && offered.includes(card);
    if (spec.layout === 'pile' && !(faceUp || isOffered || position === cards.length - 1)) continue;
    const plain = !isOffered && !(faceUp && describes) && (pile.kept !== undefined || isPlain(card));
    drawn.push(plain ? plainView(source, eye, card, position) : cardView(source, eye, card));
  }
  const view = { count: cards.length, cards: drawn };
  if (kept) kept[eye] = view;
  return view;
}

function pilesView(source: ViewSource, eye: Eye, piles: Record<string, Pile>): Record<string, PileView> {
  const views: Record<string, PileView> = {};
  for (const name in piles) views[name] = pileView(source, eye, piles[name]);
  return views;
}

function promptView(asking: Asking, eye: Eye): PromptView {
  const { id, question, draft } = asking;
  const { kind, topic, text, least, most, moves } = question;
  const cards = question.shown?.map((card) => {
    const view = { id: clickId(question, card, eye), face: card.key, selectable: false, selected: false };
    markSelection(view, card, asking);
    return view;
  });
  const chosen = gathers(question) ? draft.length : undefined;
  const source = question.source?.sight[eye];
  return {
    id,
    kind,
    topic,
    text,
    buttons: buttonsOf(question, draft),
    least,
    most,
    chosen,
    cards,
    moves,
    source,
  };
}

/** A copy, since the rules go on changing whatever it was made of. */
function sceneOf({ game, model }: ViewSource, seat: number | undefined): unknown {
  try {
    return copyJson(game.scene?.(model, seat) as Json | undefined);
  } catch {
    // The match goes on, with no picture. `checkTable` reports the throw.
    return undefined;
  }
}

export function buildView(source: ViewSource, eye: Eye): TableView {
  const { model, names, places, asking, extras } = source;
  const own = eye < names.length ? eye : undefined;
  const { only = eye, spots } = model.lastMove ?? {};
  const notes = model.notes.viewFor(eye);
  return {
    game: source.info,
    seat: own,
    players: model.players.map(({ seat, zones, counters, out }) => ({
      seat,
      name: names[seat],
      cardPiles: pilesView(source, eye, zones),
      counters: countersView(source, eye, counters, seat),
      waiting: source.waiting.includes(seat),
      out,
      place: places?.[seat],
    })),
    cardPiles: pilesView(source, eye, model.zones),
    counters: countersView(source, eye, model.counters, undefined),
    announcement: model.announcement?.(eye),
    scene: sceneOf(source, own),
    lastMove: only === eye ? spots : undefined,
    notes,
    posting: notes && model.notes.posting,
    offer: extras.offer,
    mayOfferDraw: extras.mayOfferDraw,
    salt: extras.salt,
    prompt: asking && promptView(asking, eye),
    undo: source.undo,
    undoAskedBy: source.undoAskedBy,
    log: model.lines.toldTo(eye),
    beat: source.beat,
    events: source.events.map((event) => event(eye)),
    over: places !== undefined,
  };
}
