// A world that nobody plays is one picture, so it can pass for a solo game. Cabinets, the replay viewer and video then show it.
import type { Effect, Renderer, View } from '../../engine/drawing.ts';
import type { ArcadeGame, ArcadeGameClass } from '../arcade/contract.ts';
import type { SeatInput, WorldGameClass } from './contract.ts';
import { WorldRunner, type WorldSetup } from './runner.ts';
import { type Cast, castOf, renderWorld, soundOf } from './scene.ts';
import { toSeatInput } from './seat-input.ts';

/** A cabinet shows so many bots, where the game allows. */
const SHOWN_SEATS = 4;

export class ShownWorld implements ArcadeGame {
  score = 0;
  over = false;
  level?: number;
  events: string[] = [];
  effects: Effect[] = [];
  readonly runner: WorldRunner;
  /** Those of the next tick. */
  inputs: readonly SeatInput[];
  private readonly cast: Cast;

  constructor(World: WorldGameClass, setup: WorldSetup) {
    this.runner = WorldRunner.start(World, setup);
    this.inputs = setup.seats.map(() => toSeatInput(World, 0));
    this.cast = castOf(setup);
  }

  update(): void {
    const { events, effects } = this.runner.step(this.inputs);
    const { game } = this.runner;
    this.events.push(...events.map(soundOf));
    this.effects.push(...effects);
    this.over = game.over;
    this.level = game.level;
  }

  render(r: Renderer, view: View): void {
    renderWorld(this.runner.game, r, view, this.cast);
  }
}

export function looksOf({
  id,
  title,
  hint,
  version,
  tickRate,
  size,
  portraitSize,
  assets,
  controls,
}: WorldGameClass): Pick<ArcadeGameClass, 'id' | 'title'> {
  const looks = { id, title, hint, version, tickRate, size, portraitSize, assets, controls };
  return looks;
}

/** The world as played by bots alone. */
export function playedByBots(World: WorldGameClass, count: number = SHOWN_SEATS): ArcadeGameClass {
  const length = Math.max(World.seats[0], Math.min(World.seats[1], count));
  const seats = Array.from({ length }, () => ({ name: '' }));
  class Shown extends ShownWorld {
    constructor(seed: number, mapText: string, opts: WorldSetup['opts']) {
      super(World, { seed, mapText, opts, seats });
    }
  }
  function bot(shown: ArcadeGame, level: number): () => number {
    const world = shown as Shown;
    const bots = seats.map((_, seat) => World.bot?.(world.runner.game, seat, level));
    return () => {
      world.inputs = bots.map((press): SeatInput => toSeatInput(World, press?.() ?? 0));
      return 0;
    };
  }
  return Object.assign(Shown, looksOf(World), { bot: World.bot && bot });
}
