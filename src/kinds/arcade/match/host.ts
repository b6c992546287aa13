import { unpackInputs } from '../../../engine/packed-inputs.ts';
import type { MatchPlan, RoomGame, Round } from '../../../room/kind.ts';
import { LIMITS } from '../../../room/limits.ts';
import type { Outbox } from '../../../room/outbox.ts';
import type { Command, MatchSetup, MatchUpdate, Standing } from '../../../room/protocol.ts';
import { Refusal } from '../../../room/refusal.ts';
import { decodeServerMessage } from '../../../room/wire.ts';
import { type ArcadeGame, type ArcadeGameClass, tickRateOf } from '../contract.ts';
import { type Replay, recordedResult } from '../replay.ts';
import { Match } from './match.ts';
import { matchReplay } from './match-replay.ts';

/** Makes any arcade game something that a room can play: a race, or a battle if it writes letters. */
export function arcadePlayable(Game: ArcadeGameClass, bundle: string): RoomGame {
  const { id, title, hint, family, version = 1, options } = Game;
  return {
    info: {
      id,
      kind: 'arcade',
      title,
      hint,
      family,
      version,
      bundle,
      hasBot: !!Game.bot,
      seats: [1, LIMITS.seats],
    },
    options,
    open: (plan, outbox) => new ArcadeRound(Game, plan, outbox),
  };
}

function setupOf(
  Game: ArcadeGameClass,
  { round, game, bundle, secret, minutes, opts, seats }: MatchPlan,
): MatchSetup {
  const seed = Number.parseInt(secret.slice(0, 8), 16);
  const limit = Game.hasOwnClock?.(seats.length) ? LIMITS.minutes : minutes;
  return { round, game, bundle, seed, mapText: '', opts, maxTicks: limit * 60 * tickRateOf(Game), seats };
}

function newsIn(entry: Uint8Array): readonly MatchUpdate[] {
  const notice = decodeServerMessage(entry);
  return notice.type === 'news' ? notice.news : [];
}

function statsOf(game: ArcadeGame): Standing['stats'] {
  try {
    return game.stats?.() ?? [];
  } catch {
    // A game that has thrown may be in no state to answer, and the places matter more.
    return [];
  }
}

/** Runs a `Match` in a room. The bytes that tell its news are also its journal. */
class ArcadeRound implements Round {
  plan: MatchPlan;

  private readonly version: number;
  private readonly match: Match;
  private readonly outbox: Outbox;
  /** Members who have been told the match afresh at their own request, which each may be once. */
  private readonly retold = new Set<number>();
  /** Members who have reported a divergence. Once each is enough, and more would let a page fill the log. */
  private readonly reported = new Set<number>();

  constructor(Game: ArcadeGameClass, plan: MatchPlan, outbox: Outbox) {
    this.plan = plan;
    this.version = Game.version ?? 1;
    this.outbox = outbox;
    this.match = new Match(Game, setupOf(Game, plan));
  }

  recall(entry: Uint8Array): void {
    for (const news of newsIn(entry)) this.match.recall(news);
  }

  begin(now: number): void {
    this.match.begin(now);
    this.outbox.tell('all', { type: 'match', setup: this.match.setup });
    this.publish();
  }

  waitsFor(): boolean {
    return false;
  }

  standings(): Standing[] | undefined {
    if (!this.match.finished) return undefined;
    return this.match.seats.map(({ number: seat, place = 0, score, tick, ending = 'over', runner }) => {
      const { member, name } = this.plan.seats[seat];
      return { seat, member, name, place, score, ticks: tick, ending, stats: statsOf(runner.game) };
    });
  }

  replay(): Replay {
    const { game, bundle, seed, mapText, opts } = this.match.setup;
    const mail = this.match.mail();
    const seats = this.match.seats.map(({ number, place, ending, runner }) => {
      const { name, bot, opts: own } = this.plan.seats[number];
      return { name, result: recordedResult(runner), opts: own, mail: mail[number], bot, place, ending };
    });
    const logs = this.match.seats.map((seat) => seat.history());
    return matchReplay({ game, version: this.version, bundle, seed, mapText, opts }, seats, logs);
  }

  advance(now: number): void {
    const known = this.match.forcedStalls;
    this.match.advance(now);
    for (let stall = known; stall < this.match.forcedStalls; stall++) {
      this.outbox.reports.push({ kind: 'stalled', details: {} });
    }
    this.publish();
  }

  think(): boolean {
    return this.match.think();
  }

  greet(member: number, seat: number | null, now: number): void {
    if (seat !== null) this.match.reclaim(seat, now);
    this.publish(member);
    this.outbox.tell(member, { type: 'match', setup: { ...this.match.setup, seats: this.plan.seats } });
    this.outbox.tell(member, { type: 'news', news: this.match.history() });
  }

  command(member: number, seat: number | null, command: Command, now: number): void {
    if (command.type === 'inputs' && seat !== null) {
      this.match.receive(seat, command, now);
    } else if (command.type === 'diverged') {
      this.takeDivergence(member, seat, command, now);
    } else if (command.type === 'skip') {
      if (
        this.match.seats.some(({ ending, number }) => !ending && this.plan.seats[number].bot === undefined)
      ) {
        throw new Refusal('not-now', 'A match can be cut short only when bots alone are still playing.');
      }
      this.match.stop(now);
      this.publish();
    } else {
      throw new Refusal('not-now', `You cannot send "${command.type}" in this match.`);
    }
  }

  forfeit(seat: number): void {
    this.match.forfeit(seat);
    this.publish();
  }

  private takeDivergence(
    member: number,
    seat: number | null,
    { again, ...board }: Extract<Command, { type: 'diverged' }>,
    now: number,
  ): void {
    if (again) {
      if (this.reported.has(member)) return;
      this.reported.add(member);
      const { game, bundle } = this.plan;
      this.outbox.reports.push({
        kind: 'diverged',
        details: { game, bundle, seat: board.seat, tick: board.tick },
      });
    } else if (!this.retold.has(member)) {
      this.retold.add(member);
      this.greet(member, seat, now);
    }
  }

  /** Tells and journals the match's news. A member who is about to get its whole history is left out. */
  private publish(except?: number): void {
    const { match, outbox } = this;
    for (const { seat, error } of match.faults.splice(0)) {
      const replay = {
        setup: match.setup,
        inputs: unpackInputs(match.seats[seat].history()),
        mail: match.mail()[seat],
      };
      outbox.reports.push({ kind: 'rules-threw', details: { err: error, seat, replay } });
    }
    const news = match.takeUpdates();
    if (news.length === 0) return;
    const audience = [...outbox.audience].filter((member) => member !== except);
    outbox.journal.push(outbox.tell(audience, { type: 'news', news }));
    if (news.some(({ kind }) => kind === 'place')) outbox.durable = true;
  }
}
