// The two ends of a run: where its setup comes from, and what becomes of its result.

import type { Credentials, RankBy, Ticket } from '../../api/answers.ts';
import type { RunRequest, TicketRequest } from '../../api/requests.ts';
import { recall } from '../../client/memory.ts';
import { randomSeed } from '../../client/seed.ts';
import type { RunSetup, SoloRun } from '../../client/solo-run.ts';
import { toInputLog } from '../../engine/input-log.ts';
import type { Options } from '../../engine/options.ts';
import type { Text } from '../../engine/text.ts';
import type { Chart } from '../../kinds/arcade/chart.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { type Replay, recordedResult } from '../../kinds/arcade/replay.ts';
import type { RunResult } from '../../kinds/arcade/verify.ts';
import type { MedalTargets } from '../../room/protocol.ts';
import { Unreachable } from '../api.ts';
import { OWN_BEST } from '../daily/links.ts';
import { type IssuedTicket, TicketPrefetcher } from '../daily/ticket-prefetcher.ts';
import { loadGame } from '../game/catalog.tsx';
import { notePlayed } from '../hall/lists.ts';
import { offerForMedal } from '../medals/won.ts';
import type { RunOutbox } from '../player/outbox.ts';
import type { LocalPlayer } from '../player/player.ts';
import { fetchBest, keepsBest, offerBest } from './bests.ts';
import { mapTextOf, medalTargetsOf, modeOf, type PlayChoice, practiceOf, rankByOf } from './choice.ts';

/** How long a player waits for a ticket before they are let play without one. */
const PATIENCE_MS = 4000;

export interface RunRival {
  /** The rules that its run was played on. */
  readonly Game: ArcadeGameClass;
  readonly replay: Replay;
  readonly isOwnBest: boolean;
}

/** A run that is about to begin. */
export interface RunPlan {
  /** The rules to play on. */
  readonly Game: ArcadeGameClass;
  readonly choice: PlayChoice;
  readonly setup: RunSetup;
  readonly ticket?: Ticket;
  /** Whose ticket it is. */
  readonly holder?: Credentials;
  readonly ghost?: RunRival;
  /** Why there is no ticket, though one was asked for. */
  readonly noTicket?: unknown;
}

/** What the game-over card shows. */
export interface RunOutcome extends RunResult {
  readonly plan: RunPlan;
  readonly rankBy: RankBy;
  readonly stats: readonly { readonly label: Text; readonly value: number }[];
  readonly chart: Chart;
  readonly shareText: string | undefined;
  /** As far as the browser knew when the run ended. */
  readonly isNewBest: boolean;
  readonly isNewMedal: boolean;
  readonly medals?: MedalTargets;
}

/** Such a run has a place on its board, but nothing to be proud of. */
export function isScoreless({ rankBy, score }: Pick<RunOutcome, 'rankBy' | 'score'>): boolean {
  return rankBy === 'score' && score === 0;
}

/** What a player has asked to play. */
export interface RunOrder {
  readonly Game: ArcadeGameClass;
  readonly choice: PlayChoice;
  readonly playerOptions: Options;
}

function requestFor({ Game, choice, playerOptions }: RunOrder): TicketRequest | undefined {
  const { board, day, ghost } = choice;
  const opts = { ...playerOptions, ...recall(Game.id) };
  return board && { game: Game.id, board, mode: modeOf(Game, choice)?.id, opts, day, ghost };
}

/** Whether merely asking for a ticket may use up one of the day's tries. */
function costsATry({ Game, choice }: RunOrder): boolean {
  return Game.dailyTries !== undefined && (choice.board === 'daily' || Boolean(choice.ghost));
}

function practice({ Game, choice, playerOptions }: RunOrder): RunPlan {
  const opts = {
    ...playerOptions,
    ...(practiceOf(Game, choice) ?? modeOf(Game, choice))?.opts,
    ...recall(Game.id),
  };
  return { Game, choice, setup: { seed: randomSeed(), mapText: mapTextOf(Game, choice), opts } };
}

