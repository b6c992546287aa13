// Issues tickets: decides what a run starts from, and whether it will be ranked.
import { randomInt } from 'node:crypto';
import type { Practice, Ticket } from '../../api/answers.ts';
import type { TicketRequest } from '../../api/requests.ts';
import { type Options, optionsInScope, optionsProblem, resolveOptions } from '../../engine/options.ts';
import { isTooDeep } from '../../engine/replay-file.ts';
import { type ArcadeGameClass, tickRateOf } from '../../kinds/arcade/contract.ts';
import { LIMITS } from '../../room/limits.ts';
import { Refusal } from '../../room/refusal.ts';
import type { StoredRun } from '../store/runs.ts';
import type { TicketTerms } from '../store/tickets.ts';
import { watchRun } from './replays.ts';
import { modeOf, type Scores } from './scores.ts';
import { featuredOptions, personalOptions, tickLimitOf } from './setup.ts';

/** Well within what a replay file may have, of which memory becomes a part. */
const MAX_MEMORY_DEPTH = 32;

/** What a run starts from, before the options of its mode and its player. */
interface Start {
  readonly Game: ArcadeGameClass;
  readonly bundle: string;
  readonly revision: number;
  readonly mode?: string;
  /** Empty on the all-time board. */
  readonly day: string;
  readonly seed: number;
  readonly mapText: string;
  readonly opts: Options;
  readonly music?: string;
  readonly practice?: Practice;
}

function checkOwnOptions(Game: ArcadeGameClass, opts: Options): void {
  const { memory, ...chosen } = opts;
  if (isTooDeep(opts, MAX_MEMORY_DEPTH) || Buffer.byteLength(JSON.stringify(opts)) > LIMITS.messageBytes) {
    throw new Refusal(
      'too-large',
      `Options and memory can have at most ${LIMITS.messageBytes} bytes, nested ${MAX_MEMORY_DEPTH} deep.`,
    );
  }
  const problem = optionsProblem(optionsInScope(Game.options, 'player'), chosen);
  if (problem) throw new Refusal('bad-option', problem);
}

async function freshStart(scores: Scores, request: TicketRequest): Promise<Start> {
  const Game = scores.arcadeGame(request.game);
  const { bundle } = scores.catalog.get(Game.id).info;
  const mode = modeOf(Game, request.mode).id;
  const { revision } = scores.rulesOf(Game.id);
  const plain = { Game, bundle, revision, mode, mapText: '', opts: {} };
  if (request.board === 'open') return { ...plain, day: '', seed: randomInt(2 ** 32) };
  const day = scores.dayAsked(request.day);
  const past = day < scores.today();
  const programme = await (past ? scores.days.programme(day) : scores.days.fix(day));
  const { mapText = '', music } = programme;
  const featured = programme.game === Game.id && { mapText, music, opts: featuredOptions(Game, programme) };
  const seed = scores.days.seed(day, Game.id);
  return { ...plain, ...featured, day, seed, practice: past ? 'past-day' : undefined };
}

async function ghostAsked(
  scores: Scores,
  player: string,
  request: TicketRequest,
): Promise<StoredRun | undefined> {
  const { game, board, ghost } = request;
  if (ghost === undefined) return undefined;
  const Game = scores.arcadeGame(game);
  if (ghost === 'best') {
    const day = board === 'daily' ? scores.dayAsked(request.day) : '';
    const name = { ...scores.rulesOf(game), mode: modeOf(Game, request.mode).id, day };
    const best = await scores.store.boards.entryOf(name, player);
    return best && scores.store.runs.byId(best.runId);
  }
  const run = await watchRun(scores, ghost, player);
  if (run.summary.game === game) return run;
  throw new Refusal('bad-request', `That ghost is of the game "${run.summary.game}", not "${game}".`);
}

/** Only today's challenge can be raced for a rank: on any other seed, the ghost shows what is meant to be unseen. */
async function ghostStart(scores: Scores, { replay, day, summary }: StoredRun): Promise<Start> {
  const { game, version, seed, mapText, mode } = replay;
  const present = scores.catalog.get(game).info;
  const { revision = 0 } = summary;
  const sameRules = present.version === version && scores.rulesOf(game).revision === revision;
  if (sameRules && day === scores.today()) {
    const start = await freshStart(scores, { game, board: 'daily', mode, day });
    return start.Game.dailyTries === undefined ? start : { ...start, practice: 'ghost' };
  }
  const bundle = sameRules ? present.bundle : replay.bundle;
  const Game = (await scores.catalog.byBundle(bundle))?.Game;
  if (!Game) throw new Refusal('not-found', "This arcade no longer has that ghost's rules.");
  const personal = personalOptions(Game);
  const opts = Object.fromEntries(Object.entries(replay.opts).filter(([name]) => !personal.includes(name)));
  const practice = day !== '' && day < scores.today() ? 'past-day' : 'ghost';
  return { Game, bundle, revision, mode, day, seed, mapText, opts, practice };
}

function termsOf(start: Start, { memory, ...chosen }: Options): TicketTerms {
  const { Game, bundle, revision, day, seed, mapText, practice } = start;
  const mode = modeOf(Game, start.mode);
  // Memory is stored with the run for good, and a game that remembers nothing has no use for it.
  const own = Game.prototype.remember && memory !== undefined ? { ...chosen, memory } : chosen;
  return {
    game: Game.id,
    version: Game.version ?? 1,
    revision,
    mode: mode.id,
    day,
    bundle,
    seed,
    mapText,
    opts: resolveOptions(Game.options, { ...own, ...start.opts, ...mode.opts }),
    tickRate: tickRateOf(Game),
    maxTicks: tickLimitOf(Game),
    rankBy: mode.rank,
    practice,
  };
}

/** Any sight of today's seed uses a try, even as practice. */
async function useTry(
  scores: Scores,
  player: string,
  terms: TicketTerms,
  tries: number,
): Promise<Partial<Ticket>> {
  if (terms.day === '' || terms.practice === 'past-day') return {};
  const used = await scores.store.tickets.useTry(player, terms);
  return { triesLeft: Math.max(0, tries - used), practice: used > tries ? 'tries' : terms.practice };
}

export async function issueTicket(scores: Scores, player: string, request: TicketRequest): Promise<Ticket> {
  scores.catalog.shown(request.game);
  const ghost = await ghostAsked(scores, player, request);
  const start = await (ghost ? ghostStart(scores, ghost) : freshStart(scores, request));
  checkOwnOptions(start.Game, request.opts ?? {});
  const terms = termsOf(start, request.opts ?? {});
  const { dailyTries } = start.Game;
  const { practice = terms.practice, triesLeft } =
    dailyTries === undefined ? {} : await useTry(scores, player, terms, dailyTries);
  const { seed, mapText, opts, game, version, bundle, maxTicks } = terms;
  return {
    ticket: await scores.store.tickets.issue(player, { ...terms, practice }, scores.now()),
    seed,
    mapText,
    opts,
    game,
    version,
    bundle,
    maxTicks,
    board: terms.day ? 'daily' : 'open',
    day: terms.day || undefined,
    mode: terms.mode || undefined,
    music: start.music,
    practice,
    triesLeft,
    ghost: ghost && { runId: ghost.summary.id, replay: ghost.replay },
  };
}
