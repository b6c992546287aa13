// Takes a run. Nothing that the page says of it is believed: only its inputs are used.
import { createHash } from 'node:crypto';
import type { RunReceipt } from '../../api/answers.ts';
import type { RunRequest } from '../../api/requests.ts';
import { ticksIn } from '../../engine/input-log.ts';
import { REPLAY_FORMAT } from '../../engine/replay-file.ts';
import type { Replay, ReplaySeat } from '../../kinds/arcade/replay.ts';
import { Refusal } from '../../room/refusal.ts';
import { isId } from '../store/ids.ts';
import type { HeldTicket, TicketTerms } from '../store/tickets.ts';
import { DAY_MS } from './calendar.ts';
import { revisionOfRun } from './revisions.ts';
import { type Scores, TICKET_DAYS } from './scores.ts';

/** A page's clock may run a little fast, and two servers' clocks may differ a little. */
const CLOCK_DRIFT = 1.01;
const CLOCK_SLACK_MS = 100;

function noSuchTicket(): Refusal {
  return new Refusal(
    'no-such-ticket',
    `You hold no such ticket. A ticket is for one player, and lasts ${TICKET_DAYS} days.`,
  );
}

function digestOf({ masks, axes = [] }: RunRequest): string {
  return createHash('sha256')
    .update(JSON.stringify([masks, axes]))
    .digest('base64url');
}

function checkClaim({ score: claimed }: RunRequest, score: number): void {
  if (claimed !== undefined && claimed !== score) {
    throw new Refusal('wrong-score', `These inputs score ${score}, not ${claimed}.`);
  }
}

/** The answer for a ticket that the player no longer holds: the first answer again, if this is the same run. */
async function answerAgain(scores: Scores, player: string, request: RunRequest): Promise<RunReceipt> {
  const spent = await scores.store.runs.spentOn(request.ticket, player);
  if (!spent) throw noSuchTicket();
  if (spent.digest !== digestOf(request)) {
    throw new Refusal('ticket-spent', 'This ticket has been spent on another run. Ask for a new one.');
  }
  checkClaim(request, spent.receipt.score);
  return spent.receipt;
}

/** Plays as much of a log as there has been time for, and refuses it unless that reaches the run's end. */
async function playThrough(
  scores: Scores,
  ticket: HeldTicket,
  { masks, axes }: RunRequest,
): Promise<ReplaySeat> {
  const { game, bundle, seed, mapText, opts, tickRate, maxTicks } = ticket.terms;
  const claimed = ticksIn(masks);
  if (claimed > maxTicks) {
    throw new Refusal(
      'run-too-long',
      `A run of this game has at most ${maxTicks} ticks, and this claims ${claimed}.`,
    );
  }
  const elapsedMs = Math.max(0, scores.now() - ticket.issuedAt);
  if (elapsedMs > TICKET_DAYS * DAY_MS) throw noSuchTicket();
  const ticks = Math.min(claimed, Math.floor(((elapsedMs * CLOCK_DRIFT + CLOCK_SLACK_MS) * tickRate) / 1000));
  const source = await scores.catalog.source(bundle);
  if (source === undefined) throw new Error(`The store has lost the bundle ${bundle}.`);
  const job = { source, setup: { seed, mapText, opts }, log: { masks, axes }, ticks };
  const seat = await scores.verifier.play(job, ticket.player, { game, bundle });
  if (seat.result.over || seat.result.ticks === maxTicks) return seat;
  if (ticks === claimed)
    throw new Refusal('run-unfinished', `The game is not over after these ${claimed} ticks.`);
  const [playing, held] = [claimed / tickRate, elapsedMs / 1000].map((seconds) => seconds.toFixed(1));
  throw new Refusal(
    'run-too-fast',
    `This run takes ${playing} s to play, and its ticket is only ${held} s old.`,
  );
}

function replayOf(terms: TicketTerms, seat: ReplaySeat, playedAt: number): Replay {
  const { game, version, bundle, seed, mapText, opts } = terms;
  const labels = { mode: terms.mode || undefined, day: terms.day || undefined, playedAt };
  return { format: REPLAY_FORMAT, game, version, bundle, seed, mapText, opts, ...labels, seats: [seat] };
}

/** The ticket's own limit counts too, so that raising a game's cannot open a day again. */
function isLate(scores: Scores, terms: TicketTerms): boolean {
  const { day, game, practice } = terms;
  return day !== '' && !practice && (day < scores.firstOpenDay(game) || day < scores.firstOpenDayFor(terms));
}

/** Answers only once the run is committed. A refusal changes nothing, and leaves the ticket unspent. */
export async function takeRun(scores: Scores, player: string, request: RunRequest): Promise<RunReceipt> {
  if (!isId(request.ticket)) throw noSuchTicket();
  const ticket = await scores.store.tickets.held(request.ticket, player);
  if (!ticket) return answerAgain(scores, player, request);
  // Before the wait for a verifier, which is not the player's doing.
  const late = isLate(scores, ticket.terms);
  const seat = await playThrough(scores, ticket, request);
  checkClaim(request, seat.result.score);
  const now = scores.now();
  const { terms } = ticket;
  const replay = replayOf(terms, seat, now);
  const revision = terms.practice ? terms.revision : await revisionOfRun(scores, terms, replay);
  const run = {
    ticket: { ...ticket, terms: { ...terms, revision } },
    digest: digestOf(request),
    replay,
    late,
  };
  return (await scores.store.runs.record(run, scores.today(), now)) ?? answerAgain(scores, player, request);
}
