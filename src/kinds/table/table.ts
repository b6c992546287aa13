// The authority of one table match. It has no clock, socket or store: a room wraps it.
import { translate } from '../../engine/text.ts';
import { botChoice } from './bot.ts';
import { type Asking, buildView } from './build-view.ts';
import { clicksFor } from './choice.ts';
import {
  type Click,
  parseTableCommand,
  refuse,
  type TableEntry,
  type TableOutcome,
  type TableRefusal,
} from './commands.ts';
import type { Choice, TableGame } from './contract.ts';
import { tableInfo } from './info.ts';
import { forgetStaleViews } from './kept-views.ts';
import type { ModelSetup, TableModel } from './model.ts';
import { Offers } from './offers.ts';
import { type Move, Position } from './position.ts';
import {
  type Answer,
  type ClickResult,
  type Draft,
  defaultAnswer,
  type Question,
  takeClick,
  yesOrNo,
} from './question.ts';
import type { ByEye } from './record.ts';
import { SecretRng } from './secret-rng.ts';
import { resolveSetup, type TableSetup } from './setup.ts';
import { Tutor } from './tutor.ts';
import type { TableEvent, TableView, Viewer } from './view.ts';
import { WORDS } from './words.ts';

const LEARNER = 0;
const SALT_STREAM = 1;
const SALTS = 2 ** 30;
const DEFAULT_BOT_LEVEL = 3;

/** What the table keeps of a seat outside the rules, and so through an undo. */
interface SeatPrompt {
  /** Each seat counts its own prompts, so that an id tells nothing of other players' clicks. */
  promptId: number;
  /** The question that `promptId` and `draft` belong to. */
  serial: number | undefined;
  draft: Draft;
  undoId: number;
  /** Its request for an undo was declined, and it may not ask again until it has moved. */
  declined: boolean;
}

/** Someone being waited for. `question` stays the same through a half-made selection: run one clock for each. */
export interface Wait {
  readonly seat: number;
  readonly question: number;
}

export class Table {
  private readonly setup: ModelSetup;
  private readonly names: readonly string[];
  private readonly prompts: readonly SeatPrompt[];
  private readonly tutor: Tutor | undefined;
  /** Only a duel has them. */
  private readonly offers: Offers | undefined;
  /** Cards make each match differ for a bot. Without them, these do. */
  private readonly salts: readonly number[];
  private position: Position;
  /** While an undo awaits consent, these questions stand in for those of the rules. */
  private request: { readonly seat: number; readonly questions: readonly Question[] } | undefined;
  private requests = 0;
  private beat = 0;
  private events: readonly ByEye<TableEvent>[];

  /** Starts a match, or with a journal restores one. Throws on a bad setup, or a journal that does not fit. */
  constructor(
    game: TableGame,
    setup: TableSetup,
    journal: readonly TableEntry[] = [],
    rigging: Pick<ModelSetup, 'arrange' | 'swaps' | 'twinning'> = {},
  ) {
    this.setup = { ...resolveSetup(game, setup), ...rigging };
    this.names = setup.seats.map(({ name }) => name);
    this.prompts = this.names.map(() => ({
      promptId: 0,
      serial: undefined,
      draft: [],
      undoId: 1,
      declined: false,
    }));
    this.tutor = setup.guided && game.tutorial ? new Tutor(game.tutorial.steps) : undefined;
    this.offers = tableInfo(game).isDuel ? new Offers() : undefined;
    // From a stream that the rules never use, so that a salt tells nothing of their chance.
    const salter = new SecretRng(setup.seed, SALT_STREAM);
    this.salts = game.cards ? [] : this.names.map(() => salter.int(SALTS));
    this.position = new Position(this.setup);
    this.events = this.model.events;
    this.renewPrompts();
    for (const entry of journal) this.replay(entry);
  }

  /** Each seat's place, from 1, once the match is over. */
  get places(): readonly number[] | undefined {
    return this.position.places;
  }

