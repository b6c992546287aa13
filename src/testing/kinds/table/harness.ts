// Tests a table game as a player meets it: lay out cards by name, click, and look.
import type { Options } from '../../../engine/options.ts';
import { cloneState } from '../../../engine/state.ts';
import { translate } from '../../../engine/text.ts';
import { cardsInView } from '../../../kinds/table/choice.ts';
import type { TableOutcome } from '../../../kinds/table/commands.ts';
import type { Deck, TableGame } from '../../../kinds/table/contract.ts';
import type { Card, Dealer } from '../../../kinds/table/dealer.ts';
import { CardNames } from '../../../kinds/table/decks/card-names.ts';
import { phraseText } from '../../../kinds/table/phrase.ts';
import { Table } from '../../../kinds/table/table.ts';
import type { CardView, PromptKind, TableView } from '../../../kinds/table/view.ts';

/** A card by its name or key, alone or with its state. */
type LaidCard =
  | string
  | {
      readonly card: string;
      readonly turned?: boolean;
      readonly counters?: Readonly<Record<string, number>>;
      readonly attached?: readonly string[];
    };

/** Cards by zone, bottom first, and under `counters` the counters. */
type Side = { readonly [zone: string]: readonly LaidCard[] | Readonly<Record<string, number>> | undefined };

/** Where a test begins. With `players`, `shared` or `state`, the game's own `setup` is skipped. */
export interface TableLayout {
  readonly players?: readonly Side[];
  readonly shared?: Side;
  /** In place of what the game's own `state` makes. */
  readonly state?: unknown;
  /** Default: as many as `players`, or the fewest that the game allows. */
  readonly seats?: number;
  readonly decks?: readonly (Deck | string)[];
  readonly options?: Options;
  readonly seed?: number;
  readonly guided?: boolean;
}

/** Narrows a card's name to one seat's cards, or to one zone. */
interface Where {
  readonly seat?: number;
  readonly zone?: string;
}

/** One player in a test. Cards go by their English names. A click that is refused throws the reason. */
export interface TestSeat {
  readonly view: TableView;
  /** The open prompt in English, with the ids of the buttons that can be pressed. */
  readonly prompt: { kind: PromptKind; topic?: string; text: string; buttons: string[] } | undefined;
  readonly selectable: string[];
  readonly selected: string[];
  readonly counters: Readonly<Record<string, number>>;
  /** The log as this player reads it. */
  readonly log: string[];
  /** What truly lies in one of this player's zones, bottom first. */
  zone(name: string): string[];
  /** One of this player's cards, as this player is shown it. */
  card(name: string, zone?: string): CardView;
  /** Clicks a card of that name: one that can be chosen, and has not been, if there is one. */
  click(name: string, where?: Where): TestSeat;
  /** Presses a button by its id or its English label. A number prompt takes `press('done', 3)`. */
  press(button: string, value?: number): TestSeat;
  /** Makes a move of these spots. `view.prompt.moves` lists the legal ones. */
  move(...spots: string[]): TestSeat;
  write(text: string): TestSeat;
  undo(): TestSeat;
  offerDraw(): TestSeat;
  /** Answers the rival's offer of a draw, or request to take back, in a duel. */
  reply(accept: boolean): TestSeat;
  concede(): TestSeat;
  timeOut(): TestSeat;
}

/** A match under test. Its players are named P1, P2 and so on. */
export interface TestTable {
  readonly players: readonly TestSeat[];
  /** Each seat's place, once the match is over. */
  readonly places: readonly number[] | undefined;
  /** What a spectator is sent. */
  readonly view: TableView;
  /** The rules' own, secrets and all. */
  readonly state: unknown;
  /** Strikes out a note, as a room's host can. */
  strike(note: string): void;
  /** What truly lies in a shared zone, bottom first. */
  zone(name: string): string[];
}

/** A table's seed from a small number. It is no secret, so it is for tests alone. */
export function testSeed(seed: number): string {
  return (seed >>> 0).toString(16).padStart(32, '0');
}

export function testSeats(
  count: number,
  decks: TableLayout['decks'] = [],
): { name: string; deck?: Deck | string }[] {
  return Array.from({ length: count }, (_, seat) => ({ name: `P${seat + 1}`, deck: decks[seat] }));
}

function keyOf(names: CardNames, name: string): string {
  const key = names.find(name);
  if (key !== undefined) return key;
  const nearest = names.nearest(name);
  throw new RangeError(`There is no card called "${name}".${nearest ? ` Did you mean "${nearest}"?` : ''}`);
}

function nameOf(card: Pick<Card, 'face'>): string {
  return translate(card.face.name, 'en');
}

function zoneOf(holder: Pick<Dealer, 'zones'>, name: string): Dealer['zones'][string] {
  if (Object.hasOwn(holder.zones, name)) return holder.zones[name];
  throw new RangeError(`There is no zone "${name}" here, only: ${Object.keys(holder.zones).join(', ')}.`);
}

function layOut(
  table: Dealer,
  names: CardNames,
  holder: Pick<Dealer, 'zones' | 'counters'>,
  side: Side = {},
): void {
  for (const [name, contents] of Object.entries(side)) {
    if (!Array.isArray(contents)) {
      if (name !== 'counters' && contents) throw new TypeError(`"${name}" must be a list of cards.`);
      Object.assign(holder.counters, contents);
      continue;
    }
    for (const laid of contents as readonly LaidCard[]) {
      const {
        card,
        turned = false,
        counters,
        attached = [],
      } = typeof laid === 'string' ? { card: laid } : laid;
      const keys = [card, ...attached].map((each) => keyOf(names, each));
      const [host, ...under] = table.create(keys, zoneOf(holder, name));
      for (const each of under) table.attach(each, host);
      host.turned = turned;
      Object.assign(host.counters, counters);
    }
  }
}

