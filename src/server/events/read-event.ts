// Makes an event from what it tells of, as that is now. One whose subject has been removed is not told.
import { translate } from '../../engine/text.ts';
import { tickRateOf } from '../../kinds/arcade/contract.ts';
import { Refusal } from '../../room/refusal.ts';
import { readBoard } from '../scores/boards.ts';
import { modeOf, type Scores } from '../scores/scores.ts';
import type { Delivery } from '../store/deliveries.ts';
import { viewOf } from '../tournaments/view.ts';
import type { ArcadeEvent, ArcadeEvents, EventName } from './events.ts';

const DAY_ENTRIES = 10;

type Read<Name extends EventName> = Promise<ArcadeEvents[Name] | undefined>;
type Readers = { [Name in EventName]: (scores: Scores, subject: string) => Read<Name> };

function named({ catalog }: Scores, game: string): { game: string; title: string } {
  return { game, title: catalog.has(game) ? translate(catalog.get(game).info.title, 'en') : game };
}

const READERS: Readers = {
  async 'match.ended'(scores, id): Read<'match.ended'> {
    const [match] = await scores.store.matches.byIds([id], undefined);
    const standings = match?.standings.map(({ name, player, place, score, rating, change }) => ({
      name,
      player,
      place,
      score,
      rating,
      change,
    }));
    return match && { id, ...named(scores, match.game), standings };
  },
  async 'record.set'(scores, id): Read<'record.set'> {
    const run = await scores.store.runs.byId(id);
    if (!run || run.banned) return undefined;
    const { game, mode, score, ticks } = run.summary;
    const Game = scores.arcadeGame(game);
    const who = { name: run.replay.seats[0].name || null, player: run.player };
    return {
      id,
      ...named(scores, game),
      mode,
      ...who,
      score,
      ticks,
      rankBy: modeOf(Game, mode).rank,
      tickRate: tickRateOf(Game),
    };
  },
  async 'day.closed'(scores, day): Read<'day.closed'> {
    const { game } = await scores.days.programme(day);
    const board = await readBoard(scores, { game, board: 'daily', day, limit: DAY_ENTRIES }, undefined);
    const entries = board.entries.map(({ rank, name, player, score, ticks }) => ({
      rank,
      name,
      player,
      score,
      ticks,
    }));
    return { day, ...named(scores, game), players: board.total, entries };
  },
  async 'tournament.ended'(scores, code): Read<'tournament.ended'> {
    const { title, game, format, phase, entrants, champions } = viewOf(
      await scores.store.tournaments.read(code),
      undefined,
      0,
    );
    if (phase !== 'ended') return undefined;
    return {
      code,
      name: title,
      ...named(scores, game),
      format,
      champions: entrants.flatMap(({ number, name, player }) =>
        champions.includes(number) ? { name, player } : [],
      ),
      standings: entrants.map(({ rank, name, player, points }) => ({ rank, name, player, points })),
    };
  },
};

export async function readEvent(
  scores: Scores,
  { type, subject, made_at }: Delivery,
): Promise<ArcadeEvent | undefined> {
  const data = await READERS[type](scores, subject).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  return data
    ? ({ type, timestamp: new Date(Number(made_at)).toISOString(), data } as ArcadeEvent)
    : undefined;
}
