// What it takes to join a 100-seat Blocks match after ten minutes, with every seat still alive. It answers once, and ends.
import { type Span, toFrame } from '../src/engine/input.ts';
import { packInputs } from '../src/engine/packed-inputs.ts';
import { record } from '../src/engine/spans.ts';
import { MatchBoards } from '../src/kinds/arcade/match/boards.ts';
import type { MatchSetup, MatchUpdate } from '../src/kinds/arcade/match/messages.ts';
import { decodeOpening, encodeOpening } from '../src/kinds/arcade/match/messages.ts';
import { ServerClock } from '../src/room/server-clock.ts';
import RecordedBlocks from './blocks/games/recorded.ts';
import { recordSeat } from './blocks/recordings.ts';

export interface SpectatorFigures {
  readonly bytes: number;
  readonly milliseconds: number;
}

const SEATS = 100;
const SECONDS = 600;
const TICKS = SECONDS * RecordedBlocks.tickRate;

const setup: MatchSetup = {
  game: RecordedBlocks.id,
  bundle: '',
  seed: 0,
  mapText: '',
  opts: {},
  maxTicks: 2 * TICKS,
  seats: Array.from({ length: SEATS }, (_, member) => ({ member, name: '', opts: {} })),
};

// Every seat is dealt the same pieces, so one recording fits them all.
const log: Span[] = [];
for (const input of recordSeat(setup.seed, 0, { seats: SEATS, seconds: SECONDS }))
  record(log, toFrame(input));
const updates = setup.seats.map(
  (_, seat): MatchUpdate => ({ kind: 'inputs', seat, packed: packInputs(log) }),
);
const history = encodeOpening(setup, updates);

const began = performance.now();
const mirror = new MatchBoards(RecordedBlocks, setup, null, new ServerClock(), () => {});
mirror.apply(decodeOpening(history).history);
const answer: SpectatorFigures = { bytes: history.length, milliseconds: performance.now() - began };

if (mirror.boards.some(({ game }) => game.over || !('ticks' in game && game.ticks === TICKS))) {
  throw new Error('A board was not played to the end of its recording.');
}
process.send?.({ answer }, () => process.exit());
