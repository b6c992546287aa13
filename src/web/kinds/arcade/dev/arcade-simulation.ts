// An arcade game on the workbench: alone, or as a real match whose pages are joined to it by slow links.

import { type Input, toFrame } from '../../../../engine/input.ts';
import {
  type ArcadeGame,
  type ArcadeGameClass,
  maxTicksOf,
  type Setup,
  tickRateOf,
} from '../../../../kinds/arcade/contract.ts';
import { type Board, type FrameOutput, MatchBoards } from '../../../../kinds/arcade/match/boards.ts';
import { Match } from '../../../../kinds/arcade/match/match.ts';
import type { Batch, MatchSetup, MatchUpdate } from '../../../../kinds/arcade/match/messages.ts';
import { Runner } from '../../../../kinds/arcade/runner.ts';
import { COUNTDOWN_MS } from '../../../../kinds/realtime/match-clock.ts';
import { BEAT_MS } from '../../../../room/kind.ts';
import { Refusal } from '../../../../room/refusal.ts';
import { ServerClock } from '../../../../room/server-clock.ts';
import type { DevSimulation } from '../../../dev/move-history.ts';

/** One tick, by seat: what was pressed, or that the bot had the seat. So a changed bot plays anew. */
export type Tick = readonly (Input | 'bot')[];

export interface ArcadePlan extends Required<Setup> {
  /** Each seat's round trip, in milliseconds. */
  readonly lags: readonly number[];
  readonly botLevel: number;
}

/** What one seat's player sees. */
export interface SeatPage {
  /** By seat. */
  readonly boards: readonly Pick<Board, 'game' | 'blend' | 'place'>[];
  readonly target: number;
  /** What its last tick gave. */
  readonly happenings: FrameOutput;
  /** The first tick at which a board differed from the server's. */
  readonly divergedAt?: number;
}

export interface ArcadeSimulation extends DevSimulation<Tick> {
  page(seat: number): SeatPage;
}

const NOTHING: FrameOutput = { events: [], effects: [], flashes: [] };

/** Turns a seat's part of a tick into input. */
class Hands {
  private readonly Game: ArcadeGameClass;
  private readonly level: number;
  private bot: { game: ArcadeGame; next?: () => Input } | undefined;

  constructor(Game: ArcadeGameClass, level: number) {
    this.Game = Game;
    this.level = level;
  }

  input(wanted: Tick[number] | undefined, game: ArcadeGame): Input {
    if (wanted !== 'bot') {
      this.bot = undefined;
      return wanted ?? 0;
    }
    // A late update replaces the game that a bot was reading.
    if (this.bot?.game !== game) this.bot = { game, next: this.Game.bot?.(game, this.level) };
    return game.over ? 0 : (this.bot.next?.() ?? 0);
  }
}

class Solo implements ArcadeSimulation {
  private readonly runner: Runner;
  private readonly hands: Hands;

  constructor(Game: ArcadeGameClass, plan: ArcadePlan) {
    this.runner = new Runner(Game, plan);
    this.hands = new Hands(Game, plan.botLevel);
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
      boards: [{ game, blend: 1 }],
      target: 0,
      happenings: {
        events,
        effects: effects.map((effect) => ({ seat: 0, effect })),
        flashes: flashes.map((flash) => ({ seat: 0, flash })),
      },
    };
  }
}

/** One direction of a link. */
class Pipe<Message> {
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

interface Link {
  readonly mirror: MatchBoards;
  readonly hands: Hands;
  readonly up: Pipe<Batch>;
  readonly down: Pipe<readonly MatchUpdate[]>;
  happenings: FrameOutput;
}

class Online implements ArcadeSimulation {
  private readonly match: Match;
  private readonly links: readonly Link[];
  private readonly tickMs: number;
  private now = 0;
  private nextBeat = 0;

  constructor(Game: ArcadeGameClass, { seed, mapText, opts, lags, botLevel }: ArcadePlan) {
    const seats = lags.map((_, member) => ({ member, name: `P${member + 1}`, opts: {} }));
    const maxTicks = maxTicksOf(Game);
    const setup: MatchSetup = { game: Game.id, bundle: '', seed, mapText, opts, maxTicks, seats };
    this.tickMs = 1000 / tickRateOf(Game);
    this.match = new Match(Game, setup).begin(this.now);
    this.links = lags.map((lag, seat) => {
      const up = new Pipe<Batch>(lag / 2);
      const mirror = new MatchBoards(Game, setup, seat, new ServerClock(), (batch) =>
        up.send(batch, this.now),
      );
      return { mirror, hands: new Hands(Game, botLevel), up, down: new Pipe(lag / 2), happenings: NOTHING };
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
    return { boards: mirror.boards, target: mirror.target, happenings, divergedAt: mirror.divergence?.tick };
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

export function beginArcade(Game: ArcadeGameClass, plan: ArcadePlan): ArcadeSimulation {
  return plan.lags.length > 1 ? new Online(Game, plan) : new Solo(Game, plan);
}
