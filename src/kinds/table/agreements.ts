import { refuse, type TableRefusal } from './commands.ts';
import { Offers } from './offers.ts';
import type { Move, Position } from './position.ts';
import type { Prompts } from './prompts.ts';
import { yesOrNo } from './question.ts';
import type { TableView } from './view.ts';
import { WORDS } from './words.ts';

/** What agreements need of their table. */
interface AgreeingTable {
  position(): Position;
  make(move: Move): TableRefusal | undefined;
  undo(seat: number): TableRefusal | undefined;
}

/** What players settle among themselves, outside the rules: an undo, or a draw. */
export class Agreements {
  private readonly table: AgreeingTable;
  private readonly prompts: Prompts;
  /** Only a duel has them. */
  private readonly offers: Offers | undefined;
  private requests = 0;

  constructor(table: AgreeingTable, prompts: Prompts, isDuel: boolean) {
    this.table = table;
    this.prompts = prompts;
    this.offers = isDuel ? new Offers() : undefined;
  }

  get offer(): TableView['offer'] {
    return this.table.position().places ? undefined : this.offers?.standing;
  }

  mayOfferDraw(seat: number): boolean {
    return !this.table.position().places && this.offers?.mayOffer(seat, 'draw') === true;
  }

  /** A seat has answered the rules. */
  noteMove(seat: number): void {
    this.offers?.noteMove(seat);
    this.prompts.seats[seat].undoId++;
    this.prompts.seats[seat].declined = false;
  }

  undoOffer(seat: number): TableView['undo'] {
    const { undoId, declined } = this.prompts.seats[seat];
    const mayAsk = this.offers ? this.offers.mayOffer(seat, 'undo') : !this.prompts.request && !declined;
    const undo = mayAsk ? this.table.position().undoFor(seat) : undefined;
    return undo && { id: undoId, needsConsent: undo.needsConsent || this.offers !== undefined };
  }

  offerDraw(seat: number): TableRefusal | undefined {
    const { offers, offer } = this;
    // Two offers that cross are an agreement.
    if (offer?.what === 'draw' && offer.seat !== seat) return this.reply(seat, offer.id, true);
    if (!offers?.mayOffer(seat, 'draw')) return refuse('noDraw');
    offers.make(seat, 'draw');
    return this.table.make({ type: 'remark', seat, text: WORDS.drawOffered });
  }

  reply(seat: number, id: number, accepts: boolean): TableRefusal | undefined {
    const { offers, offer } = this;
    if (!offers || offer?.id !== id || offer.seat === seat) return refuse('stalePrompt');
    offers.standing = undefined;
    if (accepts)
      return offer.what === 'draw' ? this.table.make({ type: 'draw', seat }) : this.table.undo(offer.seat);
    return this.table.make({
      type: 'remark',
      seat,
      text: offer.what === 'draw' ? WORDS.drawDeclined : WORDS.undoDeclined,
    });
  }

  askUndo(seat: number, id: number): TableRefusal | undefined {
    const offer = this.undoOffer(seat);
    if (!offer) return refuse('nothingToUndo');
    if (offer.id !== id) return refuse('stalePrompt');
    this.prompts.seats[seat].undoId++;
    if (this.offers) {
      this.offers.make(seat, 'undo');
      return undefined;
    }
    const others = this.table
      .position()
      .model.players.filter((player) => player.seat !== seat && !player.out);
    if (!offer.needsConsent || others.length === 0) return this.table.undo(seat);

    // Serials below zero are never those of the rules.
    const serial = -++this.requests;
    const text = { text: WORDS.consent, values: { player: { seat } } };
    const question = { serial, kind: 'consent', text, cards: [], buttons: yesOrNo() } as const;
    this.prompts.request = { seat, questions: others.map((player) => ({ ...question, seat: player.seat })) };
    for (const player of others) this.prompts.seats[player.seat].promptId++;
    return undefined;
  }

  consent(request: NonNullable<Prompts['request']>, seat: number, agrees: boolean): TableRefusal | undefined {
    const questions = request.questions.filter((question) => question.seat !== seat);
    this.prompts.seats[seat].promptId++;
    if (!agrees) {
      this.prompts.seats[request.seat].declined = true;
      return this.table.make({ type: 'remark', seat, text: WORDS.undoDeclined });
    }
    if (questions.length === 0) return this.table.undo(request.seat);
    this.prompts.request = { ...request, questions };
    return undefined;
  }
}
