import { BROWSER_SURFACE, type Context, type Surface } from '../../../../client/draw/surface.ts';
import { encodeGif, GIF_FPS, GIF_HEIGHT } from '../../../../client/video/gif.ts';
import { ReplayVideo, scaleFor } from '../../../../client/video/replay-video.ts';
import { gameImageUrl } from '../../../config.ts';
import type { ReplayPlayer } from './replay-player.ts';

/** The page gets a turn this often while a clip is being made. */
const WORK_MS = 30;

/** Every frame is read back, which is slow from a canvas that is kept on the graphics card. */
const READ_BACK: Surface = {
  ...BROWSER_SURFACE,
  createContext(width: number, height: number): Context {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    return canvas.getContext('2d', { willReadFrequently: true }) as Context;
  },
};

export interface ClipRequest {
  /** In ticks. */
  readonly from: number;
  readonly to: number;
  readonly language: string;
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(share: number): void;
}

/** A GIF of part of a replay, following whom the viewer follows. */
export async function makeClip(replayPlayer: ReplayPlayer, request: ClipRequest): Promise<Blob> {
  const { Game, followed: seat } = replayPlayer;
  const { from, to, language, signal, onProgress } = request;
  const video = await ReplayVideo.open(Game, replayPlayer.fork(), READ_BACK, {
    ...{ seat, from, to, language },
    fps: GIF_FPS,
    speed: 1,
    scale: scaleFor(Game, GIF_HEIGHT),
    imageUrl: (name) => gameImageUrl(Game, name),
  });
  const parts: BlobPart[] = [];
  let rested = performance.now();
  for (const bytes of encodeGif(video)) {
    parts.push(bytes);
    if (performance.now() - rested < WORK_MS) continue;
    signal.throwIfAborted();
    onProgress(parts.length / video.frameCount);
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
  }
  signal.throwIfAborted();
  return new Blob(parts, { type: 'image/gif' });
}
