// A game must be a pure function of its seed and its inputs, whatever else goes on around it.

import { type Frame, NO_INPUT, toFrame } from '../../../engine/input.ts';
import { hashState } from '../../../engine/state.ts';
import { Runner } from '../../../kinds/arcade/runner.ts';
import { Found } from '../../check/finding.ts';
import { watch } from '../../watch.ts';
import { isLook, viewAt } from '../looks.ts';
import { randomPlayer } from '../realtime/random-player.ts';
import { holdResults } from './conduct.ts';
import { type ArcadeCheck, botInput, type InputMaker, play, type Run, randomInput, ticksIn } from './play.ts';

const SEED = 7;
const SECONDS = 25;
/** Random input seldom gets far, so beside a bot's run a short one will do. */
const SECONDS_BESIDE_BOT = 6;
const TICKS_BETWEEN_DRAWINGS = 13;
const TICKS_BETWEEN_RESTARTS = 100;
/** How far the original plays on after it has been cloned. */
const STRAY_TICKS = 5;

const FAULTS = {
  repeat: [
    'The same seed and inputs gave another run',
    'Take chance only from new Rng(seed), and keep everything that changes in fields of the game, never in a module or static variable.',
  ],
  bot: [
    'A run differs with and without its bot, or from one play by the bot to the next',
    'A bot only reads the game: keep its plans, and an Rng of its own, inside the function that it returns.',
  ],
  interleave: [
    'A run differs when another is played beside it',
    'The two share something: move module and static variables into fields, and copy a constant list before changing it.',
  ],
  render: [
    'A run differs when it is drawn',
    'render, renderMini, stats, shareText and remember must change nothing, not even by using the Rng or sorting a list in place. Move that into update.',
  ],
  clone: [
    'A run differs when it is copied and resumed',
    'Keep state in plain fields: no #private fields, closures, arrow-function fields or generators, and compare a constant object by its id rather than with ===.',
  ],
} as const;

/** A game's state at one tick: the hash of each field. */
interface Print {
  readonly tick: number;
  readonly fields: Readonly<Record<string, number>>;
}

interface Recording {
  readonly frames: readonly Frame[];
  readonly prints: readonly Print[];
}

type Meddling = Pick<Run, 'watch' | 'replace'>;

function printOf({ game, tick }: Runner): Print {
  const hashes = Object.entries(game).map(([name, value]) => [name, hashState({ [name]: value })]);
  return { tick, fields: Object.fromEntries(hashes) };
}

function record(check: ArcadeCheck, inputs: InputMaker, seconds: number, meddling: Meddling = {}): Recording {
  const frames: Frame[] = [];
  const prints: Print[] = [];
  play(check, {
    setup: { seed: SEED },
    ticks: ticksIn(check, seconds) * check.effort,
    inputs: (runner) => {
      const input = inputs(runner);
      return () => frames[frames.push(toFrame(input())) - 1];
    },
    replace: meddling.replace,
    watch: (runner) => {
      meddling.watch?.(runner);
      if (isLook(runner)) prints.push(printOf(runner));
    },
  });
  return { frames, prints };
}

/** Where two runs first part, in words. */
function difference(first: Recording, second: Recording): string | undefined {
  for (const [look, { tick, fields }] of first.prints.entries()) {
    const other = second.prints[look];
    if (other?.tick !== tick) return 'it ended at another tick';
    const names = Object.keys({ ...fields, ...other.fields }).filter(
      (name) => fields[name] !== other.fields[name],
    );
    if (names.length > 0) return `by tick ${tick}, in ${names.map((name) => `this.${name}`).join(', ')}`;
  }
  return undefined;
}

function interleaving({ Game }: ArcadeCheck): Meddling {
  const player = randomPlayer(Game, SEED + 1);
  let other: Runner | undefined;
  return {
    watch: ({ tick }) => {
      // A game that is over at once must not be made anew on every tick.
      if (!other || (other.game.over && tick % TICKS_BETWEEN_RESTARTS === 0)) {
        other = new Runner(Game, { seed: SEED + 1 + tick });
      }
      other.step(toFrame(player()));
    },
  };
}

const drawing: Meddling = {
  watch: ({ game, tick, events }) => {
    // What is drawn just after something has happened is often drawn at no other time.
    if (tick % TICKS_BETWEEN_DRAWINGS !== 0 && events.length === 0 && !game.over) return;
    watch(game, viewAt(tick));
    holdResults(game);
  },
};

function cloning({ Game }: ArcadeCheck): Meddling {
  const player = randomPlayer(Game, SEED + 2);
  return {
    replace: (runner) => {
      if (!isLook(runner)) return runner;
      const copy = runner.clone();
      // The original goes its own way, which the copy must not feel.
      for (let tick = 0; tick < STRAY_TICKS; tick++) runner.step(toFrame(player()));
      return copy;
    },
  };
}

function trySource(check: ArcadeCheck, inputs: InputMaker, seconds: number, byBot: boolean): void {
  const first = record(check, inputs, seconds);
  const replay = (meddling?: Meddling): Recording =>
    record(
      check,
      () => {
        let tick = 0;
        return () => first.frames[tick++] ?? NO_INPUT;
      },
      seconds,
      meddling,
    );
  const compare = (kind: keyof typeof FAULTS, one: Recording, again: () => Recording): void => {
    const [message, fix] = FAULTS[kind];
    let where: string | undefined;
    try {
      where = difference(one, again());
    } catch (error) {
      // These inputs have been played once with no throw, so the meddling is the cause.
      if (!(error instanceof Found) || kind === 'render') throw error;
      throw Object.assign(error, {
        finding: { ...error.finding, kind, message: `${message}: ${error.message}`, fix },
      });
    }
    if (where) throw new Found(kind, `${message}: ${where}.`, fix);
  };

  const plain = replay();
  compare('repeat', plain, byBot && difference(first, plain) ? replay : () => first);
  if (byBot) {
    compare('bot', first, () => plain);
    compare('bot', first, () => record(check, inputs, seconds));
  }
  compare('interleave', plain, () => replay(interleaving(check)));
  compare('render', plain, () => replay(drawing));
  compare('clone', plain, () => replay(cloning(check)));
}

/** Replays a run of random input, and one by the bot, which gets further into the game. */
export function tryDeterminism(check: ArcadeCheck): void {
  const bot = botInput(check, 3);
  trySource(check, randomInput(check, SEED), bot ? SECONDS_BESIDE_BOT : SECONDS, false);
  if (bot) trySource(check, bot, SECONDS, true);
}
