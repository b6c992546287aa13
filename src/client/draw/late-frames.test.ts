import { expect, test } from 'vitest';
import { LateFrames } from './late-frames.ts';

const FRAME = 1000 / 60;
const steady = (rate, seconds) => Array(rate * seconds).fill(1000 / rate);
/** A 60 Hz screen on which one frame in every `period` takes two. */
const losing = (period, seconds) => steady(60, seconds).map((gap, i) => (i % period === 0 ? 2 * gap : gap));

test.each([
  ['60 frames a second', steady(60, 10), false],
  ['a 50 Hz screen', steady(50, 10), false],
  ['a 144 Hz screen', steady(144, 10), false],
  ['two frames lost a second', losing(30, 10), false],
  ['a slow first second', [...steady(20, 1), ...steady(60, 10)], false],
  ['slow seconds that are far apart', [1, 2, 3].flatMap(() => [...steady(20, 1), ...steady(60, 3)]), false],
  ['a phone that is locked again and again', [1, 2, 3, 4, 5, 6].flatMap(() => [FRAME, 60_000]), false],
  ['five frames lost a second', losing(11, 3), true],
  ['30 frames a second', steady(30, 3), true],
  ['three slow seconds, and then none', [...steady(30, 3), ...steady(60, 10)], true],
])('%s', (_, gaps, areChronic) => {
  const frames = new LateFrames();
  let now = 5000;
  frames.count(now);
  for (const gap of gaps) {
    now += gap;
    frames.count(now);
  }
  expect(frames.areChronic).toBe(areChronic);
});
