import { tickRateOf } from '../../arcade/contract.ts';
import type { SeatInput, WorldGame } from '../contract.ts';
import type { WorldRunner } from '../runner.ts';
import { type InputChange, sameInput } from '../seat-input.ts';
import { Glide } from './glide.ts';
import type { InputQueue } from './input-queue.ts';
import { Once } from './once.ts';

/** With no word from the server, the world stands still after this long. */
const MOST_AHEAD_SECONDS = 1;

type Inputs = readonly SeatInput[];

function same(one: Inputs, other: Inputs | undefined): boolean {
  return other !== undefined && one.every((input, seat) => sameInput(input, other[seat]));
}

/**
 * A page's two copies of a world. One plays sealed ticks alone, and so is always one of the server's states. The other
 * runs ahead of it on what is known so far, and is made afresh from the first whenever that turns out to be wrong.
 */
export class Prediction {
  readonly confirmed: WorldRunner;
  readonly once: Once;
  readonly glide: Glide;
  /** The first tick at which the confirmed world's hash was not the server's. */
  divergedAt?: number;

  private readonly queues: readonly InputQueue[];
  /** This page's own changes, which the server has yet to place. */
  private pending: InputChange[] = [];
  private readonly hashes = new Map<number, number>();
  private ahead?: WorldRunner;
  /** What it was given for each tick since the confirmed one. */
  private guessed: Inputs[] = [];
  /** The guess that came next would have ended the match, which only a sealed tick may. */
  private held?: Inputs;
  /** The copy that was last shown, once it has turned out to be wrong. */
  private wrong?: WorldRunner;

  constructor(confirmed: WorldRunner, queues: readonly InputQueue[]) {
    this.confirmed = confirmed;
    this.queues = queues;
    this.once = new Once(tickRateOf(confirmed.Game));
    this.glide = new Glide(confirmed.Game);
  }

  /** The world to show. */
  get shown(): WorldRunner {
    return this.ahead ?? this.wrong ?? this.confirmed;
  }

  /** This page's own change counts at once. */
  press(change: InputChange): void {
    this.pending.push(change);
  }

  /** The server has placed a change. With the tick that was `asked` for, it may be one of this page's. */
  place({ seat, tick, input }: InputChange, asked: number | undefined): void {
    this.queues[seat].put(tick, input);
    const own = this.pending.findIndex((change) => change.seat === seat && change.tick === asked);
    if (own >= 0) this.pending.splice(own, 1);
  }

  expect(tick: number, hash: number): void {
    this.hashes.set(tick, hash);
  }

  /** Plays the confirmed world up to the tick that the server has sealed. */
  seal(sealed: number): void {
    const { confirmed, once } = this;
    while (confirmed.tick < sealed && this.divergedAt === undefined) {
      const { tick } = confirmed;
      const inputs = this.queues.map((queue) => queue.take(tick));
      const wasShown = same(inputs, this.guessed.shift());
      if (!wasShown) this.takeBack();
      try {
        const output = confirmed.step(inputs);
        if (!wasShown) once.played(tick, output);
        once.sealed(tick, output);
      } catch {
        // The server played this tick with no throw.
        this.divergedAt = tick;
      }
      const hash = this.hashes.get(confirmed.tick);
      if (this.hashes.delete(confirmed.tick) && hash !== confirmed.hash()) this.divergedAt = confirmed.tick;
    }
  }

  /** Brings the world that is shown to a tick, going back first if a guess was wrong. */
  predict(target: number): void {
    const { confirmed } = this;
    const most = MOST_AHEAD_SECONDS * tickRateOf(confirmed.Game);
    const guesses = this.guesses(confirmed.game.over ? 0 : Math.min(target - confirmed.tick, most));
    if (!this.guessed.every((inputs, index) => same(inputs, guesses[index]))) this.takeBack();
    this.ahead ??= confirmed.clone();
    this.correctAt(this.ahead);
    for (const inputs of guesses.slice(this.guessed.length)) {
      if (same(inputs, this.held) || !this.step(this.ahead, inputs)) break;
    }
    this.wrong = undefined;
  }

  /** Draws the world that is shown, with its corrections under way. */
  draw(render: (game: WorldGame, confirmed: WorldGame) => void): void {
    const { game } = this.shown;
    this.glide.whileMoved(game, () => render(game, this.confirmed.game));
  }

  /** The inputs of so many ticks after the confirmed one. A seat is taken to hold whatever it last did. */
  private guesses(ticks: number): Inputs[] {
    const open = this.confirmed.tick;
    const queues = this.queues.map((queue) => queue.copy());
    for (const { seat, tick, input } of this.pending)
      queues[seat].put(queues[seat].tickFor(tick, input, open), input);
    return Array.from({ length: Math.max(0, ticks) }, (_, index) =>
      queues.map((queue) => queue.take(open + index)),
    );
  }

  /** Says whether the tick could be shown. If it ends the match or throws, the world goes back to just before it. */
  private step(ahead: WorldRunner, inputs: Inputs): boolean {
    const { tick } = ahead;
    try {
      const output = ahead.step(inputs);
      if (!ahead.game.over) {
        this.once.played(tick, output);
        this.guessed.push(inputs);
        this.held = undefined;
        this.correctAt(ahead);
        return true;
      }
    } catch {
      // A guess can lead where the real match never goes.
    }
    this.held = inputs;
    this.ahead = this.confirmed.clone();
    for (const earlier of this.guessed) this.ahead.step(earlier);
    return false;
  }

  private correctAt({ game, tick }: WorldRunner): void {
    if (this.wrong?.tick === tick) this.glide.correct(this.wrong.game, game);
  }

  private takeBack(): void {
    this.wrong ??= this.ahead;
    this.ahead = undefined;
    this.held = undefined;
    this.guessed = [];
    this.once.takeBack();
  }
}
