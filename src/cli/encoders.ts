// Writes frames to a file, as a GIF or through ffmpeg as an MP4.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { encodeGif, type FrameSource } from '../client/video/gif.ts';
import { SAMPLE_RATE } from '../client/video/soundtrack.ts';

const NO_FFMPEG =
  'An MP4 needs ffmpeg, and there is none on the PATH. Install it (apt install ffmpeg, or brew install ffmpeg), or write a .gif instead.';

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

export async function writeGif(source: FrameSource, file: string): Promise<void> {
  await pipeline(encodeGif(source), createWriteStream(file));
}

/** `makeSound` is called only once ffmpeg is known to be there. With none, the video is silent. */
export async function writeMp4(
  source: FrameSource,
  file: string,
  makeSound?: () => Promise<Float32Array>,
): Promise<void> {
  const { width, height, fps } = source;
  const sound = makeSound ? `-f f32le -ar ${SAMPLE_RATE} -i pipe:3 -c:a aac -b:a 128k` : '-an';
  const input = `-f rawvideo -pixel_format rgba -video_size ${width}x${height} -framerate ${fps} -i pipe:0`;
  // Players and sharing sites take H.264 in yuv420p, which needs even sides, and assume BT.709 colours.
  const filters = '-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -colorspace bt709';
  const output = '-pix_fmt yuv420p -crf 18 -preset veryfast -movflags +faststart -f mp4 -y';
  const flags = `-loglevel error ${input} ${sound} ${filters} ${output}`.split(' ');
  // The prefix keeps a name with a colon or a dash from being read as a protocol or a flag.
  const ffmpeg = spawn('ffmpeg', [...flags, `file:${file}`], { stdio: ['pipe', 'ignore', 'pipe', 'pipe'] });
  const [frames, , complaints, samples] = ffmpeg.stdio as unknown as [Writable, null, Readable, Writable];
  await once(ffmpeg, 'spawn').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Error(NO_FFMPEG) : error;
  });

  function* pictures(): Generator<Buffer> {
    for (const frame of source.frames()) yield bytesOf(frame);
  }
  async function* soundtrack(): AsyncGenerator<Buffer> {
    if (makeSound) yield bytesOf(await makeSound());
  }
  // When ffmpeg gives up, the pipes break too; but only ffmpeg says why.
  const [feedingError, complaint, [status]] = await Promise.all([
    Promise.all([pipeline(pictures(), frames), pipeline(soundtrack(), samples)]).then(
      () => undefined,
      (error: unknown) => error,
    ),
    text(complaints),
    once(ffmpeg, 'close'),
  ]);
  if (status !== 0) throw new Error(`ffmpeg failed: ${complaint.trim() || `it ended with status ${status}`}`);
  if (feedingError) throw feedingError;
}
