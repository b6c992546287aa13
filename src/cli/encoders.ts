// Writes frames to a file, as a GIF or through ffmpeg as an MP4.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { encodeGif, type FrameSource } from '../client/video/gif.ts';

const NO_FFMPEG =
  'An MP4 needs ffmpeg, and there is none on the PATH. Install it (apt install ffmpeg, or brew install ffmpeg), or write a .gif instead.';

export async function writeGif(source: FrameSource, file: string): Promise<void> {
  await pipeline(encodeGif(source), createWriteStream(file));
}

export async function writeMp4(source: FrameSource, file: string): Promise<void> {
  const { width, height, fps } = source;
  const input = `-f rawvideo -pixel_format rgba -video_size ${width}x${height} -framerate ${fps} -i pipe:0`;
  // Players and sharing sites take H.264 in yuv420p, which needs even sides, and assume BT.709 colours.
  const filters = '-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -colorspace bt709';
  const output = '-pix_fmt yuv420p -crf 18 -preset veryfast -movflags +faststart -f mp4 -y';
  const flags = `-loglevel error ${input} ${filters} ${output}`.split(' ');
  // The prefix keeps a name with a colon or a dash from being read as a protocol or a flag.
  const ffmpeg = spawn('ffmpeg', [...flags, `file:${file}`], { stdio: ['pipe', 'ignore', 'pipe'] });
  await once(ffmpeg, 'spawn').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Error(NO_FFMPEG) : error;
  });

  function* bytes(): Generator<Buffer> {
    for (const { buffer, byteOffset, length } of source.frames())
      yield Buffer.from(buffer, byteOffset, length);
  }
  // When ffmpeg gives up, the pipe breaks too; but only ffmpeg says why.
  const [feedingError, complaint, [status]] = await Promise.all([
    pipeline(bytes(), ffmpeg.stdin).catch((error: unknown) => error),
    text(ffmpeg.stderr),
    once(ffmpeg, 'close'),
  ]);
  if (status !== 0) throw new Error(`ffmpeg failed: ${complaint.trim() || `it ended with status ${status}`}`);
  if (feedingError) throw feedingError;
}
