// Draws a game in mid-play, from its source, as a PNG. With no game named, draws a contact sheet of them all.
import { writeFile } from 'node:fs/promises';
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { Command, InvalidArgumentError } from 'commander';
import { Demo } from '../src/client/demo.ts';
import { JAPANESE_FONT, LATIN_FONT } from '../src/client/draw/lettering.ts';
import { translate } from '../src/engine/text.ts';
import { GAME_IDS } from '../src/games/index.ts';
import { type ArcadeGameClass, sizeOf, tickRateOf } from '../src/kinds/arcade/contract.ts';
import { Picture } from '../src/server/picture.ts';
import { loadShown, loadShownGames } from './load-game.ts';

const DEFAULT_SECONDS = 15;
const SHEET = { columns: 6, width: 320, height: 384, label: 36, gap: 16 };

interface Flags {
  out: string;
  ticks?: number;
  level: number;
  seed: number;
  scale: number;
  language: string;
  opts?: string;
  seats?: number;
  portrait?: boolean;
  mini?: boolean;
}

async function drawGame(Game: ArcadeGameClass, flags: Flags): Promise<Canvas> {
  const { seed, level, language, ticks = DEFAULT_SECONDS * tickRateOf(Game) } = flags;
  const onError = (error: unknown): void => {
    console.error(`${Game.id} could not be drawn:`, error);
    process.exitCode = 1;
  };
  const picture = await Picture.open(Game, { ...flags, onError });
  const demo = new Demo(Game, { seed, opts: JSON.parse(flags.opts ?? '{}') }, level);
  const { runner } = demo;
  const draw = (): void => picture.draw(runner.game, runner.tick * demo.tickMs, { language });
  while (runner.tick < ticks && !runner.game.over) {
    demo.step();
    // No effect outlives a second, so only the last one is drawn.
    if (ticks - runner.tick > tickRateOf(Game)) continue;
    picture.addEffects(runner.effects);
    draw();
  }
  draw();
  console.log(
    `${Game.id}: tick ${runner.tick}, score ${runner.game.score}${runner.game.over ? ', over' : ''}`,
  );
  return picture.canvas;
}

async function drawSheet(ids: readonly string[], flags: Flags): Promise<Canvas> {
  const games = await loadShownGames(ids);
  const { width, height, label, gap } = SHEET;
  const columns = Math.min(SHEET.columns, games.length);
  const rows = Math.ceil(games.length / columns);
  const sheet = createCanvas(columns * (width + gap) + gap, rows * (height + label + gap) + gap);
  const context = sheet.getContext('2d');
  context.fillStyle = '#14122b';
  context.fillRect(0, 0, sheet.width, sheet.height);
  for (const [index, Game] of games.entries()) {
    const [gameWidth, gameHeight] = sizeOf(Game);
    const scale = Math.min(width / gameWidth, height / gameHeight);
    const canvas = await drawGame(Game, { ...flags, scale, portrait: false, mini: false });
    const middle = gap + (index % columns) * (width + gap) + width / 2;
    const top = gap + Math.floor(index / columns) * (height + label + gap);
    context.drawImage(canvas, middle - (canvas.width >> 1), top + ((height - canvas.height) >> 1));
    context.font = `16px "${LATIN_FONT}", "${JAPANESE_FONT}"`;
    context.textAlign = 'center';
    context.fillStyle = '#fff';
    context.fillText(translate(Game.title, flags.language), middle, top + height + label - 8, width);
  }
  return sheet;
}

function number(text: string): number {
  if (!(Number(text) >= 0)) throw new InvalidArgumentError('It must be a number, 0 or more.');
  return Number(text);
}

await new Command('picture')
  .argument('[games...]', 'ids or paths: one for a picture, several or none for a contact sheet')
  .requiredOption('-o, --out <file>', 'the PNG to write')
  .option('--ticks <n>', `how long the bot plays (default: ${DEFAULT_SECONDS} seconds)`, number)
  .option('--level <n>', "the bot's level", number, 4)
  .option('--seed <n>', 'the seed', number, 1)
  .option('--scale <n>', 'pixels to a logical pixel', number, 3)
  .option('--language <code>', 'en, es or ja', 'en')
  .option('--opts <json>', "the game's options")
  .option('--seats <n>', 'how many bots play a world game', number)
  .option('--portrait', 'as on an upright phone')
  .option('--mini', 'as an opponent sees it')
  .action(async (ids: string[], flags: Flags) => {
    const sheetIds = ids.length > 0 ? ids : GAME_IDS;
    const canvas =
      ids.length === 1
        ? await drawGame(await loadShown(ids[0], flags.seats), flags)
        : await drawSheet(sheetIds, flags);
    await writeFile(flags.out, await canvas.encode('png'));
  })
  .parseAsync();