async function planFrom({ ticket, holder, today }: IssuedTicket, choice: PlayChoice): Promise<RunPlan> {
  const { seed, mapText, opts, maxTicks } = ticket;
  const replay = ticket.ghost?.replay;
  const music = { track: ticket.music, seed: today?.musicSeed ?? seed };
  const Game = await loadGame(ticket.bundle);
  // The run is worth playing even if its ghost's rules cannot be had.
  const Ghostly = replay && (await loadGame(replay.bundle).catch(() => undefined));
  const ghost = Ghostly && { Game: Ghostly, replay, isOwnBest: choice.ghost === OWN_BEST };
  return { Game, choice, setup: { seed, mapText, opts, maxTicks, music }, ticket, holder, ghost };
}

function within<Value>(ms: number, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Unreachable('No ticket came in time.')), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** One visit to a game: it gets each run its ticket, and hands in each result. */
export class Runs {
  private readonly prefetcher: TicketPrefetcher;
  private readonly player: LocalPlayer;
  private readonly outbox: RunOutbox;

  constructor(player: LocalPlayer, outbox: RunOutbox) {
    this.prefetcher = new TicketPrefetcher(player);
    this.player = player;
    this.outbox = outbox;
  }

  /** Never fails: without a ticket, the run is practice. Nothing is used up until `begin`. */
  async prepare(order: RunOrder): Promise<RunPlan> {
    const request = requestFor(order);
    if (!request) return practice(order);
    const planning = this.prefetcher.next(request).then((issued) => planFrom(issued, order.choice));
    try {
      // Giving up on a ticket that is only slow would throw a try away.
      return await (costsATry(order) ? planning : within(PATIENCE_MS, planning));
    } catch (error) {
      return { ...practice(order), noTicket: error };
    }
  }

  begin({ Game, choice, ticket }: RunPlan): void {
    void fetchBest(this.player, Game, choice);
    notePlayed(Game.id);
    if (ticket) this.prefetcher.drop();
  }

  /** Fetches the next run's ticket ahead, unless one that fits is at hand. */
  lookAhead(order: RunOrder): void {
    const request = requestFor(order);
    if (request && !costsATry(order)) void this.prefetcher.next(request);
  }

  finish(order: RunOrder, plan: RunPlan, { runner, log, chart }: SoloRun): RunOutcome {
    const { Game, choice, ticket, holder } = plan;
    const result = recordedResult(runner);
    if (ticket && holder)
      void this.handIn(order, ticket, holder, { ...toInputLog(log), score: result.score });
    const owner = (holder ?? this.player.current)?.id;
    // A race takes its mode from its ghost.
    const medals = medalTargetsOf(Game, ticket ? { ...choice, mode: ticket.mode } : choice);
    // Before the best is kept, which would make the medal an old one.
    const isNewMedal = medals !== undefined && offerForMedal(owner, Game, medals, result);
    const isNewBest =
      keepsBest(Game, choice) && offerBest(owner, Game, choice, { ...result, ranked: Boolean(ticket) });
    return {
      ...result,
      plan,
      rankBy: rankByOf(Game, ticket ?? choice),
      stats: runner.game.stats?.() ?? [],
      chart,
      shareText: runner.game.shareText?.(),
      isNewBest,
      isNewMedal,
      medals,
    };
  }

  private async handIn(
    order: RunOrder,
    { game, ticket }: Ticket,
    { token }: Credentials,
    run: Omit<RunRequest, 'ticket'>,
  ): Promise<void> {
    await this.outbox.post({ game, run: { ticket, ...run }, token });
    const delivery = this.outbox.deliveries.get(ticket);
    const isBest = delivery?.status === 'verified' && delivery.receipt.best;
    if (!isBest || order.choice.ghost !== OWN_BEST || costsATry(order)) return;
    // The ticket at hand has the ghost that was just beaten.
    this.prefetcher.drop();
    this.lookAhead(order);
  }
}
