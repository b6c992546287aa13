// The two ends of a run: where its setup comes from, and what becomes of its result.

import type { Credentials, RankBy, RunRequest, Ticket, TicketRequest } from '../../api/answers.ts';
import { recall } from '../../client/memory.ts';
import { randomSeed } from '../../client/seed.ts';
import type { RunSetup, SoloRun } from '../../client/solo-run.ts';
import { toInputLog } from '../../engine/input-log.ts';
import type { Options } from '../../engine/options.ts';
import type { Text } from '../../engine/text.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { type Replay, recordedResult } from '../../kinds/arcade/replay.ts';
import type { RunResult } from '../../kinds/arcade/verify.ts';
import { Unreachable } from '../api.ts';
import { OWN_BEST } from '../daily/links.ts';
import { type Issued, TicketDesk } from '../daily/ticket-desk.ts';
import { loadGame } from '../game/catalog.tsx';
import { notePlayed } from '../hall/lists.ts';
import type { Outbox } from '../player/outbox.ts';
import type { Player } from '../player/player.ts';
import { fetchBest, keepsBest, offerBest } from './bests.ts';
import { type Choice, mapTextOf, modeOf, rankByOf } from './choice.ts';

/** How long a player waits for a ticket before they are let play without one. */
const PATIENCE_MS = 4000;

export interface Rival {
  /** The rules that its run was played on. */
  readonly Game: ArcadeGameClass;
  readonly replay: Replay;
  readonly isOwnBest: boolean;
}

/** A run that is about to begin. */
export interface Plan {
  /** The rules to play on. */
  readonly Game: ArcadeGameClass;
  readonly choice: Choice;
  readonly setup: RunSetup;
  readonly ticket?: Ticket;
  /** Whose ticket it is. */
  readonly holder?: Credentials;
  readonly ghost?: Rival;
  /** Why there is no ticket, though one was asked for. */
  readonly noTicket?: unknown;
}

/** What the game-over card shows. */
export interface Outcome extends RunResult {
  readonly plan: Plan;
  readonly rankBy: RankBy;
  readonly stats: readonly { readonly label: Text; readonly value: number }[];
  readonly shareText: string | undefined;
  /** As far as the browser knew when the run ended. */
  readonly isNewBest: boolean;
}

/** What a player has asked to play. */
export interface Order {
  readonly Game: ArcadeGameClass;
  readonly choice: Choice;
  readonly playerOptions: Options;
}

function requestFor({ Game, choice, playerOptions }: Order): TicketRequest | undefined {
  const { board, day, ghost } = choice;
  const opts = { ...playerOptions, ...recall(Game.id) };
  return board && { game: Game.id, board, mode: modeOf(Game, choice)?.id, opts, day, ghost };
}

/** Whether merely asking for a ticket may use up one of the day's tries. */
function costsATry({ Game, choice }: Order): boolean {
  return Game.dailyTries !== undefined && (choice.board === 'daily' || Boolean(choice.ghost));
}

function practice({ Game, choice, playerOptions }: Order): Plan {
  const opts = { ...playerOptions, ...modeOf(Game, choice)?.opts, ...recall(Game.id) };
  return { Game, choice, setup: { seed: randomSeed(), mapText: mapTextOf(Game, choice), opts } };
}

async function planFrom({ ticket, holder, today }: Issued, choice: Choice): Promise<Plan> {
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

/** One sitting at a game: it gets each run its ticket, and hands in each result. */
export class Runs {
  private readonly desk: TicketDesk;
  private readonly player: Player;
  private readonly outbox: Outbox;

  constructor(player: Player, outbox: Outbox) {
    this.desk = new TicketDesk(player);
    this.player = player;
    this.outbox = outbox;
  }

  /** Never fails: without a ticket, the run is practice. Nothing is used up until `begin`. */
  async prepare(order: Order): Promise<Plan> {
    const request = requestFor(order);
    if (!request) return practice(order);
    const planning = this.desk.next(request).then((issued) => planFrom(issued, order.choice));
    try {
      // Giving up on a ticket that is only slow would throw a try away.
      return await (costsATry(order) ? planning : within(PATIENCE_MS, planning));
    } catch (error) {
      return { ...practice(order), noTicket: error };
    }
  }

  begin({ Game, choice, ticket }: Plan): void {
    void fetchBest(this.player, Game, choice);
    notePlayed(Game.id);
    if (ticket) this.desk.drop();
  }

  /** Fetches the next run's ticket ahead, unless one that fits is at hand. */
  lookAhead(order: Order): void {
    const request = requestFor(order);
    if (request && !costsATry(order)) void this.desk.next(request);
  }

  finish(order: Order, plan: Plan, { runner, log }: SoloRun): Outcome {
    const { Game, choice, ticket, holder } = plan;
    const result = recordedResult(runner);
    if (ticket && holder)
      void this.handIn(order, ticket, holder, { ...toInputLog(log), score: result.score });
    const owner = (holder ?? this.player.current)?.id;
    const isNewBest =
      keepsBest(choice) && offerBest(owner, Game, choice, { ...result, ranked: Boolean(ticket) });
    return {
      ...result,
      plan,
      rankBy: rankByOf(Game, ticket ?? choice),
      stats: runner.game.stats?.() ?? [],
      shareText: runner.game.shareText?.(),
      isNewBest,
    };
  }

  private async handIn(
    order: Order,
    { game, ticket }: Ticket,
    { token }: Credentials,
    run: Omit<RunRequest, 'ticket'>,
  ): Promise<void> {
    await this.outbox.post({ game, run: { ticket, ...run }, token });
    const delivery = this.outbox.deliveries.get(ticket);
    const isBest = delivery?.status === 'verified' && delivery.receipt.best;
    if (!isBest || order.choice.ghost !== OWN_BEST || costsATry(order)) return;
    // The ticket at hand has the ghost that was just beaten.
    this.desk.drop();
    this.lookAhead(order);
  }
}
