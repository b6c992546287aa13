// The cards on the table, and everything that the rules can do to them.
import type { Options } from '../../engine/options.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Text } from '../../engine/text.ts';
import type { CounterSpec, Seen, TableGame, ZoneSpec } from './contract.ts';
import type { Card, Dealer, Note, Player, Rules, Secret, Values, Zone } from './dealer.ts';
import { Notes } from './notes.ts';
import { asPiece, asPile, Piece, Pile, sees } from './pieces.ts';
import type { Deadline } from './question.ts';
import { type ByEye, Log, moveByEye, phraseByEye } from './record.ts';
import { type SeatHost, TableSeat, together } from './seat.ts';
import { TableSecret, type Twinning } from './secret.ts';
import { SecretRng } from './secret-rng.ts';
import type { Phrase, TableEvent } from './view.ts';
import { WORDS } from './words.ts';

/** What a match starts from, checked and filled in. */
export interface ModelSetup {
  readonly game: TableGame;
  readonly seed: string;
  readonly decks: readonly (readonly string[])[];
  readonly options: Options;
  readonly guided: boolean;
  /** For tests: lays out the cards in place of the game's own `setup`. */
  readonly arrange?: (table: Dealer) => void;
  /** For tests: other keys for some cards, by the order in which they are made. */
  readonly swaps?: ReadonlyMap<number, string>;
  readonly twinning?: Twinning;
}

function makePiles(specs: Readonly<Record<string, ZoneSpec>> = {}, seat?: number): Record<string, Pile> {
  return Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, new Pile(name, seat, spec)]));
}

function zeroes(game: TableGame, on: CounterSpec['on']): Record<string, number> {
  const declared = Object.entries(game.counters ?? {}).filter(([, spec]) => (spec.on ?? 'player') === on);
  return Object.fromEntries(declared.map(([name]) => [name, 0]));
}

export class TableModel implements Dealer, SeatHost {
  readonly players: readonly TableSeat[];
  readonly zones: Record<string, Pile>;
  readonly counters: Record<string, number>;
  readonly options: Options;
  readonly guided: boolean;
  readonly random: SecretRng;
  /** Every card, in the order made. */
  readonly pieces: Piece[] = [];
  readonly lines = new Log();
  readonly notes = new Notes();
  /** In the order made. */
  readonly secrets: TableSecret<unknown>[] = [];
  state: unknown;
  deadline: Deadline | undefined;
  /** The spots of the last move, and the one seat that saw them, if it was secret. */
  lastMove: { readonly spots: readonly string[]; readonly only?: number } | undefined;
  announcement: ByEye<Phrase> | undefined;
  /** Those of the current move. */
  events: ByEye<TableEvent>[] = [];
  /** The seat whose move is being carried out. */
  mover = 0;
  private readonly setup: ModelSetup;
  private readonly cardCounters: Record<string, number>;
  /** Each eye numbers the cards that it sees by itself, so an id tells nothing of what others have seen. */
  private readonly lastIds: number[];
  private disclosures = 0;
  private questions = 0;
  private togethers = 0;

  constructor(setup: ModelSetup) {
    const { game, decks } = setup;
    this.setup = setup;
    this.options = setup.options;
    this.guided = setup.guided;
    this.random = new SecretRng(setup.seed);
    this.zones = makePiles(game.sharedZones);
    this.counters = zeroes(game, 'table');
    this.cardCounters = zeroes(game, 'card');
    this.lastIds = new Array(decks.length + 2).fill(0);
    this.players = decks.map(
      (deck, seat) =>
        new TableSeat(this, {
          seat,
          deck,
          zones: makePiles(game.zones, seat),
          counters: zeroes(game, 'player'),
        }),
    );
  }

  /** Rises whenever chance is used, or a card is seen that whoever moved did not already know. */
  get secretsOut(): number {
    return this.disclosures + this.random.drawn;
  }

  get isTogether(): boolean {
    return this.togethers > 0;
  }

  after(player: Player): TableSeat {
    const round = [...this.players.slice(player.seat + 1), ...this.players];
    return round.find((next) => !next.out) ?? round[0];
  }

  create(keys: readonly string[], zone: Zone): Piece[] {
    const { game, swaps } = this.setup;
    const pile = asPile(zone);
    const made = keys.map((wanted) => {
      const key = swaps?.get(this.pieces.length) ?? wanted;
      if (!game.cards || !Object.hasOwn(game.cards, key)) throw new RangeError(`"${key}" is not in "cards".`);
      const card = new Piece(key, game.cards[key], pile);
      card.counters = { ...this.cardCounters };
      this.pieces.push(card);
      this.expose(card, pile.spec.seen);
      return card;
    });
    pile.cards = [...pile.cards, ...made];
    return made;
  }

