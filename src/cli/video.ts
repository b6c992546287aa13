import { Command, InvalidArgumentError, Option } from 'commander';
import { LANGUAGES } from '../engine/text.ts';
import { withLoaderFlags } from './replay-loader.ts';

function numberFrom(min: number, max: number, kind: 'number' | 'whole number'): (typed: string) => number {
  return (typed) => {
    const value = typed.trim() ? Number(typed) : Number.NaN;
    if (value >= min && value <= max && (kind === 'number' || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be a ${kind} from ${min} to ${max}.`);
  };
}

/** Seconds, from `75`, `1:15` or `1:15.5`. */
function parseTime(typed: string): number {
  const [, minutes = '0', seconds] = /^(?:(\d+):)?(\d+(?:\.\d+)?)$/.exec(typed.trim()) ?? [];
  if (seconds === undefined) throw new InvalidArgumentError('It must be a time such as 75 or 1:15.');
  return Number(minutes) * 60 + Number(seconds);
}

export function videoCommand(): Command {
  return withLoaderFlags(
    new Command('video')
      .description('make a GIF or an MP4 of a replay file, with no browser')
      .argument('<file>', 'a replay file')
      .requiredOption('-o, --output <file>', 'a name that ends in .gif, or in .mp4, which needs ffmpeg')
      .option('--from <time>', 'where to begin, such as 75 or 1:15 (default: the start)', parseTime)
      .option('--to <time>', 'where to stop (default: the end)', parseTime)
      .option(
        '--seat <number>',
        'whom to follow in a match, from 1 (default: the winner)',
        numberFrom(1, 100, 'whole number'),
      )
      .option('--speed <number>', 'times faster than it was played', numberFrom(0.1, 32, 'number'), 1)
      .option(
        '--scale <number>',
        "pixels to each of the game's (default: for a height near 400 in a GIF, and 800 in an MP4)",
        numberFrom(1, 8, 'whole number'),
      )
      .option(
        '--fps <number>',
        "frames a second (default: 30 for a GIF, the game's own for an MP4)",
        numberFrom(1, 60, 'whole number'),
      )
      .addOption(new Option('--language <code>', "of the game's words").choices(LANGUAGES).default('en'))
      .option('--no-music', 'leave the music out of an MP4')
      .option('--no-sound', 'make an MP4 silent')
      .option('-q, --quiet', 'show no progress'),
  ).action(async (file, flags) => {
    // The canvas library is native and large, so no other command loads it.
    const { makeVideo } = await import('./make-video.ts');
    await makeVideo(file, flags);
  });
}
