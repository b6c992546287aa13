import { describe, expect, it } from 'vitest';
import { LINES_CHARACTERS } from '../engine/options.ts';
import { lobbyOf } from '../kinds/fixtures/lobby.ts';
import { words } from '../kinds/table/fixtures/guess.ts';

function listed(list) {
  const game = { ...words, options: { list: { type: 'lines', label: 'List', default: '' } } };
  const made = lobbyOf(game, 'Ann', 'Bo');
  const refusal = made.ask(made.pages[0], { type: 'configure', settings: { options: { list } } });
  return { ...made, refusal, listOf: (page) => made.view(page).settings.options.list };
}

describe("a 'lines' option", () => {
  it('is sent to the host, and as a count to everyone else', () => {
    const { network, pages, ask, listOf } = listed('One\n\nTwo\none');
    const late = network.join('Cy');
    network.run(300);
    expect([...pages, late].map(listOf)).toEqual(['One\n\nTwo\none', 2, 2]);
    ask(pages[0], { type: 'leave' });
    expect([pages[1], late].map(listOf)).toEqual(['One\n\nTwo\none', 2]);
  });

  it('fits in a message at its longest, and reaches the match', () => {
    const list = 'あ'.repeat(LINES_CHARACTERS);
    const { network, refusal } = listed(list);
    network.join('Cy');
    network.run(300);
    network.start();
    expect([refusal, network.room.playing.plan.opts.list]).toEqual([undefined, list]);
  });

  it.each([
    ['too long', 'a'.repeat(LINES_CHARACTERS + 1)],
    ['not text', 2],
  ])('is refused when it is %s', (_, list) => {
    expect(listed(list).refusal).toBe('bad-option');
  });
});
