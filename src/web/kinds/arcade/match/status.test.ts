import { describe, expect, it } from 'vitest';
import { cuesBetween, FLASH_MS, look, type StatusSource } from './status.ts';

const START = 3000;
const NUKE = { seat: 1, flash: { text: 'Nuke', color: 'red' } };

function match(...changes: object[]): StatusSource {
  return {
    target: 0,
    startsIn: (now) => Math.max(0, START - now),
    timeLeft: () => 60_000,
    boards: [0, 1, 2].map((seat) => ({ seat, frozen: false, ...changes[seat] })),
  };
}

describe('look', () => {
  it('gives the very same status while nothing changes', () => {
    const first = look(match(), 5000);
    expect(look(match(), 5016, first)).toBe(first);
  });

  it('replaces only the board that changed', () => {
    const first = look(match(), 5000);
    const next = look(match({}, { frozen: true }), 5016, first);
    expect(next.boards.map((board, seat) => board === first.boards[seat])).toEqual([true, false, true]);
  });

  it('shows a flash over its own board for 1.4 s', () => {
    const hit = look(match(), 5000, look(match(), 4984), [NUKE]);
    expect(hit.boards.map(({ flashes }) => flashes.length)).toEqual([0, 1, 0]);
    expect(FLASH_MS).toBe(1400);
    expect(look(match(), 6399, hit)).toBe(hit);
    expect(look(match(), 6400, hit).boards[1].flashes).toEqual([]);
  });

  it('shows "go" after a countdown, but not to someone who came later', () => {
    const go = look(match(), START, look(match(), START - 1));
    expect(go.goUntil).toBeGreaterThan(START);
    expect(look(match(), START + 1000, go).goUntil).toBeUndefined();
    expect(look(match(), START).goUntil).toBeUndefined();
  });
});

describe('cuesBetween', () => {
  const out = { ending: 'over', place: 3 };
  const won = { ending: 'survived', place: 1 };
  it.each([
    ['a second of the countdown', 0, 1000, match(), 0, ['countdown']],
    ['the start', 2999, 3000, match(), 0, ['go']],
    ['a rival going out', 5000, 5016, match({}, out), 0, ['knockout']],
    ['going out', 5000, 5016, match(out), 0, ['lose']],
    ['winning', 5000, 5016, match(won, out), 0, ['win', 'knockout']],
    ['someone else winning', 5000, 5016, match(won), null, []],
  ])('sounds %s', (_, then, now, changed, seat, cues) => {
    const last = look(match(), then);
    expect(cuesBetween(last, look(changed, now, last), seat)).toEqual(cues);
  });
});
