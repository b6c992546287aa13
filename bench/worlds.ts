// What a rollback costs a page, and what joining costs both ends, in each world game with every seat taken. It answers once, and ends.
import { pathToFileURL } from 'node:url';
import { resolveOptions } from '../src/engine/options.ts';
import { GAME_IDS } from '../src/games/index.ts';
import { isWorldGame, type WorldGameClass } from '../src/kinds/world/contract.ts';
import { WorldHost } from '../src/kinds/world/match/host.ts';
import { WorldMirror } from '../src/kinds/world/match/mirror.ts';
import { BEAT_MS, type MatchChannel } from '../src/room/kind.ts';
import { ServerClock } from '../src/room/server-clock.ts';
import type { WorldCheck } from '../src/testing/kinds/world/play.ts';
import { rollbackCosts } from '../src/testing/kinds/world/speed.ts';

/** Times are in milliseconds. */
export interface WorldFigures {
  readonly game: string;
  readonly seats: number;
  readonly rollbackMedian: number;
  readonly rollbackWorst: number;
  /** How long its longest match lasted, up to ten. */
  readonly minutes: number;
  /** Medians over that match's first minute, and over its last. */
  readonly joinFirst: number;
  readonly joinLast: number;
}

const MINUTE_MS = 60_000;
const MINUTES = 10;
const JOIN_EVERY_MS = 2000;
const JOINS = 5;
const SPECTATOR = -1;

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function ignore(): void {}

/** The time from a spectator's arrival to their first frame, without the network, every two seconds of a match. */
function joinCosts(Game: WorldGameClass): number[] {
  const longest = Object.entries(Game.options ?? {}).flatMap(([name, option]) =>
    option.type === 'number' ? [[name, option.max]] : [],
  );
  const seats = Array.from({ length: Game.seats[1] }, (_, member) => ({
    member,
    name: '',
    bot: 4,
    opts: {},
  }));
  const opts = resolveOptions(Game.options, Object.fromEntries(longest));
  const plan = {
    round: 1,
    game: Game.id,
    bundle: '',
    secret: '1',
    kindSettings: { minutes: MINUTES },
    opts,
    seats,
  };
  let now = 0;
  const channel: MatchChannel = {
    plan: { ...plan, players: [] },
    audience: new Set(),
    tellAfresh: (_, bytes) =>
      new WorldMirror(Game, bytes, { clock: new ServerClock(), send: ignore, changed: ignore }).advance(now),
    ...{ tell: ignore, journal: ignore, storeFirst: ignore, report: ignore },
    delegate: () => ({}),
    isHost: () => false,
    refuses: () => false,
    relayMs: () => BEAT_MS,
  };
  const host = new WorldHost(Game, channel);
  const join = (): number => {
    const began = performance.now();
    host.greet(SPECTATOR, null, now);
    return performance.now() - began;
  };
  const costs: number[] = [];
  for (host.begin(now); !host.results(); now += BEAT_MS) {
    while (host.think(now));
    host.advance(now);
    if (now % JOIN_EVERY_MS === 0) costs.push(Math.min(...Array.from({ length: JOINS }, join)));
  }
  return costs;
}

const answer: WorldFigures[] = [];
for (const game of GAME_IDS) {
  const { default: Game } = await import(pathToFileURL(`dist/games/${game}.js`).href);
  if (!isWorldGame(Game)) continue;
  const check = { Game, pulse: ignore } as WorldCheck;
  const rollbacks = rollbackCosts(check, MINUTES * 60).map(({ totalMs }) => totalMs);
  // Once to warm up, or the first minute would be the dearer for that alone.
  joinCosts(Game);
  const joins = joinCosts(Game);
  const aMinute = MINUTE_MS / JOIN_EVERY_MS;
  answer.push({
    game,
    seats: Game.seats[1],
    rollbackMedian: median(rollbacks),
    rollbackWorst: Math.max(...rollbacks),
    minutes: joins.length / aMinute,
    joinFirst: median(joins.slice(0, aMinute)),
    joinLast: median(joins.slice(-aMinute)),
  });
}
process.send?.({ answer }, () => process.exit());
