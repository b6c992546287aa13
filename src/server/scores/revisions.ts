// Notices when a game's rules have changed though its `version` has not, and gives the new rules boards of their own.
// Two bundles have the same rules when the runs on the boards end alike on both, so drawing and sound never count.
import type { Logger } from 'pino';
import type { RankBy } from '../../api/answers.ts';
import { optionProblem } from '../../engine/options.ts';
import { type ArcadeGameClass, type Setup, tickRateOf } from '../../kinds/arcade/contract.ts';
import type { Replay } from '../../kinds/arcade/replay.ts';
import type { LoadedGame } from '../game-files.ts';
import type { Revision } from '../store/revisions.ts';
import type { RulesName } from '../store/score-tables.ts';
import type { TicketTerms } from '../store/tickets.ts';
import type { Scores } from './scores.ts';
import { featuredOptions, personalOptions, tickLimitOf } from './setup.ts';

/** How much may be replayed. */
interface Budget {
  readonly runs: number;
  readonly ticks: number;
}

/** For all games together, since a start waits for it, and an upgrade can give every game a new bundle. */
const BUDGET: Budget = { runs: 1000, ticks: 1_000_000 };

/** The options that a ticket of these rules would give the same player, on the same board. */
async function optionsOn(
  scores: Scores,
  Game: ArcadeGameClass,
  { opts, day, mode }: Replay,
): Promise<Setup['opts']> {
  const personal = personalOptions(Game);
  const own = Object.entries(opts).filter(([name, value]) => {
    const option = Game.options?.[name];
    return personal.includes(name) && !(option && optionProblem(name, option, value));
  });
  const featured = day && featuredOptions(Game, await scores.days.programme(day));
  const ofMode = Game.modes?.find(({ id }) => id === (mode ?? ''))?.opts;
  return { ...Object.fromEntries(own), ...featured, ...ofMode };
}

/** Whether a run's inputs give its result on a bundle, and end there. */
async function endsAlike(
  scores: Scores,
  { source, Game }: LoadedGame,
  replay: Replay,
  opts: Setup['opts'],
): Promise<boolean> {
  if (!Game) return false;
  const [{ masks, axes, result }] = replay.seats;
  const limit = tickLimitOf(Game);
  const setup = { seed: replay.seed, mapText: replay.mapText, opts };
  const outcome = await scores.verifier.run({
    source,
    setup,
    log: { masks, axes },
    ticks: Math.min(result.ticks, limit),
  });
  if (!('seat' in outcome)) return false;
  const { score, ticks, won, over } = outcome.seat.result;
  return (
    score === result.score && ticks === result.ticks && !won === !result.won && (over || ticks === limit)
  );
}

/** Whether a run shows that a bundle has other rules than its own had. */
async function differsOn(scores: Scores, game: LoadedGame, replay: Replay, rankBy: RankBy): Promise<boolean> {
  const { Game, info } = game;
  if (!Game || replay.bundle === info.bundle) return false;
  const mode = Game.modes?.find(({ id }) => id === (replay.mode ?? ''));
  // No ticket leads to the board of a mode that is gone.
  if (!mode && (replay.mode || Game.modes?.length)) return false;
  const own = await scores.catalog.byBundle(replay.bundle);
  if ((mode?.rank ?? 'score') !== rankBy) return true;
  if (own?.Game && tickRateOf(own.Game) !== tickRateOf(Game)) return true;
  if (await endsAlike(scores, game, replay, await optionsOn(scores, Game, replay))) return false;
  // A run that not even its own rules repeat shows nothing.
  return !own || endsAlike(scores, own, replay, replay.opts);
}

