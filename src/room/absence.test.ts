import { describe, expect, it } from 'vitest';
import Reversi from '../games/boards/reversi/index.ts';
import eights from '../games/eights/index.ts';
import { DOWN, LEFT } from '../index.ts';
import { duel } from '../kinds/arcade/fixtures/duel.ts';
import { lobby, lobbyOf } from '../kinds/fixtures/lobby.ts';

const MINUTE = 60_000;

describe('a table with no clocks', () => {
  it('waits for a player against a bot, and need not be kept open meanwhile', () => {
    const { network, pages, ask, view } = lobbyOf(eights, 'Ann');
    ask(pages[0], { type: 'addBot', level: 1 });
    network.start();
    pages[0].drop();
    network.run(10 * MINUTE);
    expect([network.room.isDeserted(network.now), network.room.abandoned]).toEqual([true, false]);
    network.crash();
    network.run(300);
    expect([view().phase, pages[0].match.state.view.prompt]).toEqual(['playing', expect.anything()]);
  });

  it('lets its players, but no spectator, go on without someone after five minutes', () => {
    const { network, pages, ask, view } = lobbyOf(eights, 'Ann', 'Bo');
    network.start();
    const watcher = network.join('Cy');
    const goOn = (page) => ask(page, { type: 'goOnWithout', member: 1 });
    pages[0].drop();
    network.run(5 * MINUTE - 2000);
    expect([view().members[0].overdue, goOn(pages[1])]).toEqual([undefined, 'not-now']);
    network.run(2000);
    expect([view().members[0].overdue, goOn(watcher), view().phase]).toEqual([true, 'not-now', 'playing']);
    goOn(pages[1]);
    expect(view().results.standings).toMatchObject([{ name: 'Bo' }, { name: 'Ann', ending: 'forfeit' }]);
  });

  it('lets nobody go on without someone whose turn it is not', () => {
    const { network, pages, ask, view } = lobbyOf(eights, 'Ann', 'Bo');
    network.start();
    pages[1].drop();
    network.run(6 * MINUTE);
    const refusal = ask(pages[0], { type: 'goOnWithout', member: 2 });
    expect([view(pages[0]).members[1].overdue, refusal]).toEqual([undefined, 'not-now']);
  });
});

it('a table with clocks waits only a minute', () => {
  const { network, pages, ask, view } = lobbyOf(eights, 'Ann', 'Bo');
  ask(pages[0], { type: 'configure', settings: { kindSettings: { clocks: true } } });
  network.start();
  pages[0].drop();
  network.run(MINUTE + 500);
  expect(view().results.standings[1]).toMatchObject({ name: 'Ann', ending: 'forfeit' });
});

it.each(['score', 'finish'])('whoever gives up a %s match comes last, however far ahead', (goal) => {
  const { network, pages, ask, view } = lobbyOf(duel(goal), 'Ann', 'Bo', 'Cy');
  network.start();
  pages[0].hands = () => LEFT;
  network.run(5000);
  ask(pages[0], { type: 'leave' });
  ask(pages[1], { type: 'leave' });
  pages[2].hands = () => DOWN;
  network.run(1000);
  const { standings } = view().results;
  expect(standings.map(({ name, place }) => `${place} ${name}`)).toEqual(['1 Cy', '2 Bo', '3 Ann']);
  expect(standings[2].score).toBeGreaterThan(standings[0].score);
});

it('a reload keeps the target, even after a gap', () => {
  const { network, pages } = lobby('Ann', 'Bo', 'Cy');
  network.start();
  network.run(4000);
  pages[0].match.select(2);
  network.run(1000);
  pages[0].drop();
  network.run(3000);
  pages[0].reload();
  network.run(1000);
  expect(pages[0].match.target).toBe(2);
});

it("the room's time limit ends a match in which nobody moves", () => {
  const { network, pages, ask, view } = lobbyOf(Reversi, 'Ann', 'Bo');
  ask(pages[0], { type: 'configure', settings: { kindSettings: { minutes: 1 } } });
  network.start();
  network.run(MINUTE + 5000);
  expect(view().phase).toBe('results');
});
