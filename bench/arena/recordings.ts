// The play that both designs are loaded with: bots' matches, sent as our pages send them.
import { SECOND } from '../../src/games/pumpkins/arena/coven.ts';
import { MatchClock } from '../../src/kinds/realtime/match-clock.ts';
import { encodeChanges } from '../../src/kinds/world/match/messages.ts';
import { WorldRunner } from '../../src/kinds/world/runner.ts';
import { type InputChange, neutralInput, sameInput, toSeatInput } from '../../src/kinds/world/seat-input.ts';
import { FRAME_MS } from '../blocks/recordings.ts';
import type { Load } from '../roles.ts';
import RecordedArena, { SEEDS } from './games/recorded.ts';

export const TICK_RATE = SECOND;
const BOT_LEVEL = 4;
/** Far more than a page's lead, since one late input would take the rest of a match off its recording. */
const LEAD_MS = 800;

export interface Sender {
  readonly seed: number;
  readonly seat: number;
  /** When tick 0 is due. The server is on the same machine, so its clock is this one. */
  readonly start: number;
  send(changes: Uint8Array): void;
}

export function startWorld(seed: number, seats: number): WorldRunner {
  const names = Array.from({ length: seats }, () => ({ name: '' }));
  return WorldRunner.start(RecordedArena, { seed, mapText: '', opts: {}, seats: names });
}

/** Each seat's changes of input. */
function recordMatch(seed: number, { seats, seconds }: Load): InputChange[][] {
  const runner = startWorld(seed, seats);
  const game = runner.game as InstanceType<typeof RecordedArena>;
  const bots = game.witches.map(({ seat }) => RecordedArena.bot(game, seat, BOT_LEVEL));
  const changes = bots.map((): InputChange[] => []);
  for (let tick = 0; tick < seconds * TICK_RATE; tick++) {
    const inputs = bots.map((bot) => toSeatInput(RecordedArena, bot()));
    for (const [seat, input] of inputs.entries()) {
      const before = changes[seat].at(-1)?.input ?? neutralInput(RecordedArena);
      if (!sameInput(before, input)) changes[seat].push({ seat, tick, input });
    }
    runner.step(inputs);
  }
  return changes;
}

/** Returns what starts one seat's page, which sends each change at its own frame. */
export function sendChanges(load: Load): (sender: Sender) => void {
  const matches = Array.from({ length: SEEDS }, (_, seed) => recordMatch(seed, load));
  let warned = false;
  return ({ seed, seat, start, send }) => {
    const clock = new MatchClock(start, TICK_RATE);
    const changes = matches[seed % SEEDS][seat];
    // Real pages' frames are not in step, so the changes of one tick do not reach a server together.
    const ahead = LEAD_MS + (seat / load.seats) * FRAME_MS;
    const sendFrom = (index: number): void => {
      if (index === changes.length) return;
      const sendOne = (): void => {
        if (!warned && Date.now() > clock.dueAt(changes[index].tick)) {
          warned = true;
          console.warn('An input was sent late, so its match has left the recording. Use a quieter machine.');
        }
        send(encodeChanges([changes[index]]));
        sendFrom(index + 1);
      };
      setTimeout(sendOne, clock.dueAt(changes[index].tick) - ahead - Date.now());
    };
    sendFrom(0);
  };
}
