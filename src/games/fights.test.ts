// Every game that fights, played between bots in a real match.

import { describe, expect, it } from 'vitest';
import { toFrame } from '../engine/input.ts';
import { hashState } from '../engine/state.ts';
import { type ArcadeGame, type ArcadeGameClass, playsSolo, tickRateOf } from '../kinds/arcade/contract.ts';
import { Match } from '../kinds/arcade/match/match.ts';
import { type Replay, startSeat } from '../kinds/arcade/replay.ts';
import { Runner } from '../kinds/arcade/runner.ts';
import type { Fight } from '../kit/index.ts';

const MODULES = import.meta.glob<ArcadeGameClass>(
  ['./**/index.ts', '!./index.ts', '!**/levels/*', '!./skirmish/**'],
  {
    import: 'default',
    eager: true,
  },
);
const GAMES = Object.values(MODULES)
  .filter(playsSolo)
  .filter((Game) => Game.options?.fights);
const BEAT_MS = 100;
const LEVELS = [4, 2, 4];

const fightIn = (game: ArcadeGame) => (game as { fight?: Fight }).fight as Fight;
const stateOf = (game: ArcadeGame) => hashState({ ...game, fight: undefined });

/** Plays until `isDone`, which is asked after each beat, or else for three minutes. */
function play(Game: ArcadeGameClass, seed: number, fights: boolean, isDone: (match: Match) => boolean) {
  const seats = LEVELS.map((bot, member) => ({ member, name: `Bot ${member}`, bot, opts: {} }));
  const maxTicks = 180 * tickRateOf(Game);
  const setup = { game: Game.id, bundle: '', seed, mapText: '', opts: { fights }, maxTicks, seats };
  const match = new Match(Game, setup).begin(0);
  for (let now = 0; now < 200_000 && !match.finished && !isDone(match); now += BEAT_MS) {
    match.advance(now);
    while (match.think());
    match.takeUpdates();
  }
  expect(match.faults).toEqual([]);
  return match;
}

it('has at least 24 games that fight, by default', () => {
  expect(GAMES.length).toBeGreaterThanOrEqual(24);
  for (const Game of GAMES) expect(Game.options?.fights.default).toBe(true);
});

describe.each(GAMES.map((Game) => [Game.id, Game] as const))('%s', (id, Game) => {
  it('writes letters, and none with the option off', () => {
    const wrote = play(Game, 1, true, (match) => match.mail.bySeat().flat().length > 0);
    expect(wrote.mail.bySeat().flat()).not.toEqual([]);
    const until = Math.max(...wrote.seats.map(({ tick }) => tick)) + tickRateOf(Game);
    const quiet = play(Game, 1, false, (match) => match.seats.some(({ tick }) => tick > until));
    expect(quiet.mail.bySeat().flat()).toEqual([]);
  });

  // Gem Grotto has stones of its own, and its own tests of them.
  if (id === 'jewels') return;

  it('warns of trouble, which then changes the game unless points block it', () => {
    const seen = { changed: false, blocked: false };
    const watched = new Set<string>();
    for (let seed = 1; seed <= 5 && !(seen.changed && seen.blocked); seed++) {
      play(Game, seed, true, (match) => {
        for (const { runner, number } of match.seats) {
          const { warning, tally } = fightIn(runner.game);
          const name = `${seed} ${number} ${tally.landed + tally.blocked}`;
          seen.blocked ||= tally.blocked > 0;
          if (seen.changed || warning === 0 || watched.has(name)) continue;
          watched.add(name);
          expect(warning).toBeGreaterThan(3 * tickRateOf(Game));
          seen.changed = landsWithEffect(Game, runner);
        }
        return seen.changed && seen.blocked;
      });
    }
    expect(seen).toEqual({ changed: true, blocked: true });
  });

  it('has no fight in the replay of a match from before the option', () => {
    const replay = { seed: 1, mapText: '', opts: {}, seats: [{}, {}] } as unknown as Replay;
    expect(fightIn(startSeat(Game, replay, 0).game)).toBeUndefined();
  });

  it('plays as it does alone until a letter comes', () => {
    const [alone, inRoom] = [1, 2].map(
      (seats) => new Runner(Game, { seed: 3, opts: { memory: null } }, 0, seats),
    );
    const bot = Game.bot?.(alone.game, 4) as () => number;
    while (fightIn(inRoom.game).tally.sent === 0 && !alone.game.over) {
      const frame = toFrame(bot());
      for (const runner of [alone, inRoom]) runner.step(frame);
    }
    // Delve's guide stays away from a race.
    const rulesOf = ({ game }: Runner) => stateOf({ ...game, guide: undefined } as ArcadeGame);
    expect([fightIn(alone.game), rulesOf(inRoom)]).toEqual([undefined, rulesOf(alone)]);
  });
});

/** Plays on from a warning with a fresh bot, beside a copy that has no fight. They must part only once it lands. */
function landsWithEffect(Game: ArcadeGameClass, from: Runner) {
  const [troubled, spared] = [from.clone(), from.clone()];
  const fight = fightIn(troubled.game);
  const { landed, blocked } = fight.tally;
  if (fight.troubled) return false;
  Object.assign(spared.game, { fight: undefined });
  const bot = Game.bot?.(troubled.game, 1) as () => number;
  const step = () => {
    const frame = toFrame(bot() ?? 0);
    for (const runner of [troubled, spared]) runner.step(frame);
  };
  while (fight.tally.landed === landed) {
    if (fight.tally.blocked > blocked || troubled.game.over) return false;
    if (fight.warning === 1) expect(stateOf(troubled.game)).toBe(stateOf(spared.game));
    step();
  }
  for (let tick = 0; tick < 10; tick++) step();
  return stateOf(troubled.game) !== stateOf(spared.game);
}