  /** Every card, face up. It is for tests: send nothing but what `view` gives. */
  get model(): TableModel {
    return this.position.model;
  }

  /** The draw or the undo that one seat of a duel has put to the other. */
  get offer(): TableView['offer'] {
    return this.places ? undefined : this.offers?.standing;
  }

  /** It changes whenever what a seat is asked does. */
  promptIdOf(seat: number): number {
    return this.prompts[seat].promptId;
  }

  /** Who must answer. It is empty only when the match is over. */
  waiting(): Wait[] {
    const waits: Wait[] = [];
    for (const seat of this.prompts.keys()) {
      const question = this.questionFor(seat);
      if (question) waits.push({ seat, question: question.serial });
    }
    return waits;
  }

  /** Takes whatever a seat's connection sent. */
  command(seat: number, input: unknown): TableOutcome {
    const command = parseTableCommand(input);
    return command ? this.enter({ ...command, seat }) : refuse('badCommand');
  }

  /** Answers for a seat that has run out of time, doing as little as its prompt allows. */
  timeout(seat: number): TableOutcome {
    return this.enter({ type: 'timeout', seat });
  }

  /** Ends a duel for a seat whose clock has run out. */
  flag(seat: number): TableOutcome {
    return this.enter({ type: 'flag', seat });
  }

  /** Lets the game's bot answer a seat's whole prompt. Bots agree to every undo. */
  playBot(seat: number, level: number = DEFAULT_BOT_LEVEL): TableOutcome {
    const question = this.questionFor(seat);
    if (!question) return refuse(this.places ? 'matchOver' : 'notYourTurn');
    if (question.kind === 'consent') return this.choose(seat, 'yes');
    try {
      return this.choose(seat, botChoice(this.setup.game, { view: this.view(seat), level }));
    } catch (error) {
      return refuse('botFailed', error);
    }
  }

  /** Makes all the clicks of a whole answer, or none of them. */
  choose(seat: number, choice: Choice): TableOutcome {
    const question = this.questionFor(seat);
    if (!question) return refuse(this.places ? 'matchOver' : 'notYourTurn');
    if (choice === undefined && question.kind === 'write') return this.timeout(seat);
    const asked = this.prompts[seat];
    const before = { ...asked };
    const entries: TableEntry[] = [];
    for (const click of clicksFor(question, asked.draft, choice)) {
      const entry = { ...click, prompt: asked.promptId, seat };
      const refusal = this.apply(entry);
      if (refusal) {
        Object.assign(asked, before);
        return refusal;
      }
      entries.push(entry);
      if (this.questionFor(seat) !== question) break;
    }
    return { ok: true, entries };
  }

  /** Applies one stored entry, as when stepping through a finished match. */
  replay(entry: TableEntry): void {
    const refusal = this.apply(entry);
    if (!refusal) return;
    throw new Error(
      `The journal does not fit these rules at ${JSON.stringify(entry)}. ${translate(refusal.message, 'en')}`,
      {
        cause: refusal.error,
      },
    );
  }

  /** Everything that a viewer is sent. A room must keep `'all'`, and others' seats, for matches that have ended. */
  view(viewer: Viewer): TableView {
    return this.views([viewer])[0];
  }

  /** The same for several viewers, who share the work. */
  views(viewers: readonly Viewer[]): TableView[] {
    const { names, model, beat, events, places } = this;
    const { game } = this.setup;
    const waiting = this.waiting().map(({ seat }) => seat);
    const undoAskedBy = this.request?.seat;
    const info = tableInfo(game);
    forgetStaleViews(model);
    return viewers.map((viewer) => {
      const seated = typeof viewer === 'number';
      if (seated && !this.prompts[viewer]) throw new RangeError(`This table has no seat ${viewer}.`);
      const asking = seated ? this.asking(viewer) : undefined;
      const undo = seated ? this.undoOffer(viewer) : undefined;
      const extras = {
        offer: this.offer,
        mayOfferDraw: (seated && !places && this.offers?.mayOffer(viewer, 'draw')) || undefined,
        salt: seated ? this.salts[viewer] : undefined,
      };
      const view = buildView(
        { game, info, model, names, places, beat, events, waiting, undoAskedBy, asking, undo, extras },
        seated ? viewer : names.length + (viewer === 'all' ? 1 : 0),
      );
      return this.tutor && viewer === LEARNER ? { ...view, hint: this.tutor.lessonFor(view)?.hint } : view;
    });
  }

