import { expect, it, onTestFinished, vi } from 'vitest';
import { Beat } from './beat.ts';

/** Rooms whose work takes time on a fake clock. `turns` has what was done in each turn of the event loop. */
function beating(rooms, { advanceMs, thoughts }) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setImmediate', 'clearImmediate'] });
  let now = 0;
  let done = [];
  const left = { ...thoughts };
  const beat = new Beat({
    hasBots: () => true,
    now: () => now,
    rooms: () => rooms.values(),
    advance(room) {
      now += advanceMs;
      done.push(room);
    },
    thinksOften: () => false,
    beatsOften: () => false,
    think(room) {
      if (!left[room]) return false;
      left[room]--;
      now += 2;
      done.push(`${room} thinks`);
      return true;
    },
  });
  onTestFinished(() => {
    beat.stop();
    vi.useRealTimers();
  });
  return (count) =>
    Array.from({ length: count }, () => {
      done = [];
      vi.advanceTimersToNextTimer();
      return done;
    });
}

it('lets the event loop in between slices, and bots think in turn once every room has had its beat', () => {
  const turns = beating(['a', 'b', 'c'], { advanceMs: 3, thoughts: { a: 3, c: 1 } });
  expect(turns(6)).toEqual([['a', 'b'], ['c'], ['a thinks'], ['c thinks'], ['a thinks'], ['a thinks']]);
});

it('gives all bots together half of a beat, and goes on with them after the next', () => {
  const turns = beating(['a'], { advanceMs: 0, thoughts: { a: 1000 } });
  const beat = ['a', ...Array(25).fill('a thinks')];
  expect(turns(2 * beat.length).flat()).toEqual([...beat, ...beat]);
});

it('advances a room that asks for it three times a beat, and others once', () => {
  vi.useFakeTimers({ now: 0 });
  const times = { quick: [], usual: [] };
  const beat = new Beat({
    hasBots: () => true,
    now: () => Date.now(),
    rooms: () => Object.keys(times).values(),
    advance: (room, now) => times[room].push(now),
    think: () => false,
    thinksOften: () => false,
    beatsOften: (room) => room === 'quick',
  });
  vi.advanceTimersByTime(310);
  beat.stop();
  vi.useRealTimers();
  expect(times).toEqual({ quick: [100, 133, 166, 200, 233, 266, 300], usual: [100, 200, 300] });
});
