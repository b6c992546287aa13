// What the workbench needs of a real-time game.
import type { Drawable } from '../../../../client/draw/painter.ts';
import type { Input } from '../../../../engine/input.ts';
import type { ArcadeGameClass, Setup } from '../../../../kinds/arcade/contract.ts';
import type { FrameOutput } from '../../../../kinds/arcade/match/boards.ts';
import type { DevSimulation } from '../../../dev/move-history.ts';

/** One tick, by seat: what was pressed, or that the bot had the seat. So a changed bot plays anew. */
export type Tick = readonly (Input | 'bot')[];

export interface BenchPlan extends Required<Setup> {
  /** Each seat's round trip, in milliseconds. */
  readonly lags: readonly number[];
  readonly botLevel: number;
  /** How many the seats are dealt to, or 0. */
  readonly teams: number;
}

/** What one seat's player sees. */
export interface SeatPage {
  /** By the seat that each is of. */
  readonly pictures: ReadonlyMap<number, { readonly picture: Drawable; readonly blend: number }>;
  readonly state: object;
  readonly score: number;
  readonly over: boolean;
  readonly place?: number;
  readonly target?: number;
  /** What its last tick gave. */
  readonly happenings: FrameOutput;
  /** The first tick at which it differed from the server. */
  readonly divergedAt?: number;
}

export interface BenchSimulation extends DevSimulation<Tick> {
  page(seat: number): SeatPage;
}

export interface BenchGame {
  /** For its looks, controls and options. */
  readonly Game: ArcadeGameClass;
  /** The fewest and the most. */
  readonly seats: readonly number[];
  /** A page shows each rival's own board too. */
  readonly showsRivals?: boolean;
  readonly hasTeams?: boolean;
  begin(plan: BenchPlan): BenchSimulation;
}

/** Turns a seat's part of a tick into input. */
export class Hands<Game extends { readonly over: boolean }> {
  private readonly makeBot: (game: Game) => (() => Input) | undefined;
  private bot: { game: Game; next?: () => Input } | undefined;

  constructor(makeBot: (game: Game) => (() => Input) | undefined) {
    this.makeBot = makeBot;
  }

  input(wanted: Tick[number] | undefined, game: Game): Input {
    if (wanted !== 'bot') {
      this.bot = undefined;
      return wanted ?? 0;
    }
    // A late update replaces the game that a bot was reading.
    if (this.bot?.game !== game) this.bot = { game, next: this.makeBot(game) };
    return game.over ? 0 : (this.bot.next?.() ?? 0);
  }
}

/** One direction of a link. */
export class Pipe<Message> {
  private readonly delay: number;
  private readonly queue: { message: Message; arrival: number }[] = [];

  constructor(delay: number) {
    this.delay = delay;
  }

  send(message: Message, now: number): void {
    this.queue.push({ message, arrival: now + this.delay });
  }

  arrived(now: number): Message[] {
    const count = this.queue.findLastIndex(({ arrival }) => arrival <= now) + 1;
    return this.queue.splice(0, count).map(({ message }) => message);
  }
}