  private questionFor(seat: number): Question | undefined {
    if (!this.request) return this.position.questionFor(seat);
    return this.request.questions.find((question) => question.seat === seat);
  }

  private asking(seat: number): Asking | undefined {
    const question = this.questionFor(seat);
    const { promptId, draft } = this.prompts[seat];
    return question && { id: promptId, question, draft: this.request ? [] : draft };
  }

  private undoOffer(seat: number): TableView['undo'] {
    const { undoId, declined } = this.prompts[seat];
    const mayAsk = this.offers ? this.offers.mayOffer(seat, 'undo') : !this.request && !declined;
    const undo = mayAsk ? this.position.undoFor(seat) : undefined;
    return undo && { id: undoId, needsConsent: undo.needsConsent || this.offers !== undefined };
  }

  private enter(entry: TableEntry): TableOutcome {
    return this.apply(entry) ?? { ok: true, entries: [entry] };
  }

  private apply(entry: TableEntry): TableRefusal | undefined {
    const { seat } = entry;
    if (this.places) return refuse('matchOver');
    if (entry.type === 'strike') return this.strike(entry.prompt, entry.note);
    if (!Number.isInteger(seat) || !this.prompts[seat] || this.model.players[seat].out)
      return refuse('notSeated');
    switch (entry.type) {
      case 'concede':
      case 'flag':
        return this.make({ type: entry.type, seat });
      case 'undo':
        return this.askUndo(seat, entry.prompt);
      case 'offerDraw':
        return this.offerDraw(seat);
      case 'reply':
        return this.reply(seat, entry.prompt, entry.accept);
      case 'timeout':
        return this.click(seat, undefined);
      default:
        return this.click(seat, entry);
    }
  }

  /** With no click, the seat has timed out. */
  private click(seat: number, click: (Click & { prompt: number }) | undefined): TableRefusal | undefined {
    const asking = this.asking(seat);
    if (!asking) return refuse('notYourTurn');
    const { id, question, draft } = asking;
    if (!click) return this.answer(seat, defaultAnswer(question, draft), true);
    if (click.prompt !== id) return refuse('stalePrompt');
    let step: ClickResult;
    try {
      step = takeClick(question, draft, click);
    } catch (error) {
      return refuse('rulesFailed', error);
    }
    if (typeof step === 'string') return refuse(step);
    if ('objection' in step) return { ...refuse('objection'), message: step.objection };
    if ('answer' in step) return this.answer(seat, step.answer, false);
    this.prompts[seat].draft = step.draft;
    this.prompts[seat].promptId++;
    return undefined;
  }

  private answer(seat: number, answer: Answer, timedOut: boolean): TableRefusal | undefined {
    if (this.request) return this.consent(this.request, seat, answer.button === 'yes');
    const lesson = seat === LEARNER ? this.tutor?.lessonFor(this.view(seat)) : undefined;
    const refusal = this.make({ type: 'answer', seat, answer, timedOut });
    if (refusal) return refusal;
    this.tutor?.taught(lesson);
    this.offers?.noteMove(seat);
    this.prompts[seat].undoId++;
    this.prompts[seat].declined = false;
    return undefined;
  }

