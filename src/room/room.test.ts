import { describe, expect, it } from 'vitest';
import { DOWN } from '../index.ts';
import { lobby, lose } from '../kinds/fixtures/lobby.ts';

const names = ({ members }) => members.map(({ name }) => name);
const refusal = (code) => expect.objectContaining({ code });

describe('the host', () => {
  it.each([
    { type: 'start' },
    { type: 'skip' },
    { type: 'endSeries' },
    { type: 'addBot', level: 1 },
    { type: 'kick', member: 1 },
    { type: 'mute', member: 1, muted: true },
    { type: 'configure', settings: { public: true } },
  ])('alone can $type', (command) => {
    const { pages, ask, view } = lobby('Ann', 'Bo');
    const before = view();
    expect(ask(pages[1], command)).toBe('not-host');
    expect(view()).toEqual(before);
  });

  it('is followed by the earliest member, and never by a bot', () => {
    const { network, pages, ask, view } = lobby('Ann');
    ask(pages[0], { type: 'addBot', level: 2 });
    const [bo, cy] = [network.join('Bo'), network.join('Cy')];
    ask(pages[0], { type: 'leave' });
    expect(view(cy).host).toBe(bo.member);
    expect(pages[0].mirror.state.closedFor).toBe('left');
  });

  it('stays through a reload, is stood in for when away, and returns', () => {
    const { network, pages, view } = lobby('Ann', 'Bo');
    pages[0].drop();
    network.run(5000);
    expect(view().host).toBe(1);
    network.run(6000);
    expect(view().host).toBe(2);
    pages[0].reload();
    network.run(300);
    expect(view().host).toBe(1);
  });

  it('kicks for good, which gives up the seat', () => {
    const { network, pages, ask, view } = lobby('Ann', 'Bo', 'Cy');
    network.start();
    ask(pages[0], { type: 'kick', member: 2 });
    expect(names(view())).toEqual(['Ann', 'Cy']);
    expect(network.match.seats[1].ending).toBe('forfeit');
    expect(() => pages[1].connect()).toThrow(refusal('kicked'));
  });

  it('sets only what the game allows, and not during a match', () => {
    const { network, pages, ask, view } = lobby('Ann', 'Bo');
    const configure = (settings) => ask(pages[0], { type: 'configure', settings });
    expect(configure({ options: { speed: 4 } })).toBe('bad-option');
    expect(configure({ options: { grip: true } })).toBe('bad-option');
    expect(configure({ options: { seat: 1 } })).toBe('bad-option');
    for (const kindSettings of [{ minutes: 61 }, { minutes: 0 }, { clocks: true }])
      expect(configure({ kindSettings })).toBe('bad-option');
    expect(configure({ seats: 1 })).toBe('too-many-players');
    expect(configure({ seats: 101 })).toBe('bad-message');
    expect(configure({ options: { speed: 3 }, kindSettings: { minutes: 2 } })).toBeUndefined();
    expect(ask(pages[1], { type: 'prefer', game: 'duel', opts: { speed: 2 } })).toBe('bad-option');
    ask(pages[1], { type: 'prefer', game: 'duel', opts: { grip: true } });
    network.start();
    expect(configure({ public: true })).toBe('not-now');
    expect(view().settings).toMatchObject({ public: false, seats: 8 });
    expect(network.match.setup.maxTicks).toBe(7200);
    expect(network.match.seats.map(({ runner }) => runner.game.opts)).toEqual([
      { speed: 3, grip: false, seat: 0, seats: 2 },
      { speed: 3, grip: true, seat: 1, seats: 2 },
    ]);
  });

  it('can skip to the results once only bots are playing', () => {
    const { network, pages, ask, view } = lobby('Ann');
    for (const level of [1, 5]) ask(pages[0], { type: 'addBot', level });
    network.start();
    expect(ask(pages[0], { type: 'skip' })).toBe('not-now');
    pages[0].hands = () => DOWN;
    network.run(4000);
    expect(ask(pages[0], { type: 'skip' })).toBeUndefined();
    expect(view().results.standings.at(-1)).toMatchObject({ name: 'Ann', place: 3 });
  });
});