function testSeat(table: Table, names: CardNames, seat: number): TestSeat {
  /** Each card in the view, beside the real one that it stands for. */
  const seen = (): { view: CardView; card: Pick<Card, 'key' | 'face'> & Partial<Card> }[] => {
    const whole = table.view(seat);
    return cardsInView(whole).map((view) => {
      const card = table.model.pieces.find((piece) => piece.idFor(seat) === view.id);
      return { view, card: card ?? { key: view.face ?? '', face: whole.game.faces[view.face ?? ''] } };
    });
  };
  const named = (name: string, where: Where): CardView[] => {
    const key = keyOf(names, name);
    const lies = (zone: Card['zone'] | undefined): boolean =>
      (where.seat === undefined || zone?.seat === where.seat) &&
      (where.zone === undefined || zone?.name === where.zone);
    const found = seen().filter(({ card }) => card.key === key && lies(card.zone));
    if (found.length === 0) throw new Error(`P${seat + 1} has no "${name}" in view there.`);
    return found.map(({ view }) => view);
  };
  const accepted = (what: string, outcome: TableOutcome): TestSeat => {
    if (outcome.ok) return player;
    if (outcome.error) throw outcome.error;
    const offered = JSON.stringify({
      ...player.prompt,
      selectable: player.selectable,
      moves: player.view.prompt?.moves,
    });
    throw new Error(`P${seat + 1} cannot ${what}. ${translate(outcome.message, 'en')} Offered: ${offered}`);
  };
  const promptId = (): number => table.view(seat).prompt?.id ?? 0;

  const player: TestSeat = {
    get view(): TableView {
      return table.view(seat);
    },
    get prompt(): TestSeat['prompt'] {
      const { view } = player;
      if (!view.prompt) return undefined;
      const { kind, topic, text } = view.prompt;
      const buttons = view.prompt.buttons.filter(({ disabled }) => !disabled).map(({ id }) => id);
      return { kind, topic, text: phraseText(text, view, 'en'), buttons };
    },
    get selectable(): string[] {
      return seen().flatMap(({ view, card }) => (view.selectable ? nameOf(card) : []));
    },
    get selected(): string[] {
      return seen().flatMap(({ view, card }) => (view.selected ? nameOf(card) : []));
    },
    get counters(): TestSeat['counters'] {
      return { ...table.model.players[seat].counters };
    },
    get log(): string[] {
      const { view } = player;
      return view.log.map((line) => phraseText(line, view, 'en'));
    },
    zone: (name) => zoneOf(table.model.players[seat], name).cards.map(nameOf),
    card: (name, zone) => named(name, { seat, zone })[0],
    click(name: string, where: Where = {}): TestSeat {
      const cards = named(name, where);
      const offered = cards.filter(({ selectable }) => selectable);
      const { id } = offered.find(({ selected }) => !selected) ?? offered[0] ?? cards[0];
      return accepted(
        `click "${name}"`,
        table.command(seat, { type: 'cardClicked', prompt: promptId(), card: id }),
      );
    },
    press(wanted: string, value?: number): TestSeat {
      const buttons = player.view.prompt?.buttons ?? [];
      const match =
        buttons.find(({ id }) => id === wanted) ??
        buttons.find(({ label }) => translate(label, 'en') === wanted);
      const command = { type: 'menuButton', prompt: promptId(), button: match?.id ?? wanted, value };
      return accepted(`press "${wanted}"`, table.command(seat, command));
    },
    undo: () => accepted('undo', table.command(seat, { type: 'undo', prompt: player.view.undo?.id ?? 0 })),
    move: (...spots) =>
      accepted(`move ${spots.join(' ')}`, table.command(seat, { type: 'move', prompt: promptId(), spots })),
    write: (text) =>
      accepted(`write "${text}"`, table.command(seat, { type: 'write', prompt: promptId(), text })),
    offerDraw: () => accepted('offer a draw', table.command(seat, { type: 'offerDraw' })),
    reply: (accept) =>
      accepted('reply', table.command(seat, { type: 'reply', prompt: table.offer?.id ?? 0, accept })),
    concede: () => accepted('concede', table.command(seat, { type: 'concede' })),
    timeOut: () => accepted('time out', table.timeout(seat)),
  };
  return player;
}

/** Starts a match for a test, from the game's own deal or from cards laid out by name. */
export function testTable(game: TableGame, layout: TableLayout = {}): TestTable {
  const { players, shared, state, decks, options, guided, seed = 1 } = layout;
  const names = new CardNames(game.cards ?? {});
  const seats = testSeats(layout.seats ?? Math.max(players?.length ?? 0, game.seats[0]), decks);
  const arrange = (dealer: Dealer): void => {
    // A copy, since an undo lays it out again.
    if (state !== undefined) Object.assign(dealer, cloneState({ state }));
    layOut(dealer, names, dealer, shared);
    for (const player of dealer.players) layOut(dealer, names, player, players?.[player.seat]);
  };
  const table = new Table(
    game,
    { seed: testSeed(seed), seats, options, guided },
    [],
    players || shared || state !== undefined ? { arrange } : {},
  );
  return {
    players: seats.map((_, seat) => testSeat(table, names, seat)),
    get places(): TestTable['places'] {
      return table.places;
    },
    get view(): TableView {
      return table.view('spectator');
    },
    get state(): unknown {
      return table.model.state;
    },
    strike(note: string): void {
      const outcome = table.command(0, { type: 'strike', prompt: table.model.notes.posting, note });
      if (!outcome.ok) throw new Error(`There is no note "${note}" to strike out.`);
    },
    zone: (name) => zoneOf(table.model, name).cards.map(nameOf),
  };
}
