import { setImmediate } from 'node:timers/promises';
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { Demo } from '../../client/demo.ts';
import { ImageCache } from '../../client/draw/image-cache.ts';
import { CanvasRenderer } from '../../client/draw/renderer.ts';
import type { Context } from '../../client/draw/surface.ts';
import { type ArcadeGameClass, sizeOf, tickRateOf } from '../../kinds/arcade/contract.ts';
import type { RoomGame } from '../../room/kind.ts';
import { NODE_SURFACE, Picture, registerFonts } from '../picture.ts';

/** The shape that chat apps crop least. */
const [WIDTH, HEIGHT] = [1200, 630];
const MARGIN = 45;
const SIDE = HEIGHT - 2 * MARGIN;
const PLAYED_SECONDS = 8;
const BOT_LEVEL = 2;

async function screenOf(Game: ArcadeGameClass): Promise<Canvas> {
  const demo = new Demo(Game, { seed: 1 }, BOT_LEVEL);
  for (let tick = 0; tick < PLAYED_SECONDS * tickRateOf(Game) && !demo.runner.game.over; tick++) {
    demo.step();
    // Matches go on meanwhile.
    await setImmediate();
  }
  const picture = await Picture.open(Game, { scale: SIDE / Math.max(...sizeOf(Game)) });
  picture.draw(demo.runner.game, 0);
  return picture.canvas;
}

/** A PNG of a game in play, beside its title and the arcade's name. */
export async function previewPicture({ info, asDemo }: RoomGame, arcade: string): Promise<Buffer> {
  registerFonts();
  const canvas = createCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d');
  const r = new CanvasRenderer(context as unknown as Context, new ImageCache(NODE_SURFACE, () => []));
  // A maker's game may throw, and still has a title.
  const screen = asDemo && (await screenOf(asDemo() as ArcadeGameClass).catch(() => undefined));
  const left = screen ? screen.width + 2 * MARGIN : MARGIN;
  const words = { align: 'center', maxWidth: WIDTH - MARGIN - left } as const;
  const middle = left + words.maxWidth / 2;
  r.begin({ x: 0, y: 0, scale: 1 }, 'en', () => {});
  r.clear('#17142f');
  r.text(info.title, middle, 230, { ...words, size: 64, color: '#ffd23f' });
  r.text(arcade, middle, 350, { ...words, size: 32, color: '#3de0ff' });
  if (screen) context.drawImage(screen, MARGIN, (HEIGHT - screen.height) / 2);
  return canvas.encode('png');
}