describe('joining', () => {
  it('is refused when the seats are taken, but watching is not', () => {
    const { network, pages, ask, view } = lobby('Ann', 'Bo');
    ask(pages[0], { type: 'configure', settings: { seats: 2 } });
    expect(() => network.room.admit({ id: 'Cy', name: 'Cy' }, {}, network.now)).toThrow(refusal('room-full'));
    expect(ask(pages[0], { type: 'addBot', level: 1 })).toBe('room-full');
    const di = network.join('Di', { watch: true });
    expect(ask(di, { type: 'watch', watching: false })).toBe('room-full');
    ask(pages[1], { type: 'watch', watching: true });
    expect(ask(di, { type: 'watch', watching: false })).toBeUndefined();
    expect(view().members.map(({ watching }) => watching)).toEqual([false, true, false]);
  });

  it("with another's public id and name makes a new member", () => {
    const { network } = lobby('Ann');
    expect(network.room.admit({ id: 'stranger', name: 'Ann' }, { member: 1 }, network.now)).toBe(2);
  });

  it('from a second tab is the same member, unless it has a name of its own', () => {
    const { network } = lobby('Ann');
    const admit = (name, request = {}) => network.room.admit({ id: 'Ann', name }, request, network.now);
    expect([admit('Ann'), admit('Bo'), admit('Bo', { member: 1 }), admit('Bo')]).toEqual([1, 2, 1, 2]);
  });

  it('in mid-match means watching, and then playing the next', () => {
    const { network, pages } = lobby('Ann', 'Bo');
    network.start();
    network.run(5000);
    const late = network.join('Cy');
    network.run(500);
    expect(late.match.seat).toBeNull();
    expect(late.match.boards[0].game.ticks).toBeGreaterThan(100);
    lose(network, pages[0]);
    network.start();
    network.run(300);
    expect(late.match.seat).toBe(2);
  });

  it('is undone by a minute of silence, and the last to go deserts the room', () => {
    const { network, pages, ask } = lobby('Ann');
    ask(pages[0], { type: 'addBot', level: 1 });
    pages[0].drop();
    network.run(59_000);
    expect(network.room.isDeserted(network.now)).toBe(false);
    network.run(1200);
    expect(network.room.isDeserted(network.now)).toBe(true);
  });
});

describe('results', () => {
  it('are shown, counted, and kept in the lobby', () => {
    const { network, pages, view } = lobby('Ann', 'Bo');
    network.start();
    lose(network, pages[0]);
    expect(view().phase).toBe('results');
    network.run(16_000);
    expect(view()).toMatchObject({
      phase: 'lobby',
      members: [{ wins: 0 }, { wins: 1 }],
      results: {
        standings: [
          { name: 'Bo', place: 1 },
          { name: 'Ann', place: 2 },
        ],
      },
    });
    expect(pages[0].match).toBeUndefined();
  });

  it('lead to the next match of a series even when the server restarts between the two', () => {
    const { network, pages, ask, view } = lobby('Ann', 'Bo');
    ask(pages[0], { type: 'configure', settings: { wins: 2 } });
    network.start();
    lose(network, pages[1]);
    network.crash();
    network.run(5500);
    expect(view()).toMatchObject({ phase: 'playing', members: [{ seriesWins: 1 }, { seriesWins: 0 }] });
  });

  it('lead to the next match by themselves until someone has the wins needed', () => {
    const { network, pages, ask, view } = lobby('Ann', 'Bo');
    ask(pages[0], { type: 'configure', settings: { wins: 2 } });
    network.start();
    for (const loser of [0, 1]) {
      lose(network, pages[loser]);
      expect(view().results.champions).toBeUndefined();
      network.run(5500);
      expect(view().phase).toBe('playing');
    }
    lose(network, pages[1]);
    expect(view().results.champions).toEqual([1]);
    network.start();
    network.run(300);
    expect(view().members).toMatchObject([
      { wins: 2, seriesWins: 0 },
      { wins: 1, seriesWins: 0 },
    ]);
  });
});

