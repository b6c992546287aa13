// A world on the workbench: a real match, whose pages are joined to it by slow links.
import { tickRateOf } from '../../../../kinds/arcade/contract.ts';
import { COUNTDOWN_MS } from '../../../../kinds/realtime/match-clock.ts';
import type { WorldGame, WorldGameClass } from '../../../../kinds/world/contract.ts';
import { WorldHost } from '../../../../kinds/world/match/host.ts';
import { WorldMirror } from '../../../../kinds/world/match/mirror.ts';
import type { TickOutput } from '../../../../kinds/world/runner.ts';
import { BEAT_MS, type MatchChannel, type MatchPlan, RELAY_MS } from '../../../../room/kind.ts';
import { ServerClock } from '../../../../room/server-clock.ts';
import {
  type BenchPlan,
  type BenchSimulation,
  Hands,
  Pipe,
  type SeatPage,
  type Tick,
} from '../../realtime/dev/simulation.ts';

const MINUTES = 60;

interface Link {
  readonly hands: Hands<WorldGame>;
  readonly up: Pipe<Uint8Array>;
  readonly down: Pipe<Uint8Array>;
  readonly clock: ServerClock;
  mirror?: WorldMirror;
  happenings: TickOutput;
}

function planOf({ id: game }: WorldGameClass, { seed, opts, lags, teams }: BenchPlan): MatchPlan {
  const seats = lags.map((_, member) => {
    return { member, name: `P${member + 1}`, team: teams ? member % teams : undefined, opts: {} };
  });
  // A match takes its seed from its secret's first digits.
  const secret = (seed >>> 0).toString(16).padStart(8, '0');
  return { round: 0, game, bundle: '', secret, kindSettings: { minutes: MINUTES }, opts, seats, players: [] };
}

export class WorldSimulation implements BenchSimulation {
  private readonly Game: WorldGameClass;
  private readonly host: WorldHost;
  private readonly links: readonly Link[];
  private readonly tickMs: number;
  private now = 0;
  private nextBeat = 0;

  constructor(Game: WorldGameClass, plan: BenchPlan) {
    this.Game = Game;
    this.tickMs = 1000 / tickRateOf(Game);
    this.links = plan.lags.map((lag, seat) => {
      const clock = new ServerClock();
      clock.pong(-lag / 2, 0, lag / 2);
      const hands = new Hands((game: WorldGame) => Game.bot?.(game, seat, plan.botLevel));
      const [up, down] = [new Pipe<Uint8Array>(lag / 2), new Pipe<Uint8Array>(lag / 2)];
      return { hands, up, down, clock, happenings: { events: [], effects: [] } };
    });
    this.host = new WorldHost(Game, this.channelFor(planOf(Game, plan)));
    this.host.begin(this.now);
    // Through the countdown, until the page that is furthest ahead is about to play.
    do this.play([]);
    while (
      this.now < COUNTDOWN_MS &&
      this.links.every(({ mirror }) => (mirror?.startsIn ?? 0) > this.tickMs)
    );
  }

  get ended(): boolean {
    return this.links.every(({ mirror }) => mirror?.status.ended);
  }

  play(tick: Tick): void {
    const { host } = this;
    this.now += this.tickMs;
    for (const [seat, { up }] of this.links.entries())
      for (const bytes of up.arrived(this.now))
        if (!host.results()) host.receive(seat, seat, bytes, this.now);
    for (; this.nextBeat <= this.now; this.nextBeat += BEAT_MS) host.advance(this.now);
    for (const [seat, link] of this.links.entries()) {
      const { mirror, hands, down } = link;
      if (!mirror) continue;
      for (const bytes of down.arrived(this.now)) mirror.receive(bytes);
      link.happenings = mirror.advance(this.now, () => hands.input(tick[seat], mirror.game));
    }
  }

  page(seat: number): SeatPage {
    const { mirror, happenings } = this.links[seat];
    if (!mirror) throw new Error('The match has not been told to its pages.');
    const { game, prediction } = mirror;
    return {
      pictures: new Map([[seat, { picture: mirror, blend: mirror.blend }]]),
      state: game,
      score: game.scores[seat],
      over: game.over,
      place: mirror.status.ended ? this.host.results()?.[seat].place : undefined,
      happenings: {
        events: [...happenings.events],
        effects: happenings.effects.map((effect) => ({ seat, effect })),
        flashes: [],
      },
      divergedAt: prediction.divergedAt,
    };
  }

  private channelFor(plan: MatchPlan): MatchChannel {
    const { Game, links } = this;
    const ignore = (): void => {};
    return {
      plan,
      audience: new Set(links.keys()),
      // A page that has diverged is left so, for the maker to see.
      tellAfresh: (members, bytes) => {
        for (const you of members) {
          const { clock, up } = links[you];
          const send = (sent: Uint8Array): void => up.send(sent, this.now);
          links[you].mirror ??= new WorldMirror(Game, bytes, { you, clock, send, changed: ignore });
        }
      },
      tell: (members, bytes) => {
        for (const member of members) links[member].down.send(bytes, this.now);
      },
      journal: ignore,
      storeFirst: ignore,
      delegate: () => ({}),
      isHost: () => false,
      refuses: () => false,
      relayMs: () => RELAY_MS[0],
      report({ kind, details }): void {
        if (kind === 'rules-threw') throw Object(details).err;
      },
    };
  }
}
