import { USUAL_BOT_LEVEL } from '../engine/bot-levels.ts';
import type { Renderer, View } from '../engine/drawing.ts';
import type { Options } from '../engine/options.ts';
import { tickRateOf } from '../kinds/arcade/contract.ts';
import type { WorldGameClass } from '../kinds/world/contract.ts';
import { LocalMatch } from '../kinds/world/local-match.ts';
import { worldResults } from '../kinds/world/results.ts';
import type { WorldSetup } from '../kinds/world/runner.ts';
import { type Cast, castOf, renderWorld, soundOf } from '../kinds/world/scene.ts';
import type { ScreenInput } from './input/screen-input.ts';
import type { LocalRun, PlayedTick } from './local-play.ts';
import { TickClock } from './tick-clock.ts';

const USUAL_SEATS = 4;

type Result = ReturnType<typeof worldResults>[number];

/** Who plays a world at one screen. The people have the first seats. */
export interface Lineup {
  readonly people: number;
  /** People and bots together. Default: four, where the game allows. */
  readonly seats?: number;
  /** Of the bots. */
  readonly level?: number;
  /** How many teams the seats are dealt to, or `'bots'` for the people against the bots. */
  readonly teams?: number | 'bots';
}

/** The numbers of seats that so many people can play with. There are none while they are too few, in a game with no bot. */
export function seatChoices({ seats, bot }: WorldGameClass, people: number): number[] {
  const [fewest, most] = [Math.max(seats[0], people), bot ? seats[1] : Math.min(seats[1], people)];
  return Array.from({ length: Math.max(0, most - fewest + 1) }, (_, more) => fewest + more);
}

export function seatsFor(Game: WorldGameClass, lineup: Lineup): WorldSetup['seats'] {
  const { people, seats = Game.together ? people : USUAL_SEATS, level = USUAL_BOT_LEVEL, teams } = lineup;
  const choices = seatChoices(Game, people);
  // Seats that nobody can take stand idle.
  const length = choices.findLast((count) => count <= seats) ?? choices.at(0) ?? Game.seats[0];
  const teamOf = (seat: number): number | undefined => {
    if (teams === 'bots') return length > people ? Number(seat >= people) : undefined;
    return teams && length > 1 ? seat % teams : undefined;
  };
  return Array.from({ length }, (_, seat) => ({
    name: seat < people ? `P${seat + 1}` : `Bot ${seat + 1 - people}`,
    bot: seat < people ? undefined : level,
    team: teamOf(seat),
  }));
}

/** A world that is played against the clock by the people at this screen, and by bots. */
export class ScreenMatch implements LocalRun {
  readonly setup: WorldSetup;
  readonly clock: TickClock;
  private readonly match: LocalMatch;
  private readonly cast: Cast;
  private readonly input: Pick<ScreenInput, 'sample'>;

  constructor(
    Game: WorldGameClass,
    { seed, opts = {}, ...lineup }: Lineup & { readonly seed: number; readonly opts?: Options },
    input: Pick<ScreenInput, 'sample'>,
  ) {
    this.setup = { seed, mapText: '', opts, seats: seatsFor(Game, lineup) };
    this.clock = new TickClock(tickRateOf(Game));
    this.match = new LocalMatch(Game, this.setup);
    this.cast = castOf(this.setup, [...this.setup.seats.keys()].slice(0, lineup.people));
    this.input = input;
  }

  get ended(): boolean {
    return this.match.runner.game.over;
  }

  get music(): LocalRun['music'] {
    return { seed: this.setup.seed };
  }

  get picture(): LocalRun['picture'] {
    return { render: (r: Renderer, view: View) => renderWorld(this.match.runner.game, r, view, this.cast) };
  }

  /** By seat. */
  results(): Result[] {
    return worldResults(this.match.runner, this.setup, [], 'over');
  }

  /** Each seat with its result, best first. */
  standings(): (Result & WorldSetup['seats'][number] & { readonly seat: number })[] {
    return this.results()
      .map((result, seat) => ({ ...result, ...this.setup.seats[seat], seat }))
      .toSorted((one, other) => one.place - other.place);
  }

  advance(now: number, afterTick: (tick: PlayedTick) => void, latest: number = now): void {
    for (const until of this.clock.dueUntil(now, latest)) {
      if (this.ended) return;
      const { events, effects } = this.match.step((seat) => this.input.sample(until, seat));
      afterTick({ game: this.match.runner.game, events: events.map(soundOf), effects });
    }
  }
}
