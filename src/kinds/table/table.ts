// The authority of one table match. It has no clock, socket or store: a room wraps it.
import { Rng } from '../../engine/rng.ts';
import { type Asking, buildView } from './build-view.ts';
import { clicksFor, randomChoice } from './choice.ts';
import {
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
import {
  type Answer,
  clickCard,
  type Draft,
  defaultAnswer,
  pressButton,
  type Question,
  YES_OR_NO,
} from './question.ts';
import type { ByEye } from './record.ts';
import { resolveSetup, type TableSetup } from './setup.ts';
import { Tutor } from './tutor.ts';
import type { TableEvent, TableView, Viewer } from './view.ts';
import { WORDS } from './words.ts';

const LEARNER = 0;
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
    rigging: Pick<ModelSetup, 'arrange' | 'swaps'> = {},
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

  /** Lets the game's bot answer a seat's whole prompt. Bots agree to every undo. */
  playBot(seat: number, level: number = DEFAULT_BOT_LEVEL): TableOutcome {
    const question = this.questionFor(seat);
    if (!question) return refuse(this.places ? 'matchOver' : 'notYourTurn');
    if (question.kind === 'consent') return this.choose(seat, 'yes');
    try {
      const view = this.view(seat);
      // Seeded by nothing secret, so that a bot's play gives nothing away.
      const random = new Rng(this.prompts[seat].promptId, view.log.length);
      return this.choose(seat, (this.setup.game.bot ?? randomChoice)(view, random, level));
    } catch (error) {
      return refuse('botFailed', error);
    }
  }

  /** Makes all the clicks of a whole answer, or none of them. */
  choose(seat: number, choice: Choice): TableOutcome {
    const question = this.questionFor(seat);
    if (!question) return refuse(this.places ? 'matchOver' : 'notYourTurn');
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
      `The journal does not fit these rules at ${JSON.stringify(entry)}. ${refusal.message.en}`,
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
      const view = buildView(
        { game, info, model, names, places, beat, events, waiting, undoAskedBy, asking, undo },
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
    const undo = this.request || declined ? undefined : this.position.undoFor(seat);
    return undo && { id: undoId, needsConsent: undo.needsConsent };
  }

  private enter(entry: TableEntry): TableOutcome {
    return this.apply(entry) ?? { ok: true, entries: [entry] };
  }

  private apply(entry: TableEntry): TableRefusal | undefined {
    const { seat } = entry;
    if (this.places) return refuse('matchOver');
    if (!Number.isInteger(seat) || !this.prompts[seat] || this.model.players[seat].out)
      return refuse('notSeated');
    if (entry.type === 'concede') return this.make({ type: 'concede', seat });
    if (entry.type === 'undo') return this.askUndo(seat, entry.prompt);

    const asking = this.asking(seat);
    if (!asking) return refuse('notYourTurn');
    const { id, question, draft } = asking;
    if (entry.type === 'timeout') return this.answer(seat, defaultAnswer(question, draft), true);
    if (entry.prompt !== id) return refuse('stalePrompt');
    const step =
      entry.type === 'cardClicked'
        ? clickCard(question, draft, entry.card)
        : pressButton(question, draft, entry.button, entry.value);
    if (typeof step === 'string') return refuse(step);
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

  private askUndo(seat: number, id: number): TableRefusal | undefined {
    const offer = this.undoOffer(seat);
    if (!offer) return refuse('nothingToUndo');
    if (offer.id !== id) return refuse('stalePrompt');
    this.prompts[seat].undoId++;
    const others = this.model.players.filter((player) => player.seat !== seat && !player.out);
    if (!offer.needsConsent || others.length === 0) return this.undo(seat);

    // Serials below zero are never those of the rules.
    const serial = -++this.requests;
    const text = { text: WORDS.consent, values: { player: { seat } } };
    const question = { serial, kind: 'consent', text, cards: [], buttons: YES_OR_NO } as const;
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