describe('chat', () => {
  it('reaches everyone, latecomers too, until the host mutes its writer', () => {
    const { network, pages, ask } = lobby('Ann', 'Bo');
    ask(pages[1], { type: 'chat', text: ' <b>hi</b>\u202e ' });
    expect(ask(pages[1], { type: 'chat', text: 'x'.repeat(301) })).toBe('chat-too-long');
    ask(pages[0], { type: 'mute', member: 2, muted: true });
    expect(ask(pages[1], { type: 'chat', text: 'again' })).toBe('muted');
    const late = network.join('Cy');
    network.run(300);
    for (const { mirror } of [pages[0], late]) {
      expect(mirror.state.chat).toEqual([{ id: 1, member: 2, name: 'Bo', text: '<b>hi</b>' }]);
    }
  });
});

describe('a mute', () => {
  it('by the host holds through leaving, a restart, and a second tab under another name', () => {
    const { network, pages, ask } = lobby('Ann', 'Bo');
    ask(pages[0], { type: 'mute', member: 2, muted: true });
    ask(pages[1], { type: 'leave' });
    network.pages.pop();
    network.crash();
    const [back, alias] = [network.join('Bo'), network.join('Bob', { player: 'Bo' })];
    expect([back.member, alias.member]).toEqual([2, 3]);
    for (const page of [back, alias]) expect(ask(page, { type: 'chat', text: 'hi' })).toBe('muted');
  });

  it('for oneself holds in the same way, and through a reload, and is told to nobody else', () => {
    const { network, pages, ask } = lobby('Ann', 'Bo');
    ask(pages[0], { type: 'ignore', member: 2, ignored: true });
    ask(pages[1], { type: 'leave' });
    network.pages.pop();
    pages[0].reload();
    const [back] = [network.join('Bo'), network.join('Bob', { player: 'Bo' })];
    network.run(300);
    expect([pages[0].mirror.state.ignored, back.mirror.state.ignored]).toEqual([[2, 3], undefined]);
    ask(pages[0], { type: 'ignore', member: 3, ignored: false });
    expect(pages[0].mirror.state.ignored).toEqual([]);
  });
});

describe('namesakes', () => {
  it('are numbered in the lobby, the chat and the results, and keep their number', () => {
    const { network, pages, ask, view } = lobby('Sam');
    const second = network.join('SAM', { player: 'another' });
    network.join('Sam (2)');
    ask(second, { type: 'chat', text: 'hi' });
    network.start();
    lose(network, pages[0], second);
    const shown = ['Sam', 'SAM (2)', 'Sam (2) (2)'];
    expect(names(view())).toEqual(shown);
    expect(
      view()
        .results.standings.map(({ name }) => name)
        .sort(),
    ).toEqual(shown.toSorted());
    expect(second.mirror.state.chat).toMatchObject([{ name: 'SAM (2)' }]);
    expect(network.room.admit({ id: 'another', name: 'SAM' }, {}, network.now)).toBe(second.member);
  });
});

describe('a double click', () => {
  it('on Start begins one match, and on End match ends it, with no refusal', () => {
    const { network, pages, ask } = lobby('Ann');
    for (const level of [1, 1]) ask(pages[0], { type: 'addBot', level });
    pages[0].hands = () => DOWN;
    for (const type of ['start', 'skip']) {
      pages[0].send({ type });
      pages[0].send({ type });
      network.run(4000);
    }
    expect(network.refusals).toEqual([]);
    expect([network.room.save().rounds, network.room.playing]).toEqual([1, undefined]);
  });
});

it("hands a match only the bytes that were meant for it, and refuses none that cross a match's end", () => {
  const { network, pages, ask } = lobby('Ann');
  const nonsense = (round) => ask(pages[0], { type: 'match', round, bytes: Uint8Array.of(0, 0) });
  expect(nonsense(0)).toBeUndefined();
  network.start();
  expect([nonsense(0), nonsense(1), nonsense(2)]).toEqual([undefined, 'bad-message', undefined]);
});
