import { expect, it, onTestFinished } from 'vitest';
import { RELAY_MS } from '../../room/kind.ts';
import { LoadWatch } from './load.ts';

const [QUICK, USUAL, SLOW] = RELAY_MS;

function watching(pace) {
  const watch = new LoadWatch(pace);
  onTestFinished(() => watch.stop());
  return (share, seconds) => {
    for (let look = 0; look < seconds; look++) watch.note(share);
    return watch.relayMs;
  };
}

it('slows relays under lasting load, and quickens them when there is much to spare', () => {
  const after = watching('auto');
  expect([after(0.9, 2), after(0.3, 60), after(0.9, 2)]).toEqual([QUICK, QUICK, QUICK]);
  expect([after(0.9, 1), after(0.9, 3), after(0.9, 60)]).toEqual([USUAL, SLOW, SLOW]);
  expect([after(0.2, 60), after(0.1, 2), after(0.1, 1), after(0.1, 60)]).toEqual([SLOW, SLOW, USUAL, QUICK]);
});

it('offers a thrifty host the slowest relays', () => {
  expect(watching('thrifty')(0, 0)).toBe(SLOW);
});