  move(cards: Card | readonly Card[], to: Zone, end: 'top' | 'bottom' = 'top'): void {
    const pile = asPile(to);
    for (const card of (Array.isArray(cards) ? cards : [cards]).map(asPiece)) {
      if (card.attached.length > 0) this.move(card.attached, pile, end);
      this.carry(card, pile);
      pile.cards = end === 'top' ? [...pile.cards, card] : [card, ...pile.cards];
    }
  }

  deal(from: Zone, to: Zone, count: number = 1): Piece[] {
    const dealt = count >= 1 ? asPile(from).cards.slice(-count).reverse() : [];
    this.move(dealt, to);
    return dealt;
  }

  attach(card: Card, host: Card): void {
    const [piece, holder] = [asPiece(card), asPiece(host)];
    if (piece === holder || holder.host || piece.attached.length > 0) {
      throw new RangeError('A card cannot be attached to itself, and attachments cannot be stacked.');
    }
    this.carry(piece, holder.zone);
    piece.host = holder;
    holder.attached = [...holder.attached, piece];
  }

  shuffle(zone: Zone): void {
    const pile = asPile(zone);
    pile.cards = this.random.shuffle([...pile.cards]);
    for (const card of pile.cards) {
      // A card left sideways or face up could be followed through the shuffle.
      card.turned = false;
      this.expose(card, pile.spec.seen);
    }
    this.events.push(() => ({ type: 'shuffle', at: pile.place }));
  }

  flip(card: Card, seen: Seen): void {
    this.expose(asPiece(card), seen);
  }

  reveal(card: Card): void {
    const piece = asPiece(card);
    const { key, zone } = piece;
    for (const eye of this.lastIds.keys()) this.peek(piece, eye);
    this.events.push(() => ({ type: 'reveal', at: zone.place, face: key }));
    this.lines.add(() => ({ text: WORDS.revealed, values: { card: { face: key } } }));
  }

  disclose(): void {
    this.disclosures++;
  }

  secret<Value>(
    make: (random: Rng) => Value,
    held: { owner?: { seat: number }; value?: Value } = {},
  ): Secret<Value> {
    const { twinning } = this.setup;
    const index = this.secrets.length;
    // A stream of its own, so that how much it draws changes nothing else.
    const own = this.random.fork();
    const twin = twinning?.viewer === held.owner?.seat ? undefined : twinning;
    const value = twin ? make(twin.random(index)) : 'value' in held ? (held.value as Value) : make(own);
    const real = twinning && {
      viewer: twinning.viewer,
      disclosed: (nth: number) => twinning.disclosed(index, nth),
    };
    const secret = new TableSecret(value, () => this.disclose(), real);
    this.secrets.push(secret as TableSecret<unknown>);
    return secret;
  }

  post(notes: readonly Note[] = []): void {
    this.notes.post(notes);
  }

  isStruck(text: string): boolean {
    return this.notes.isStruck(text);
  }

  log(text: Text, values?: Values): void {
    this.lines.add(phraseByEye(text, values));
  }

  announce(text?: Text, values?: Values): void {
    this.announcement = text === undefined ? undefined : phraseByEye(text, values);
  }

  effect({ sound, from, on, amount }: Parameters<Dealer['effect']>[0]): void {
    const [source, target] = [from && asPiece(from).sight, on && asPiece(on).sight];
    this.events.push((eye) => ({ type: 'effect', sound, from: source?.[eye], on: target?.[eye], amount }));
  }

  *together<Result>(
    rules: (player: Player) => Rules<Result>,
    { seconds }: { seconds?: number } = {},
  ): Rules<Result[]> {
    if (seconds !== undefined && !(seconds > 0))
      throw new RangeError(`A deadline cannot be ${seconds} seconds.`);
    const outer = this.deadline;
    if (seconds !== undefined) this.deadline ??= { id: this.questions, seconds };
    this.togethers++;
    const results = yield* together(this.players.map((player) => rules(player)));
    this.togethers--;
    this.deadline = outer;
    return results;
  }

  nextSerial(): number {
    return this.questions++;
  }

  peek(card: Piece, eye: number): void {
    card.witnesses |= 1 << eye;
    if (!card.sight[this.mover]) this.disclose();
  }

  private carry(card: Piece, to: Pile): void {
    const { zone: from, sight } = card;
    card.lift();
    card.zone = to;
    card.turned = false;
    card.counters = { ...this.cardCounters };
    this.expose(card, to.spec.seen);
    this.events.push(moveByEye(card, from, sight));
  }

  /** Gives a card a new id for each eye that begins to see it, and drops the id of each that no longer does. */
  private expose(card: Piece, seen: Seen = 'nobody'): void {
    const seats = this.players.length;
    card.sight = this.lastIds.map((_, eye) => {
      if (!sees(eye, seen, card.zone.seat, seats)) return undefined;
      if (card.sight[eye]) return card.sight[eye];
      if (eye <= seats) this.peek(card, eye);
      return `c${++this.lastIds[eye]}`;
    });
  }
}
