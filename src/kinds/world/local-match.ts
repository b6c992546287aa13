import type { Input } from '../../engine/input.ts';
import type { SeatInput, WorldGameClass } from './contract.ts';
import { LogWriter, logStart } from './input-log.ts';
import { type TickOutput, WorldRunner, type WorldSetup } from './runner.ts';
import { toSeatInput } from './seat-input.ts';

/** A world with no network: its bots play their seats, and the caller plays the rest. */
export class LocalMatch {
  readonly setup: WorldSetup;
  readonly runner: WorldRunner;
  readonly log: LogWriter;

  private readonly bots: readonly ((() => Input) | undefined)[];

  constructor(Game: WorldGameClass, setup: WorldSetup) {
    this.setup = setup;
    this.runner = WorldRunner.start(Game, setup);
    this.log = new LogWriter(logStart(Game, setup.seats.length));
    this.bots = setup.seats.map(({ bot }, seat) =>
      bot ? Game.bot?.(this.runner.game, seat, bot) : undefined,
    );
  }

  /** Plays one tick. `press` gives the input of each seat that has no bot. */
  step(press: (seat: number) => Input = () => 0): TickOutput & { readonly inputs: readonly SeatInput[] } {
    const { runner } = this;
    const inputs = this.bots.map((bot, seat) => toSeatInput(runner.Game, bot ? bot() : press(seat)));
    this.log.record(runner.tick, inputs);
    return { ...runner.step(inputs), inputs };
  }
}
