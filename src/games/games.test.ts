// What every arcade game must do. For one game: npx vitest run src/games/games.test.ts -t snake
import { existsSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { type ArcadeGameClass, type Setup, tickRateOf } from '../engine/arcade.ts';
import { type Frame, toFrame } from '../engine/input.ts';
import { Runner } from '../engine/runner.ts';
import { LANGUAGES, type Text } from '../engine/text.ts';
import { type Golden, replayGolden } from '../testing/golden.ts';
import { randomPlayer } from '../testing/random-player.ts';
import { watch } from './fixtures/watching.ts';
import { GAME_IDS } from './index.ts';

const SEED = 7;
const BOT_SECONDS = 25;
const RANDOM_SECONDS = 40;
const TICKS_BETWEEN_LOOKS = 37;

async function load(id: string): Promise<ArcadeGameClass> {
  const paths = [`./${id}.ts`, `./${id}/index.ts`];
  const path = paths.find((file) => existsSync(new URL(file, import.meta.url)));
  return (await import(/* @vite-ignore */ path ?? paths[0])).default;
}

const games = (await Promise.all(GAME_IDS.map(async (id) => ({ id, Game: await load(id) })))).filter(
  ({ Game }) => (Game.kind ?? 'arcade') === 'arcade',
);

/** Figures, signs and abbreviations may be one string. Words need every language. */
function isTranslated(text: Text | undefined) {
  if (typeof text === 'string') return !/[a-z]{3}/.test(text);
  return LANGUAGES.every((language) => typeof text?.[language] === 'string');
}

function labelsOf({ controls, options = {}, modes = [], help = [] }: ArcadeGameClass) {
  const optionLabels = Object.values(options).flatMap((option) => [
    option.label,
    option.help,
    option.group,
    ...(option.type === 'number' ? [option.unit, ...Object.values(option.names ?? {})] : []),
    ...(option.type === 'choice' ? Object.values(option.choices) : []),
  ]);
  return [
    ...(controls?.buttons ?? []).map((button) => button.label),
    ...optionLabels.filter((label) => label !== undefined),
    ...modes.map((mode) => mode.title),
    ...help.flatMap((entry) => [entry.name, entry.text]),
  ];
}

function botOf(Game: ArcadeGameClass, runner: Runner, level: number) {
  if (!Game.bot) throw new Error(`${Game.id} has no bot.`);
  return Game.bot(runner.game, level);
}

const isLook = (runner: Runner) => runner.tick % TICKS_BETWEEN_LOOKS === 0 || runner.game.over;

/** A bot's run, with the state's hash at regular ticks. */
function recordBot(Game: ArcadeGameClass) {
  const runner = new Runner(Game, { seed: SEED });
  const bot = botOf(Game, runner, 3);
  const frames: Frame[] = [];
  const hashes: number[] = [];
  while (!runner.game.over && runner.tick < BOT_SECONDS * tickRateOf(Game)) {
    frames.push(toFrame(bot()));
    runner.step(frames[frames.length - 1]);
    if (isLook(runner)) hashes.push(runner.hash());
  }
  return { frames, hashes };
}

/** The hashes of a replay. `meddle` runs at each look, and may hand back another runner to go on with. */
function replay(Game: ArcadeGameClass, frames: Frame[], meddle = (runner: Runner) => runner) {
  let runner = meddle(new Runner(Game, { seed: SEED }));
  const hashes: number[] = [];
  for (const frame of frames) {
    runner.step(frame);
    if (!isLook(runner)) continue;
    runner = meddle(runner);
    hashes.push(runner.hash());
  }
  return hashes;
}

/** Mashes the controls, drawing now and then. Returns the words that a player was shown. */
function mash(Game: ArcadeGameClass, setup: Setup, seconds: number) {
  const runner = new Runner(Game, setup);
  const player = randomPlayer(Game, setup.seed ?? 0);
  const words = watch(runner.game);
  expect(runner.game.over, 'over before the first tick').toBe(false);
  while (!runner.game.over && runner.tick < seconds * tickRateOf(Game)) {
    runner.step(toFrame(player()));
    for (const effect of runner.effects) if (effect.type === 'text') words.push(effect.text);
    if (isLook(runner)) words.push(...watch(runner.game));
  }
  expect(runner.game.score, 'the score is a whole number').toSatisfy(Number.isSafeInteger);
  return words;
}

describe.each(games)('$id', ({ id, Game }) => {
  let run: ReturnType<typeof recordBot>;
  beforeAll(() => {
    run = recordBot(Game);
  });

  it('has its id, and a title, a hint and labels in three languages', () => {
    expect(Game.id).toBe(id);
    const inEachLanguage = Object.fromEntries(LANGUAGES.map((code) => [code, expect.stringMatching(/\S/)]));
    expect(Game.title).toMatchObject(inEachLanguage);
    expect(Game.hint).toMatchObject(inEachLanguage);
    const stats = new Runner(Game).game.stats?.() ?? [];
    expect(
      [...labelsOf(Game), ...stats.map((stat) => stat.label)].filter((text) => !isTranslated(text)),
    ).toEqual([]);
  });

  it('plays the same without its bot, which only reads the game', () => {
    expect(replay(Game, run.frames)).toEqual(run.hashes);
  });

  it('plays the same when repeated, bot and all', () => {
    expect(recordBot(Game)).toEqual(run);
  });

  it('plays the same when interleaved with another run', () => {
    const player = randomPlayer(Game, SEED);
    let other = new Runner(Game, { seed: SEED + 1 });
    const playOther = (runner: Runner) => {
      if (other.game.over) other = new Runner(Game, { seed: runner.tick });
      for (let tick = 0; tick < TICKS_BETWEEN_LOOKS; tick++) other.step(toFrame(player()));
      return runner;
    };
    expect(replay(Game, run.frames, playOther)).toEqual(run.hashes);
  });

  it('plays the same when it is drawn and asked for its results', () => {
    const look = (runner: Runner) => {
      const { game, tick } = runner;
      watch(game, { language: LANGUAGES[tick % 3], portrait: tick % 2 === 1, reducedMotion: tick % 5 === 1 });
      game.stats?.();
      game.shareText?.();
      game.remember?.();
      return runner;
    };
    expect(replay(Game, run.frames, look)).toEqual(run.hashes);
  });

  it('plays the same when cloned and resumed', () => {
    const player = randomPlayer(Game, SEED);
    const resume = (runner: Runner) => {
      const copy = runner.clone();
      // The original goes its own way, which the copy must not feel.
      for (let tick = 0; tick < 5; tick++) runner.step(toFrame(player()));
      return copy;
    };
    expect(replay(Game, run.frames, resume)).toEqual(run.hashes);
  });

  it('takes random input in every mode and on every map, and draws its words in three languages', () => {
    const variants: Setup[] = [
      ...(Game.modes ?? []).map(({ opts }) => ({ opts })),
      ...Object.values(Game.assets?.maps ?? {}).map((mapText) => ({ mapText })),
    ];
    const words = [
      ...[0, 1, 0xffffffff].flatMap((seed) => mash(Game, { seed }, RANDOM_SECONDS)),
      ...variants.flatMap((setup, seed) => mash(Game, { ...setup, seed }, RANDOM_SECONDS / 4)),
    ];
    // A plain string may have been translated by the game itself, from `view.language`.
    expect(words.filter((text) => typeof text !== 'string' && !isTranslated(text))).toEqual([]);
  });

  it.each([1, 5])('has a bot of level %i that scores within three minutes', (level) => {
    const runner = new Runner(Game, { seed: SEED });
    const { game } = runner;
    const start = game.score;
    const bot = botOf(Game, runner, level);
    while (game.score <= start && !game.over && runner.tick < 180 * tickRateOf(Game))
      runner.step(toFrame(bot()));
    expect(game.score).toBeGreaterThan(start);
  });

  it('matches its golden replay', () => {
    const file = new URL(`fixtures/${id}.json`, import.meta.url);
    const command = `npx tsx scripts/golden.ts ${id}`;
    expect(existsSync(file), `${id} has no golden replay. Write it with: ${command}`).toBe(true);
    const golden: Golden = JSON.parse(readFileSync(file, 'utf8'));
    const advice = `If the rules changed on purpose, raise the game's version and run: ${command}`;
    expect(replayGolden(Game, golden), advice).toEqual(golden);
  });
});
