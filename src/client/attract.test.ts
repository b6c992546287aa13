import { expect, it, onTestFinished, vi } from 'vitest';
import { Attract } from './attract.ts';

it('starts another run after each one ends, for as long as it is watched', () => {
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  onTestFinished(() => void vi.unstubAllGlobals());
  class Brief {
    score = 0;
    over = false;
    events = [];
    update() {
      this.over = ++this.score === 10;
    }
  }
  const drawn = new Set();
  const attract = new Attract(Brief, { draw: (game) => drawn.add(game), addEffects() {} });
  for (let now = 0; now < 30_000; now += 20) attract.frame(now, {});
  expect(drawn.size).toBeGreaterThan(3);
});
