import { STICK_TILT } from '../../engine/controls.ts';
import type { Effect } from '../../engine/drawing.ts';
import { copyJson, type Json } from '../../engine/json.ts';
import { type Options, resolveOptions } from '../../engine/options.ts';
import { cloneState, hashState } from '../../engine/state.ts';
import type { SeatInput, WorldGame, WorldGameClass } from './contract.ts';

/** What a world starts from. */
export interface WorldSetup {
  readonly seed: number;
  readonly mapText: string;
  readonly opts: Options;
  readonly seats: readonly { readonly name: string; readonly team?: number; readonly bot?: number }[];
}

/** What one tick gave. */
export interface TickOutput {
  readonly events: readonly string[];
  readonly effects: readonly Effect[];
}

/** Each seat's team, where there are teams. */
export function teamsOf({ seats }: Pick<WorldSetup, 'seats'>): number[] | undefined {
  return seats.every(({ team }) => team !== undefined) ? seats.map(({ team = 0 }) => team) : undefined;
}

function tilt(axis: number): number {
  return Math.max(-STICK_TILT, Math.min(STICK_TILT, axis));
}

/** Steps a world from its seats' inputs. Everything that plays one does so through this. */
export class WorldRunner {
  readonly Game: WorldGameClass;
  readonly game: WorldGame;
  /** How many ticks have been played, which is also the number of the next. */
  tick: number;

  constructor(Game: WorldGameClass, game: WorldGame, tick: number) {
    this.Game = Game;
    this.game = game;
    this.tick = tick;
  }

  static start(Game: WorldGameClass, setup: WorldSetup): WorldRunner {
    const opts = copyJson(resolveOptions(Game.options, setup.opts) as Record<string, Json>);
    const given = { ...opts, seats: setup.seats.length, teams: teamsOf(setup) };
    return new WorldRunner(Game, new Game(setup.seed, setup.mapText, given), 0);
  }

  /** Plays one tick. The game gets copies, since it may keep them, and a stick is held to its tilt whatever a page claims. */
  step(inputs: readonly SeatInput[]): TickOutput {
    const { game } = this;
    const isStick = this.Game.controls?.axes === 'stick';
    game.update(
      inputs.map(({ mask, axes, present }) => ({
        mask,
        axes: isStick ? [tilt(axes[0]), tilt(axes[1])] : [axes[0], axes[1]],
        present,
      })),
    );
    this.tick++;
    return { events: game.events.splice(0), effects: game.effects?.splice(0) ?? [] };
  }

  /** An independent copy that plays on exactly as this one would. */
  clone(): WorldRunner {
    return new WorldRunner(this.Game, cloneState(this.game), this.tick);
  }

  hash(): number {
    return hashState(this.game);
  }
}
