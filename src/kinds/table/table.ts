// The authority of one table match. It has no clock, socket or store: a room wraps it.
import { translate } from '../../engine/text.ts';
import { Agreements } from './agreements.ts';
import { botChoice } from './bot.ts';
import { buildView } from './build-view.ts';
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
import { type Move, Position } from './position.ts';
import { Prompts, type Wait } from './prompts.ts';
import { type Answer, type ClickResult, defaultAnswer, takeClick } from './question.ts';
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

export class Table {
  private readonly setup: ModelSetup;
  private readonly names: readonly string[];
  private readonly prompts: Prompts;
  private readonly agreements: Agreements;
  private readonly tutor: Tutor | undefined;
  /** Cards make each match differ for a bot. Without them, these do. */
  private readonly salts: readonly number[];
  private position: Position;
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
    this.tutor = setup.guided && game.tutorial ? new Tutor(game.tutorial.steps) : undefined;
    // From a stream that the rules never use, so that a salt tells nothing of their chance.
    const salter = new SecretRng(setup.seed, SALT_STREAM);
    this.salts = game.cards ? [] : this.names.map(() => salter.int(SALTS));
    this.position = new Position(this.setup);
    this.events = this.model.events;
    const position = (): Position => this.position;
    this.prompts = new Prompts(position, this.names.length);
    this.agreements = new Agreements(
      { position, make: (move) => this.make(move), undo: (seat) => this.undo(seat) },
      this.prompts,
      tableInfo(game).isDuel,
    );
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
    return this.agreements.offer;
  }

  /** It changes whenever what a seat is asked does. */
  promptIdOf(seat: number): number {
    return this.prompts.seats[seat].promptId;
  }

  /** Who must answer. It is empty only when the match is over. */
  waiting(): Wait[] {
    return this.prompts.waiting();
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
    const question = this.prompts.questionFor(seat);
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
    const question = this.prompts.questionFor(seat);
    if (!question) return refuse(this.places ? 'matchOver' : 'notYourTurn');
    if (choice === undefined && question.kind === 'write') return this.timeout(seat);
    const asked = this.prompts.seats[seat];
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
      if (this.prompts.questionFor(seat) !== question) break;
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
    const undoAskedBy = this.prompts.request?.seat;
    const info = tableInfo(game);
    forgetStaleViews(model);
    return viewers.map((viewer) => {
      const seated = typeof viewer === 'number';
      if (seated && !this.prompts.seats[viewer]) throw new RangeError(`This table has no seat ${viewer}.`);
      const asking = seated ? this.prompts.asking(viewer) : undefined;
      const undo = seated ? this.agreements.undoOffer(viewer) : undefined;
      const extras = {
        offer: this.offer,
        mayOfferDraw: (seated && this.agreements.mayOfferDraw(viewer)) || undefined,
        salt: seated ? this.salts[viewer] : undefined,
      };
      const view = buildView(
        { game, info, model, names, places, beat, events, waiting, undoAskedBy, asking, undo, extras },
        seated ? viewer : names.length + (viewer === 'all' ? 1 : 0),
      );
      return this.tutor && viewer === LEARNER ? { ...view, hint: this.tutor.lessonFor(view)?.hint } : view;
    });
  }

  private enter(entry: TableEntry): TableOutcome {
    return this.apply(entry) ?? { ok: true, entries: [entry] };
  }

  private apply(entry: TableEntry): TableRefusal | undefined {
    const { seat } = entry;
    if (this.places) return refuse('matchOver');
    if (entry.type === 'strike') return this.strike(entry.prompt, entry.note);
    if (!Number.isInteger(seat) || !this.prompts.seats[seat] || this.model.players[seat].out)
      return refuse('notSeated');
    switch (entry.type) {
      case 'concede':
      case 'flag':
        return this.make({ type: entry.type, seat });
      case 'undo':
        return this.agreements.askUndo(seat, entry.prompt);
      case 'offerDraw':
        return this.agreements.offerDraw(seat);
      case 'reply':
        return this.agreements.reply(seat, entry.prompt, entry.accept);
      case 'timeout':
        return this.click(seat, undefined);
      default:
        return this.click(seat, entry);
    }
  }

  /** With no click, the seat has timed out. */
  private click(seat: number, click: (Click & { prompt: number }) | undefined): TableRefusal | undefined {
    const asking = this.prompts.asking(seat);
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
    this.prompts.seats[seat].draft = step.draft;
    this.prompts.seats[seat].promptId++;
    return undefined;
  }

  private answer(seat: number, answer: Answer, timedOut: boolean): TableRefusal | undefined {
    if (this.prompts.request)
      return this.agreements.consent(this.prompts.request, seat, answer.button === 'yes');
    const lesson = seat === LEARNER ? this.tutor?.lessonFor(this.view(seat)) : undefined;
    const refusal = this.make({ type: 'answer', seat, answer, timedOut });
    if (refusal) return refusal;
    this.tutor?.taught(lesson);
    this.agreements.noteMove(seat);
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
    this.prompts.renew();
    return undefined;
  }

  private show(events: readonly ByEye<TableEvent>[]): void {
    this.events = events;
    this.beat++;
  }

  private strike(posting: number, note: string): TableRefusal | undefined {
    const { notes } = this.model;
    if (posting !== notes.posting || !notes.canStrike(note)) return refuse('stalePrompt');
    return this.make({ type: 'strike', seat: 0, note });
  }

  private undo(seat: number): TableRefusal | undefined {
    const checkpoint = this.position.undoFor(seat);
    if (!checkpoint) return refuse('nothingToUndo');
    this.position = new Position(this.setup, this.position.moves.slice(0, checkpoint.moves));
    this.show([() => ({ type: 'effect', sound: 'undo' })]);
    return this.make({ type: 'remark', seat, text: WORDS.undone });
  }
}
