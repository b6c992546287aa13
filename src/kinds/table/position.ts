// A game's rules, run as far as a list of moves takes them.
import type { Text } from '../../engine/text.ts';
import type { Ranking, Rules } from './dealer.ts';
import { type ModelSetup, TableModel } from './model.ts';
import { type Answer, defaultAnswer, type Question } from './question.ts';
import { openQuestions, type Reply, TableSeat } from './seat.ts';
import { WORDS } from './words.ts';

/** Rules that prompt only those who have conceded would otherwise never stop. */
const MOST_ANSWERS_FOR_THE_ABSENT = 1000;

/** What has stood: unlike the journal, it has no half-made selections and nothing that was undone. */
export type Move = { readonly seat: number } & (
  | { readonly type: 'answer'; readonly answer: Answer; readonly timedOut?: boolean }
  | { readonly type: 'concede' | 'flag' }
  /** The seat has agreed to one. */
  | { readonly type: 'draw' }
  | { readonly type: 'strike'; readonly note: string }
  /** A line for the log, about the seat. */
  | { readonly type: 'remark'; readonly text: Text }
);

/** Where an undo would take a seat. */
interface Checkpoint {
  /** How many moves to keep. */
  readonly moves: number;
  readonly secretsOut: number;
}

function* wholeGame({ game, arrange }: ModelSetup, model: TableModel): Rules<Ranking> {
  model.state = game.state?.(model);
  const dealing = arrange ? arrange(model) : game.setup?.(model);
  if (dealing) yield* dealing;
  return yield* game.play(model);
}

export class Position {
  readonly model: TableModel;
  readonly moves: Move[] = [];
  /** By seat, once the match is over. */
  places: readonly number[] | undefined;
  private readonly rules: Rules<Ranking>;
  private open: readonly Question[] = [];
  private readonly conceded: TableSeat[] = [];
  private readonly checkpoints = new Map<number, Checkpoint>();

  constructor(setup: ModelSetup, moves: readonly Move[] = []) {
    this.model = new TableModel(setup);
    this.rules = wholeGame(setup, this.model);
    this.resume(undefined);
    for (const move of moves) this.make(move);
  }

  questionFor(seat: number): Question | undefined {
    return this.open.find((question) => question.seat === seat);
  }

  /** What a seat's undo would go back to, and whether the others must agree. */
  undoFor(seat: number): (Checkpoint & { readonly needsConsent: boolean }) | undefined {
    const checkpoint = this.checkpoints.get(seat);
    if (!checkpoint || this.places) return undefined;
    const { moves, secretsOut } = checkpoint;
    const needsConsent =
      this.model.secretsOut !== secretsOut ||
      this.moves.slice(moves).some((move) => move.type === 'answer' && (move.seat !== seat || move.timedOut));
    return { moves, secretsOut, needsConsent };
  }

  /** After a throw the position is spoilt, but `moves` still leads to the one before. */
  make(move: Move): void {
    const { model } = this;
    const player = model.players[move.seat];
    model.events = [];
    model.mover = move.seat;
    if (move.type === 'remark') model.log(move.text, { player });
    else if (move.type === 'strike') this.strike(move.note);
    else if (move.type === 'draw') this.draw(player);
    else if (move.type === 'answer') {
      // Those who miss a shared deadline are not shamed for it.
      if (move.timedOut && !model.deadline) model.log(WORDS.timedOut, { player });
      this.answer(move.seat, move.answer);
    } else this.concede(player, move.type === 'flag');
    this.answerForTheAbsent();
    this.moves.push(move);
  }

  private answer(seat: number, answer: Answer): void {
    const question = this.questionFor(seat);
    if (!question)
      throw new Error('The rules went another way on the same moves. Use only "table.random" for chance.');
    if (question.moves && answer.button === undefined)
      this.model.lastMove = {
        spots: question.moves[answer.picks[0]],
        only: question.secret ? seat : undefined,
      };
    // Against a deadline there is no time to ask everyone's consent.
    if (this.model.deadline) this.checkpoints.clear();
    else if (!question.continues) {
      const { secretsOut } = this.model;
      this.checkpoints.set(seat, { moves: this.moves.length, secretsOut });
    }
    this.resume({ question, answer });
  }

  private strike(note: string): void {
    this.model.notes.strike(note);
    this.checkpoints.clear();
  }

  private draw(player: TableSeat): void {
    this.model.log(WORDS.drawAgreed, { player });
    this.finish([this.model.players]);
  }

  private concede(player: TableSeat, onTime: boolean): void {
    player.out = true;
    player.flagged = onTime;
    this.conceded.unshift(player);
    // No undo may bring back someone who has left.
    this.checkpoints.clear();
    this.model.log(onTime ? WORDS.timedOut : WORDS.conceded, { player });
    if (this.conceded.length >= this.model.players.length - 1) this.finish([]);
  }

  private answerForTheAbsent(): void {
    for (let count = 0; this.conceded.length > 0; count++) {
      const question = this.open.find(({ seat }) => this.model.players[seat].out);
      if (!question) return;
      if (count === MOST_ANSWERS_FOR_THE_ABSENT)
        throw new Error('The rules keep prompting a player who is out.');
      this.resume({ question, answer: defaultAnswer(question, []) });
    }
  }

  private resume(reply: Reply | undefined): void {
    const step = this.rules.next(reply);
    if (step.done) this.finish(step.value);
    else this.open = openQuestions(step.value);
  }

  private finish(ranking: Ranking): void {
    const { players } = this.model;
    const ranked = [ranking].flat().map((group) => [group].flat());
    if (!ranked.flat().every((player) => player instanceof TableSeat)) {
      throw new TypeError('"play" must return the winner, or a list of players from first to last.');
    }
    const rank = (player: TableSeat): number => {
      if (player.out) return ranked.length + 1 + this.conceded.indexOf(player);
      const index = ranked.findIndex((group) => group.includes(player));
      return index < 0 ? ranked.length : index;
    };
    this.places = players.map((player) => 1 + players.filter((other) => rank(other) < rank(player)).length);
    this.open = [];
  }
}
