// A world that nobody plays is one picture, so it can pass for a solo game. Cabinets, the replay viewer and video then show it.
import { toByteArray } from 'base64-js';
import type { Effect, Renderer, View } from '../../engine/drawing.ts';
import type { ArcadeGame, ArcadeGameClass } from '../arcade/contract.ts';
import type { Replay } from '../arcade/replay.ts';
import type { SeatInput, WorldGameClass } from './contract.ts';
import { type LogCursor, logStart, readLog } from './input-log.ts';
import type { WorldReplay } from './replay.ts';
import { WorldRunner, type WorldSetup } from './runner.ts';
import { type Cast, castOf, renderWorld, soundOf } from './scene.ts';
import { toSeatInput } from './seat-input.ts';

/** A cabinet shows so many bots, where the game allows. */
const SHOWN_SEATS = 4;

class ShownWorld implements ArcadeGame {
  score = 0;
  over = false;
  level?: number;
  events: string[] = [];
  effects: Effect[] = [];
  readonly runner: WorldRunner;
  /** Its `inputs` are those of the next tick. */
  readonly cursor: LogCursor;
  private readonly cast: Cast;

  constructor(World: WorldGameClass, setup: WorldSetup) {
    this.runner = WorldRunner.start(World, setup);
    this.cursor = logStart(World, setup.seats.length);
    this.cast = castOf(setup);
  }

  update(): void {
    const { events, effects } = this.runner.step(this.cursor.inputs);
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

function sum(scores: readonly number[]): number {
  return scores.reduce((total, score) => total + score, 0);
}

function looksOf({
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
    const { runner, cursor } = shown as Shown;
    const bots = seats.map((_, seat) => World.bot?.(runner.game, seat, level));
    return () => {
      cursor.inputs = bots.map((press): SeatInput => toSeatInput(World, press?.() ?? 0));
      return 0;
    };
  }
  return Object.assign(Shown, looksOf(World), { bot: World.bot && bot });
}

/** A world's replay as a solo run, whose score is that of all the seats together. */
export function playedAsRecorded(
  World: WorldGameClass,
  recorded: WorldReplay,
): { Game: ArcadeGameClass; replay: Replay } {
  const { inputs, out: _, kind: __, ticks, seats, ...header } = recorded;
  const log = toByteArray(inputs);
  const isScored = seats.every(({ score }) => score !== undefined);
  class Shown extends ShownWorld {
    constructor() {
      super(World, recorded);
    }

    override update(): void {
      readLog(log, this.cursor, this.runner.tick);
      super.update();
      if (isScored) this.score = sum(this.runner.game.scores);
    }
  }
  const result = {
    score: sum(seats.map(({ score = 0 }) => score)),
    over: seats.some(({ ending }) => ending === 'over'),
    ticks,
  };
  const name = castOf(recorded).names.join(' · ');
  return {
    Game: Object.assign(Shown, looksOf(World)),
    replay: { ...header, seats: [{ name, masks: ticks > 0 ? [[0, ticks]] : [], result }] },
  };
}