async function compare(
  scores: Scores,
  game: LoadedGame,
  rules: RulesName,
  budget: Budget,
): Promise<'same' | 'different' | 'unplayed'> {
  let [runs, ticks] = [0, 0];
  for await (const { id, rankBy } of scores.store.revisions.rankedRuns(rules)) {
    const run = await scores.store.runs.byId(id);
    if (!run) continue;
    if (await differsOn(scores, game, run.replay, rankBy)) return 'different';
    ticks += run.summary.ticks;
    if (++runs >= budget.runs || ticks >= budget.ticks) break;
  }
  return runs > 0 ? 'same' : 'unplayed';
}

/** The revision that a bundle can go on with. One with runs comes first, so that undoing a change brings them back. */
async function matching(
  scores: Scores,
  game: LoadedGame,
  known: readonly Revision[],
  budget: Budget,
): Promise<Revision | undefined> {
  const served = known.find(({ bundle, turn }) => bundle === game.info.bundle && turn > 0);
  if (served) return served;
  let unplayed: Revision | undefined;
  for (const revision of known) {
    const verdict = await compare(scores, game, revision, budget);
    if (verdict === 'same') return revision;
    if (verdict === 'unplayed') unplayed ??= revision;
  }
  return unplayed;
}

function nextNumber(known: readonly Revision[]): number {
  return Math.max(-1, ...known.map(({ revision }) => revision)) + 1;
}

/** Finds or begins the revision of a game that is about to be served. */
async function settleRevision(
  scores: Scores,
  loaded: LoadedGame,
  budget: Budget,
  log: Logger,
): Promise<number> {
  const { revisions } = scores.store;
  const { id: game, version, bundle } = loaded.info;
  const known = await revisions.of({ game, version });
  const last = known.at(0);
  if (last?.bundle === bundle && last.turn > 0) return last.revision;
  const found = await matching(scores, loaded, known, budget);
  const revision = found?.revision ?? nextNumber(known);
  const settled = { game, version, revision, bundle, turn: (last?.turn ?? 0) + 1 };
  if (found) await revisions.update(settled);
  // Another process that is starting may have taken the number.
  else if (!(await revisions.add(settled))) return settleRevision(scores, loaded, budget, log);
  if (last && last.revision !== revision) {
    const boards = found ? 'earlier boards again' : 'new boards';
    log.warn(
      `The rules of "${game}" have changed, though it is still version ${version}. It has ${boards}: revision ${revision}.`,
    );
  }
  return revision;
}

/** The revision of each arcade game. A hidden one's too, since an admin may show it at any moment. */
export async function settleRevisions(scores: Scores, log: Logger): Promise<Map<string, number>> {
  const games = scores.catalog.allowed.map(({ info }) => info).filter(({ can }) => can.includes('boards'));
  let changed = 0;
  for (const { id, version, bundle } of games) {
    const last = (await scores.store.revisions.of({ game: id, version })).at(0);
    if (last && last.bundle !== bundle) changed++;
  }
  const shares = Math.max(1, changed);
  const budget = { runs: BUDGET.runs / shares, ticks: BUDGET.ticks / shares };
  const settled = new Map<string, number>();
  for (const { id } of games)
    settled.set(id, await settleRevision(scores, scores.catalog.get(id), budget, log));
  return settled;
}

/**
 * The revision whose board a run goes on. That is its ticket's, unless the boards have since passed to a bundle on
 * which this run ends otherwise. Then it is the first to show the change, and stays with its own rules.
 */
export async function revisionOfRun(scores: Scores, terms: TicketTerms, replay: Replay): Promise<number> {
  const { game, version, revision, bundle, rankBy } = terms;
  const known = await scores.store.revisions.of(terms);
  const latest = known.find((other) => other.revision === revision)?.bundle;
  const loaded = latest && latest !== bundle ? await scores.catalog.byBundle(latest) : undefined;
  if (!loaded || !(await differsOn(scores, loaded, replay, rankBy))) return revision;
  const own = known.find((other) => other.bundle === bundle);
  if (own) return own.revision;
  const apart = { game, version, revision: nextNumber(known), bundle, turn: 0 };
  return (await scores.store.revisions.add(apart)) ? apart.revision : revisionOfRun(scores, terms, replay);
}
