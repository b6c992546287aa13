import type { Asking } from './build-view.ts';
import type { Position } from './position.ts';
import type { Draft, Question } from './question.ts';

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

/** What each seat is being asked, and how far it has got with its answer. */
export class Prompts {
  readonly seats: readonly SeatPrompt[];
  /** While an undo awaits consent, these questions stand in for those of the rules. */
  request: { readonly seat: number; readonly questions: readonly Question[] } | undefined;

  private readonly position: () => Position;

  constructor(position: () => Position, seats: number) {
    this.position = position;
    this.seats = Array.from({ length: seats }, () => {
      return { promptId: 0, serial: undefined, draft: [], undoId: 1, declined: false };
    });
    this.renew();
  }

  questionFor(seat: number): Question | undefined {
    if (!this.request) return this.position().questionFor(seat);
    return this.request.questions.find((question) => question.seat === seat);
  }

  asking(seat: number): Asking | undefined {
    const question = this.questionFor(seat);
    const { promptId, draft } = this.seats[seat];
    return question && { id: promptId, question, draft: this.request ? [] : draft };
  }

  waiting(): Wait[] {
    const waits: Wait[] = [];
    for (const seat of this.seats.keys()) {
      const question = this.questionFor(seat);
      if (question) waits.push({ seat, question: question.serial });
    }
    return waits;
  }

  /** After a move: drops any request, and gives a new id and an empty draft to each seat whose question has changed. */
  renew(): void {
    // A late "yes" to an undo must not answer the prompt that comes back.
    for (const { seat } of this.request?.questions ?? []) this.seats[seat].promptId++;
    this.request = undefined;
    for (const [seat, asked] of this.seats.entries()) {
      const serial = this.questionFor(seat)?.serial;
      if (serial === asked.serial) continue;
      asked.serial = serial;
      asked.draft = [];
      asked.promptId++;
    }
  }
}
