// An arcade game on the workbench: alone, or as a real match whose pages are joined to it by slow links.

import { toFrame } from '../../../../engine/input.ts';
import {
  type ArcadeGame,
  type ArcadeGameClass,
  maxTicksOf,
  tickRateOf,
} from '../../../../kinds/arcade/contract.ts';
import { type FrameOutput, MatchBoards } from '../../../../kinds/arcade/match/boards.ts';
import { Match } from '../../../../kinds/arcade/match/match.ts';
import type { Batch, MatchSetup, MatchUpdate } from '../../../../kinds/arcade/match/messages.ts';
import { Runner } from '../../../../kinds/arcade/runner.ts';
import { COUNTDOWN_MS } from '../../../../kinds/realtime/match-clock.ts';
import { BEAT_MS } from '../../../../room/kind.ts';
import { Refusal } from '../../../../room/refusal.ts';
import { ServerClock } from '../../../../room/server-clock.ts';
import {
  type BenchPlan,
  type BenchSimulation,
  Hands,
  Pipe,
  type SeatPage,
  type Tick,
} from '../../realtime/dev/simulation.ts';

const NOTHING: FrameOutput = { events: [], effects: [], flashes: [] };

function handsFor(Game: ArcadeGameClass, level: number): Hands<ArcadeGame> {
  return new Hands((game) => Game.bot?.(game, level));
}

class Solo implements BenchSimulation {
  private readonly runner: Runner;
  private readonly hands: Hands<ArcadeGame>;

  constructor(Game: ArcadeGameClass, plan: BenchPlan) {
    this.runner = new Runner(Game, plan);
    this.hands = handsFor(Game, plan.botLevel);
  }

  get ended(): boolean {
    return this.runner.game.over;
  }

  play([wanted]: Tick): void {
    this.runner.step(toFrame(this.hands.input(wanted, this.runner.game)));
  }

  page(): SeatPage {
    const { game, events, effects, flashes } = this.runner;
    return {
      pictures: new Map([[0, { picture: game, blend: 1 }]]),
      state: game,
      score: game.score,
      over: game.over,
      happenings: {
        events,
        effects: effects.map((effect) => ({ seat: 0, effect })),
        flashes: flashes.map((flash) => ({ seat: 0, flash })),
      },
    };
  }
}

interface Link {
  readonly mirror: MatchBoards;
  readonly hands: Hands<ArcadeGame>;
  readonly up: Pipe<Batch>;
  readonly down: Pipe<readonly MatchUpdate[]>;
  happenings: FrameOutput;
}

class Online implements BenchSimulation {
  private readonly match: Match;
  private readonly links: readonly Link[];
  private readonly tickMs: number;
  private now = 0;
  private nextBeat = 0;

  constructor(Game: ArcadeGameClass, { seed, mapText, opts, lags, botLevel, teams }: BenchPlan) {
    const seats = lags.map((_, member) => ({
      member,
      name: `P${member + 1}`,
      team: teams ? member % teams : undefined,
      opts: {},
    }));
    const maxTicks = maxTicksOf(Game);
    const setup: MatchSetup = { game: Game.id, bundle: '', seed, mapText, opts, maxTicks, seats };
    this.tickMs = 1000 / tickRateOf(Game);
    this.match = new Match(Game, setup).begin(this.now);
    this.links = lags.map((lag, seat) => {
      const up = new Pipe<Batch>(lag / 2);
      const mirror = new MatchBoards(Game, setup, seat, new ServerClock(), (batch) =>
        up.send(batch, this.now),
      );
      return { mirror, hands: handsFor(Game, botLevel), up, down: new Pipe(lag / 2), happenings: NOTHING };
    });
    // Through the countdown, to half a tick before the first: from there each move makes exactly one tick due.
    this.passTo(COUNTDOWN_MS - this.tickMs / 2, []);
  }

  get ended(): boolean {
    return this.links.every(({ mirror }) => mirror.finished);
  }

  play(tick: Tick): void {
    this.passTo(this.now + this.tickMs, tick);
  }

  page(seat: number): SeatPage {
    const { mirror, happenings } = this.links[seat];
    const { boards, target, divergence } = mirror;
    const { game, place } = boards[seat];
    const pictures = new Map(boards.map(({ game: picture, blend }, of) => [of, { picture, blend }]));
    const { score, over } = game;
    return { pictures, state: game, score, over, place, target, happenings, divergedAt: divergence?.tick };
  }

  private passTo(now: number, tick: Tick): void {
    for (; this.nextBeat <= now; this.nextBeat += BEAT_MS) this.beat(this.nextBeat);
    this.now = now;
    for (const [seat, link] of this.links.entries()) {
      const { mirror, hands, down } = link;
      for (const update of down.arrived(now)) mirror.apply(update);
      link.happenings = mirror.advance(now, () => hands.input(tick[seat], mirror.boards[seat].game));
    }
  }

  private beat(now: number): void {
    const { match, links } = this;
    for (const [seat, { up }] of links.entries()) {
      try {
        for (const batch of up.arrived(now)) match.receive(seat, batch, now);
      } catch (error) {
        // As on a server, the match tells the page to start again from what is committed.
        if (!(error instanceof Refusal)) throw error;
      }
    }
    match.advance(now);
    if (match.faults.length > 0) throw match.faults[0].error;
    const updates = match.takeUpdates();
    // Each page gets its own copy, as it would from a socket.
    if (updates.length > 0) for (const { down } of links) down.send(structuredClone(updates), now);
  }
}

export function beginArcade(Game: ArcadeGameClass, plan: BenchPlan): BenchSimulation {
  return plan.lags.length > 1 ? new Online(Game, plan) : new Solo(Game, plan);
}