  private make(move: Move): TableRefusal | undefined {
    try {
      this.position.make(move);
    } catch (error) {
      // A generator that has thrown cannot go on, so the position is made afresh.
      this.position = new Position(this.setup, this.position.moves);
      return refuse('rulesFailed', error);
    }
    if (this.model.events.length > 0) this.show(this.model.events);
    // A late "yes" to an undo must not answer the prompt that comes back.
    for (const { seat } of this.request?.questions ?? []) this.prompts[seat].promptId++;
    this.request = undefined;
    this.renewPrompts();
    return undefined;
  }

  private show(events: readonly ByEye<TableEvent>[]): void {
    this.events = events;
    this.beat++;
  }

  /** Gives a new id and an empty draft to each seat whose question has changed. */
  private renewPrompts(): void {
    for (const [seat, asked] of this.prompts.entries()) {
      const serial = this.position.questionFor(seat)?.serial;
      if (serial === asked.serial) continue;
      asked.serial = serial;
      asked.draft = [];
      asked.promptId++;
    }
  }

  private strike(posting: number, note: string): TableRefusal | undefined {
    const { notes } = this.model;
    if (posting !== notes.posting || !notes.canStrike(note)) return refuse('stalePrompt');
    return this.make({ type: 'strike', seat: 0, note });
  }

  private offerDraw(seat: number): TableRefusal | undefined {
    const { offers, offer } = this;
    // Two offers that cross are an agreement.
    if (offer?.what === 'draw' && offer.seat !== seat) return this.reply(seat, offer.id, true);
    if (!offers?.mayOffer(seat, 'draw')) return refuse('noDraw');
    offers.make(seat, 'draw');
    return this.make({ type: 'remark', seat, text: WORDS.drawOffered });
  }

  private reply(seat: number, id: number, accepts: boolean): TableRefusal | undefined {
    const { offers, offer } = this;
    if (!offers || offer?.id !== id || offer.seat === seat) return refuse('stalePrompt');
    offers.standing = undefined;
    if (accepts) return offer.what === 'draw' ? this.make({ type: 'draw', seat }) : this.undo(offer.seat);
    return this.make({
      type: 'remark',
      seat,
      text: offer.what === 'draw' ? WORDS.drawDeclined : WORDS.undoDeclined,
    });
  }

  private askUndo(seat: number, id: number): TableRefusal | undefined {
    const offer = this.undoOffer(seat);
    if (!offer) return refuse('nothingToUndo');
    if (offer.id !== id) return refuse('stalePrompt');
    this.prompts[seat].undoId++;
    if (this.offers) {
      this.offers.make(seat, 'undo');
      return undefined;
    }
    const others = this.model.players.filter((player) => player.seat !== seat && !player.out);
    if (!offer.needsConsent || others.length === 0) return this.undo(seat);

    // Serials below zero are never those of the rules.
    const serial = -++this.requests;
    const text = { text: WORDS.consent, values: { player: { seat } } };
    const question = { serial, kind: 'consent', text, cards: [], buttons: yesOrNo() } as const;
    this.request = { seat, questions: others.map((player) => ({ ...question, seat: player.seat })) };
    for (const player of others) this.prompts[player.seat].promptId++;
    return undefined;
  }

  private consent(
    request: NonNullable<Table['request']>,
    seat: number,
    agrees: boolean,
  ): TableRefusal | undefined {
    const questions = request.questions.filter((question) => question.seat !== seat);
    this.prompts[seat].promptId++;
    if (!agrees) {
      this.prompts[request.seat].declined = true;
      return this.make({ type: 'remark', seat, text: WORDS.undoDeclined });
    }
    if (questions.length === 0) return this.undo(request.seat);
    this.request = { ...request, questions };
    return undefined;
  }

  private undo(seat: number): TableRefusal | undefined {
    const checkpoint = this.position.undoFor(seat);
    if (!checkpoint) return refuse('nothingToUndo');
    this.position = new Position(this.setup, this.position.moves.slice(0, checkpoint.moves));
    this.show([() => ({ type: 'effect', sound: 'undo' })]);
    return this.make({ type: 'remark', seat, text: WORDS.undone });
  }
}
