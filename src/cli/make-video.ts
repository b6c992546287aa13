import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { type FrameSource, GIF_FPS, GIF_HEIGHT, MAX_GIF_FPS } from '../client/video/gif.ts';
import { ReplayVideo, scaleFor } from '../client/video/replay-video.ts';
import { renderSoundtrack } from '../client/video/soundtrack.ts';
import { messageOf } from '../engine/message-of.ts';
import { type ArcadeGameClass, tickRateOf } from '../kinds/arcade/contract.ts';
import { Playback } from '../kinds/arcade/playback.ts';
import { leadingSeat, type Replay } from '../kinds/arcade/replay.ts';
import { NODE_SURFACE, registerFonts } from '../server/picture.ts';
import { writeGif, writeMp4 } from './encoders.ts';
import { ReplayLoader } from './replay-loader.ts';
import { ProgressBar, printable } from './terminal.ts';

/** About how tall a game is in an MP4, in pixels. */
const MP4_HEIGHT = 800;

/** The flags of `coinop video`. Times are in seconds, and seats count from 1. */
type VideoFlags = {
  readonly output: string;
  readonly from?: number;
  readonly to?: number;
  readonly seat?: number;
  readonly speed: number;
  readonly scale?: number;
  readonly fps?: number;
  readonly language: string;
  readonly sound: boolean;
  readonly music: boolean;
  readonly quiet?: boolean;
};

interface OpenedVideo {
  readonly video: ReplayVideo;
  readonly Game: ArcadeGameClass;
  readonly seed: number;
}

async function openVideo(file: string, flags: VideoFlags, isGif: boolean): Promise<OpenedVideo> {
  const loader = new ReplayLoader(flags);
  const { found, ...opened } = await loader.open(file).finally(() => loader.close());
  const { asRuns, info } = found;
  if (!asRuns) {
    throw new Error(
      `A ${info.kind} game has no video. To watch it, use "Open a replay file" on an arcade's home page.`,
    );
  }
  const { Game, replay } = asRuns(opened.replay) as { Game: ArcadeGameClass; replay: Replay };
  const playback = new Playback(Game, replay);
  const rate = tickRateOf(Game);
  const { seat = leadingSeat(replay) + 1, speed, language } = flags;
  const from = Math.round((flags.from ?? 0) * rate);
  const to = Math.min(playback.length, Math.round((flags.to ?? Infinity) * rate));
  if (seat > replay.seats.length)
    throw new Error(`--seat is ${seat}, but the last seat is ${replay.seats.length}.`);
  if (from > playback.length) {
    throw new Error(
      `--from is past the end: the replay lasts ${(playback.length / rate).toFixed(1)} seconds.`,
    );
  }
  const scout = new Playback(Game, replay, playback);
  scout.seek(scout.length);
  if (!scout.faithful) console.error('Warning: this replay does not give the result that it records.');

  registerFonts();
  const { fps = isGif ? GIF_FPS : rate, scale = scaleFor(Game, isGif ? GIF_HEIGHT : MP4_HEIGHT) } = flags;
  const video = await ReplayVideo.open(Game, playback, NODE_SURFACE, {
    seat: seat - 1,
    from,
    to,
    fps,
    speed,
    scale,
    language,
  });
  return { video, Game, seed: replay.seed };
}

function soundMaker({ video, Game, seed }: OpenedVideo, music: boolean): () => Promise<Float32Array> {
  // Now, since drawing moves the same playback.
  const cues = video.cues();
  return async () => {
    await import('web-audio-api/polyfill');
    return renderSoundtrack({ Game, seed, cues, music, seconds: video.frameCount / video.fps });
  };
}

function withProgress(video: ReplayVideo, bar: ProgressBar): FrameSource {
  const { width, height, fps } = video;
  function* frames(): Generator<Uint8ClampedArray> {
    let done = 0;
    for (const frame of video.frames()) {
      bar.show(++done);
      yield frame;
    }
  }
  return { width, height, fps, frames };
}

export async function makeVideo(file: string, flags: VideoFlags): Promise<void> {
  const { output, from = 0, to = Infinity, fps = 0 } = flags;
  const type = extname(output).toLowerCase();
  const isGif = type === '.gif';
  if (!isGif && type !== '.mp4') throw new Error(`The name ${output} must end in .gif or .mp4.`);
  if (!existsSync(dirname(output))) throw new Error(`There is no folder ${dirname(output)} to write in.`);
  if (to <= from) throw new Error('--to must be later than --from.');
  if (isGif && fps > MAX_GIF_FPS) throw new Error(`A GIF can have at most ${MAX_GIF_FPS} frames a second.`);
  const opened = await openVideo(file, flags, isGif).catch((error: unknown) => {
    throw new Error(printable(`${file}: ${messageOf(error)}`));
  });

  const { video } = opened;
  const bar = new ProgressBar(process.stderr, video.frameCount);
  // A failure must not spoil an earlier video of the same name.
  const draft = `${output}.part`;
  try {
    const frames = flags.quiet ? video : withProgress(video, bar);
    if (isGif) await writeGif(frames, draft);
    else await writeMp4(frames, draft, flags.sound ? soundMaker(opened, flags.music) : undefined);
    await rename(draft, output);
  } finally {
    bar.end();
    await rm(draft, { force: true });
  }
  console.log(
    `Wrote ${output}: ${video.width} x ${video.height}, ${(video.frameCount / video.fps).toFixed(1)} seconds.`,
  );
}
