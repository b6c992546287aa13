import { describe, expect, it } from 'vitest';
import { lobbyOf } from '../../fixtures/lobby.ts';
import { guess, words } from '../fixtures/guess.ts';
import { verifyTableReplay } from '../replay.ts';

const viewOf = (page) => page.match.state.view;
const banks = (page) => page.match.state.clocks.map(({ bank }) => Math.round(bank / 1000));
const places = (view) => view().results.standings.map(({ name, place, ending }) => [name, place, ending]);

function duel(clock, ...names) {
  const made = lobbyOf(guess(), ...names);
  made.ask(made.pages[0], { type: 'configure', settings: { kindSettings: { clock } } });
  return made;
}

/** Guesses wrongly. */
function miss(network, page) {
  const { seat, prompt } = viewOf(page);
  const wanted = `${network.room.playing.host.table.model.state.numbers[1 - seat].value}`;
  page.match.send({ type: 'move', prompt: prompt.id, spots: prompt.moves.find(([id]) => id !== wanted) });
  network.run(100);
}

describe("a duel's clocks", () => {
  it('spare a first move, add their increment, and lose the match for whoever runs out', () => {
    const { network, pages, view } = duel('3+2', 'Ann', 'Bo');
    const [ann, bo] = pages;
    network.start();
    const { host } = network.room.playing;
    network.run(8000);
    miss(network, ann);
    network.run(30_000);
    miss(network, bo);
    network.run(12_000);
    miss(network, ann);
    expect(banks(bo)).toEqual([172, 162]);
    network.run(161_000);
    expect(view().phase).toBe('playing');
    network.run(2000);
    expect(places(view)).toEqual([
      ['Ann', 1, 'over'],
      ['Bo', 2, 'time'],
    ]);
    expect(verifyTableReplay(guess(), host.replay()).ok).toBe(true);
  });

  it('neither stop nor gain for an offer', () => {
    const { network, pages } = duel('3+2', 'Ann', 'Bo');
    network.start();
    network.run(100);
    pages[0].match.send({ type: 'offerDraw' });
    network.run(20_000);
    pages[1].match.send({ type: 'reply', prompt: viewOf(pages[1]).offer.id, accept: false });
    network.run(10_000);
    miss(network, pages[0]);
    expect(banks(pages[0])).toEqual([162, 180]);
  });
});

describe('a rematch', () => {
  it('starts once both have asked, with the sides swapped', () => {
    const { network, pages, ask, view } = duel('none', 'Ann', 'Bo');
    expect(ask(pages[1], { type: 'rematch' })).toBe('not-now');
    network.start();
    network.run(100);
    expect(pages.map((page) => viewOf(page).seat)).toEqual([0, 1]);
    pages[0].match.send({ type: 'concede' });
    network.run(300);
    ask(pages[1], { type: 'rematch' });
    expect([view().phase, view().members.map((member) => member.wantsRematch)]).toEqual([
      'results',
      [undefined, true],
    ]);
    ask(pages[0], { type: 'rematch' });
    expect([view().phase, ...pages.map((page) => viewOf(page).seat)]).toEqual(['playing', 1, 0]);
  });
});

it('has a bot decline a draw, and let a move be taken back', () => {
  const { network, pages, ask } = duel('none', 'Ann');
  const [ann] = pages;
  ask(ann, { type: 'addBot', level: 1 });
  network.start();
  network.run(100);
  ann.match.send({ type: 'offerDraw' });
  network.run(300);
  expect(viewOf(ann).log.at(-1).text.en).toBe('{player} declines the draw.');
  miss(network, ann);
  ann.match.send({ type: 'undo', prompt: viewOf(ann).undo.id });
  network.run(300);
  expect(viewOf(ann).scene.tried).toEqual([[], []]);
});

describe('words at a table', () => {
  const write = (page, text) => page.match.send({ type: 'write', prompt: viewOf(page).prompt.id, text });

  it('have one deadline for everyone, with no clocks, and outlast a crash', () => {
    const { network, pages } = lobbyOf(words, 'Ann', 'Bo', 'Cy');
    network.start();
    network.run(5000);
    write(pages[0], 'one');
    network.run(100);
    network.crash();
    network.run(20_000);
    write(pages[2], 'three');
    network.run(9000);
    expect(new Set(pages.map((page) => page.match.state.deadline)).size).toBe(1);
    expect(viewOf(pages[1]).notes).toBeUndefined();
    network.run(1500);
    expect(viewOf(pages[1]).notes.map(({ text }) => text)).toEqual(['one', '', 'three']);
    expect(pages[1].match.state.deadline).toBeUndefined();
  });

  it('are struck out by the host alone', () => {
    const { network, pages } = lobbyOf(words, 'Ann', 'Bo', 'Cy');
    network.start();
    network.run(100);
    for (const [seat, page] of pages.entries()) write(page, `w${seat}`);
    network.run(100);
    for (const [seat, page] of pages.entries())
      page.match.send({ type: 'strike', prompt: viewOf(page).posting, note: `${2 - seat}` });
    network.run(100);
    expect(network.refusals.map(({ code }) => code)).toEqual(['not-host', 'not-host']);
    expect(viewOf(pages[2]).notes.map(({ text }) => text)).toEqual(['w0', 'w1', undefined]);
  });
});
