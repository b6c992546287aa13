// A world must come out the same however often it is copied, taken back, saved or drawn.
import { messageOf } from '../../../engine/message-of.ts';
import { hashState } from '../../../engine/state.ts';
import { restoreStates } from '../../../kinds/realtime/restore-states.ts';
import { saveStates, UnsavableState } from '../../../kinds/realtime/save-states.ts';
import type { SeatInput } from '../../../kinds/world/contract.ts';
import { WorldRunner, type WorldSetup } from '../../../kinds/world/runner.ts';
import { Found } from '../../check/finding.ts';
import { look } from './mashing.ts';
import {
  botPlayers,
  play,
  randomPlayers,
  setupFor,
  type WorldCheck,
  type WorldPlayers,
  type WorldRun,
} from './play.ts';

const SEED = 7;
const SECONDS = { bots: 20, random: 5 };
const TICKS_BETWEEN_LOOKS = 13;
const TICKS_BETWEEN_SNAPSHOTS = 41;

const FAULTS = {
  repeat: [
    'The same seed and inputs gave another world',
    'Take chance only from new Rng(seed), keep everything that changes in fields of the game, and let a bot only read them.',
  ],
  render: [
    'A world differs when it is drawn',
    'render must change nothing, not even by using the Rng or sorting a list in place. Move that into update.',
  ],
  clone: [
    'A world differs after a rollback',
    'Keep state in plain fields: no module or static variables, #private fields, closures or arrow-function fields, and compare a constant object by its id rather than with ===.',
  ],
  snapshot: [
    'A world differs for a page that joins in the middle',
    'Keep no function in a field, and declare every class at the top of a module.',
  ],
} as const;

interface Recording {
  readonly inputs: (readonly SeatInput[])[];
  /** By tick, the hash of each field. */
  readonly prints: Record<string, number>[];
}

function printOf({ game }: WorldRunner): Record<string, number> {
  return Object.fromEntries(
    Object.entries(game).map(([name, value]) => [name, hashState({ [name]: value })]),
  );
}

function record(check: WorldCheck, run: WorldRun): Recording {
  const recording: Recording = { inputs: [], prints: [] };
  const players: WorldPlayers = (runner, setup) => {
    const press = run.players(runner, setup);
    return () => recording.inputs[recording.inputs.push(press()) - 1];
  };
  play(check, { ...run, players, watch: (runner) => void recording.prints.push(printOf(runner)) });
  return recording;
}

/** On every tick, guesses wrongly and plays on, as a page does, and then goes back to a copy from before. */
function rollingBack(setup: WorldSetup): WorldRun['watch'] {
  let guess: (() => readonly SeatInput[]) | undefined;
  return (runner) => {
    guess ??= randomPlayers(runner, { ...setup, seed: SEED + 100 });
    const copy = runner.clone();
    if (!runner.game.over) runner.step(guess());
    return copy;
  };
}

function joining(runner: WorldRunner): WorldRunner | undefined {
  const { Game, game, tick } = runner;
  if (tick % TICKS_BETWEEN_SNAPSHOTS !== 0) return undefined;
  try {
    return new WorldRunner(Game, restoreStates<typeof game>(Game, saveStates(Game, [game]))[0], tick);
  } catch (error) {
    const where = error instanceof UnsavableState ? `, at this${error.path}` : '';
    throw new Found(
      'snapshot',
      `Its state cannot be sent to a page that joins: ${messageOf(error)}${where}.`,
      FAULTS.snapshot[1],
    );
  }
}

function tryPlayers(check: WorldCheck, run: WorldRun): void {
  const { inputs, prints } = record(check, run);
  const players: WorldPlayers = () => {
    let tick = 0;
    return () => inputs[tick++];
  };
  function compare(kind: keyof typeof FAULTS, meddle: WorldRun['watch']): void {
    const [message, fix] = FAULTS[kind];
    const watch: WorldRun['watch'] = (runner, events) => {
      const [print, wanted] = [printOf(runner), prints[runner.tick]];
      const names = Object.keys({ ...wanted, ...print }).filter((name) => print[name] !== wanted[name]);
      if (names.length === 0) return meddle?.(runner, events);
      throw new Found(
        kind,
        `${message}: by tick ${runner.tick}, in ${names.map((name) => `this.${name}`).join(', ')}.`,
        fix,
      );
    };
    try {
      play(check, { ...run, players, watch });
    } catch (error) {
      // These inputs have been played once with no throw, so the meddling is the cause.
      if (!(error instanceof Found) || error.finding.kind !== 'throw' || kind === 'render') throw error;
      throw Object.assign(error, {
        finding: { ...error.finding, kind, message: `${message}: ${error.message}`, fix },
      });
    }
  }
  compare('repeat', undefined);
  compare('render', (runner, events) => {
    if (runner.tick % TICKS_BETWEEN_LOOKS === 0 || events.length > 0) look(runner, run.setup);
    return undefined;
  });
  compare('clone', rollingBack(run.setup));
  compare('snapshot', joining);
}

export function tryRollback(check: WorldCheck): void {
  const { Game, effort } = check;
  const [fewest, most] = Game.seats;
  tryPlayers(check, {
    setup: setupFor(most, SEED),
    players: randomPlayers,
    seconds: SECONDS.random * effort,
  });
  const few = setupFor(Math.min(most, fewest + 1), SEED);
  tryPlayers(check, { setup: few, players: botPlayers(3), seconds: SECONDS.bots * effort });
}
