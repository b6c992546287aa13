// Boards and days, as pages are told of them.
import type {
  BoardEntry,
  BoardKind,
  BoardPage,
  Feature,
  PastDay,
  PastDays,
  Today,
} from '../../api/answers.ts';
import type { BoardQuery } from '../../api/requests.ts';
import { Refusal } from '../../room/refusal.ts';
import type { StoredEntry } from '../store/boards.ts';
import type { Programme } from '../store/days.ts';
import type { BoardName, RulesName } from '../store/score-tables.ts';
import { streakFor } from './player-page.ts';
import { mayWatch } from './replays.ts';
import { modeOf, type Scores } from './scores.ts';

const PAGE_SIZE = 50;

function featureOf({ mapText: _, ...feature }: Programme): Feature {
  return feature;
}

/** A past day is shown on the rules that it was last played on, and any other board on those last served. */
async function rulesAsked(
  scores: Scores,
  board: Pick<BoardName, 'game' | 'mode' | 'day'>,
  { version, revision }: BoardQuery,
): Promise<RulesName> {
  const { boards, revisions } = scores.store;
  const { game, day } = board;
  const present = scores.rulesOf(game);
  let rules = day !== '' && day < scores.today() ? await boards.lastRules(board, version) : undefined;
  if (!rules && version !== undefined && version !== present.version) {
    rules = { game, version, revision: (await revisions.of({ game, version })).at(0)?.revision ?? 0 };
  }
  rules ??= present;
  return { ...rules, revision: revision ?? rules.revision };
}

export async function readBoard(
  scores: Scores,
  { game, board, offset = 0, limit = PAGE_SIZE, ...query }: BoardQuery & { game: string; board: BoardKind },
  viewer: string | undefined,
): Promise<BoardPage> {
  const { boards } = scores.store;
  const Game = scores.arcadeGame(game);
  const firstOpenDay = scores.firstOpenDay(game);
  const day = board === 'daily' ? scores.dayAsked(query.day) : '';
  const mode = query.mode || modeOf(Game, undefined).id;
  const name = { ...(await rulesAsked(scores, { game, mode, day }, query)), mode, day };
  // A board that has been played may be of a mode that the game no longer has.
  const rankBy = (await boards.rankBy(name)) ?? modeOf(Game, mode).rank;
  const shown = (stored: StoredEntry): BoardEntry => {
    const { day: _, shared: __, ...entry } = stored;
    return { ...entry, watchable: mayWatch(stored, viewer, firstOpenDay) };
  };
  const own = viewer === undefined ? undefined : await boards.entryOf(name, viewer);
  return {
    game,
    board,
    version: name.version,
    revision: name.revision || undefined,
    mode: mode || undefined,
    day: day || undefined,
    rankBy,
    total: await boards.size(name),
    entries: (await boards.page(name, offset, limit)).map(shown),
    me: own && shown(own),
  };
}

export async function readToday(scores: Scores, viewer: string | undefined): Promise<Today> {
  const { days, catalog } = scores;
  const now = scores.now();
  const day = days.calendar.dayAt(now);
  const programme = [await days.programme(day), days.planned(day)].find(({ game }) => catalog.isShown(game));
  if (!programme) throw new Refusal('not-found', 'This arcade offers no game that has a daily challenge.');
  return {
    ...featureOf(programme),
    musicSeed: days.seed(day, 'the music'),
    now,
    endsAt: days.calendar.endOf(day),
    streak: viewer === undefined ? undefined : await streakFor(scores, viewer),
  };
}

async function readPastDay(scores: Scores, day: string, viewer: string | undefined): Promise<PastDay[]> {
  const feature = featureOf(await scores.days.programme(day));
  if (!scores.catalog.isShown(feature.game)) return [];
  const query = { game: feature.game, board: 'daily', day, limit: 1 } as const;
  const { rankBy, total, entries, me } = await readBoard(scores, query, viewer);
  return [{ ...feature, rankBy, players: total, winner: entries.at(0), me }];
}

export async function readPastDays(
  scores: Scores,
  { before, limit }: { before?: string; limit: number },
  viewer: string | undefined,
): Promise<PastDays> {
  const today = scores.today();
  const found = await scores.store.boards.daysBefore(before && before < today ? before : today, limit + 1);
  const days: PastDay[] = [];
  for (const day of found.slice(0, limit)) days.push(...(await readPastDay(scores, day, viewer)));
  return { days, next: found.length > limit ? found[limit - 1] : undefined };
}
