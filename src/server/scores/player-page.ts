// What is shown of a player's play: all of it to them, and some to anyone.
import type { PersonalBest, PlayerPage, Progress, RankBy, RunSummary, Streak } from '../../api/answers.ts';
import type { Profile } from '../../api/ratings.ts';
import type { StoredPlayer } from '../store/players.ts';
import { streakOf } from './calendar.ts';
import { modeOf, type Scores } from './scores.ts';

const RECENT = 20;
const PROGRESS_RUNS = 200;

export async function streakFor(scores: Scores, player: string): Promise<Streak> {
  return streakOf(await scores.store.runs.daysPlayed(player), scores.today());
}

function beats(run: RunSummary, other: RunSummary, rankBy: RankBy): boolean {
  return rankBy === 'score' ? run.score > other.score : run.ticks < other.ticks;
}

async function bestsOf(scores: Scores, player: string): Promise<PersonalBest[]> {
  const { store, catalog } = scores;
  const entries = await store.runs.entries(player);
  const bests: PersonalBest[] = [];
  for (const { id } of catalog.list().filter(({ can }) => can.includes('boards'))) {
    const { version, revision } = scores.rulesOf(id);
    const present = entries.filter(
      ({ board }) => board.game === id && board.version === version && board.revision === revision,
    );
    for (const mode of new Set(present.map(({ run }) => run.mode))) {
      const { board, rankBy, run } = present
        .filter((entry) => entry.run.mode === mode)
        .reduce((best, entry) => (beats(entry.run, best.run, entry.rankBy) ? entry : best));
      const rank = (await store.boards.entryOf(board, player))?.rank;
      if (rank) bests.push({ ...run, rankBy, rank, players: await store.boards.size(board) });
    }
  }
  return bests;
}

export async function readPlayerPage(scores: Scores, player: StoredPlayer): Promise<PlayerPage> {
  const { id, name, createdAt, hasRecoveryCode } = player;
  return {
    id,
    name,
    createdAt,
    hasRecoveryCode,
    streak: await streakFor(scores, id),
    bests: await bestsOf(scores, id),
    ratings: await scores.store.ratings.of(id),
    runs: await scores.store.runs.latest(id, RECENT),
    matches: await scores.store.matches.of(id, RECENT),
  };
}

/** Only what boards, ladders and public rooms already show, and what the viewer has seen for themselves. */
export async function readProfile(
  scores: Scores,
  { id, name }: StoredPlayer,
  viewer: string | undefined,
): Promise<Profile> {
  const { ratings, matches } = scores.store;
  const record = viewer && viewer !== id ? await matches.record(viewer, id) : undefined;
  const bests = await bestsOf(scores, id);
  return {
    id,
    name,
    ratings: await ratings.of(id),
    bests: bests.map(({ game, mode, board, day, score, ticks, rankBy, rank, players }) => ({
      game,
      mode,
      board,
      day,
      score,
      ticks,
      rankBy,
      rank,
      players,
    })),
    matches: await matches.shownOf(id, viewer, RECENT),
    record: record && record.wins + record.draws + record.losses > 0 ? record : undefined,
  };
}

export async function readProgress(
  scores: Scores,
  player: string,
  game: string,
  mode?: string,
): Promise<Progress> {
  const Game = scores.arcadeGame(game);
  const { id, rank } = modeOf(Game, mode);
  const runs = await scores.store.runs.latest(player, PROGRESS_RUNS, { ...scores.rulesOf(game), mode: id });
  return { rankBy: rank, runs: runs.reverse() };
}

/** The items of a JSON list, one to a line. */
async function* asLines<Item>(
  items: AsyncIterable<Item>,
  shown: (item: Item) => object,
): AsyncGenerator<string> {
  let comma = '';
  for await (const item of items) {
    yield `${comma}\n${JSON.stringify(shown(item))}`;
    comma = ',';
  }
}

/** A `PlayerExport` as JSON, piece by piece, since years of replays need not fit in memory. */
export async function* exportPlayer(
  { store }: Scores,
  { id, name, createdAt }: StoredPlayer,
): AsyncGenerator<string> {
  yield `{"format":1,"player":${JSON.stringify({ id, name, createdAt })}`;
  yield `,"ratings":${JSON.stringify(await store.ratings.of(id))}`;
  yield `,"reports":${JSON.stringify(await store.reports.filedBy(id))}`;
  yield `,"tournaments":${JSON.stringify(await store.tournaments.of(id))},"matches":[`;
  yield* asLines(store.matches.each(id), (match) => match);
  yield '],"runs":[';
  yield* asLines(store.runs.all(id), ({ summary, replay }) => ({ ...summary, replay }));
  yield ']}\n';
}
