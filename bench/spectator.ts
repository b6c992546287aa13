// What it takes to join a 100-seat Blocks match, when it is new and after ten minutes with every seat still alive.
// It answers once, and ends.
import { type Span, toFrame } from '../src/engine/input.ts';
import { record } from '../src/engine/spans.ts';
import type { ArcadeGameClass } from '../src/kinds/arcade/contract.ts';
import { historyOf } from '../src/kinds/arcade/match/history.ts';
import { Match } from '../src/kinds/arcade/match/match.ts';
import { encodeOpening, type MatchSetup } from '../src/kinds/arcade/match/messages.ts';
import { ArcadeMirror } from '../src/kinds/arcade/match/mirror.ts';
import { Snapshots } from '../src/kinds/arcade/match/snapshots.ts';
import { LIMITS } from '../src/room/limits.ts';
import { ServerClock } from '../src/room/server-clock.ts';
import { bundleGame } from '../src/server/bundling.ts';
import { loadBundle } from '../src/server/game-files.ts';
import { recordSeat } from './blocks/recordings.ts';

interface Join {
  readonly bytes: number;
  readonly serverMs: number;
  readonly pageMs: number;
}

/** `log` is the late join without a snapshot. */
export type SpectatorFigures = Record<'early' | 'late' | 'log', Join>;

const SEATS = LIMITS.seats;
const SECONDS = 600;
const TRIES = 5;

const Game = (await loadBundle(await bundleGame('bench/blocks/games/recorded.ts'))).rules as ArcadeGameClass;
const setup: MatchSetup = {
  game: Game.id,
  bundle: '',
  seed: 0,
  mapText: '',
  opts: {},
  maxTicks: 2 * SECONDS * 60,
  seats: Array.from({ length: SEATS }, (_, member) => ({ member, name: `Player ${member + 1}`, opts: {} })),
};

/** The best of a few tries. */
function join(open: () => Uint8Array): Join {
  const tries = Array.from({ length: TRIES }, () => {
    const began = performance.now();
    const opening = open();
    const sent = performance.now();
    const mirror = new ArcadeMirror(Game, opening, { clock: new ServerClock(), send() {}, changed() {} });
    const pageMs = performance.now() - sent;
    if (mirror.boards.some(({ game, seat }) => game.over || game.score !== match.seats[seat].score))
      throw new Error('A board is not as the server has it.');
    return { bytes: opening.length, serverMs: sent - began, pageMs };
  });
  const best = (figure: keyof Join): number => Math.min(...tries.map((each) => each[figure]));
  return { bytes: best('bytes'), serverMs: best('serverMs'), pageMs: best('pageMs') };
}

const match = new Match(Game, setup).begin(0);
const open = (): Uint8Array => encodeOpening(setup, new Snapshots(Game, match).history() ?? historyOf(match));
const early = join(open);

const recordings = Array.from({ length: SEATS }, (_, seat) =>
  recordSeat(0, seat, { seats: SEATS, seconds: SECONDS }),
);
for (let from = 0; from < SECONDS * 60; from += 12) {
  const now = match.timetable.dueAt(from + 12);
  for (let seat = 0; seat < SEATS; seat++) {
    const inputs: Span[] = [];
    for (const input of recordings[seat].slice(from, from + 12)) record(inputs, toFrame(input));
    match.receive(seat, { epoch: 0, from, inputs }, now);
  }
  // From the countdown's start, this first gap would pass for a stall of the server.
  if (from === 0) for (let beat = 500; beat < now; beat += 500) match.advance(beat);
  match.advance(now);
  match.takeUpdates();
}

const answer: SpectatorFigures = {
  early,
  late: join(open),
  log: join(() => encodeOpening(setup, historyOf(match))),
};
process.send?.({ answer }, () => process.exit());
