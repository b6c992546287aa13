import { describe, expect, it } from 'vitest';
import { duel } from '../kinds/arcade/fixtures/duel.ts';
import { arcade } from '../kinds/arcade/index.ts';
import { lobby, lose } from '../kinds/fixtures/lobby.ts';
import { Room } from './room.ts';

/** A lobby in an arcade of several games, which all play as the duel does. */
function hall(...names) {
  const made = lobby(...names);
  const game = (id, more = {}, info = {}) => {
    const loaded = arcade.load(duel(), 'b0b');
    return { ...loaded, ...more, info: { ...loaded.info, id, ...info } };
  };
  const games = [
    game('duel'),
    game('long', { partySettings: undefined }),
    game('two', {}, { seats: [2, 2] }),
    game('short'),
    game('us', {}, { can: ['together'] }),
  ];
  Object.assign(made.network.services, {
    games: () => games,
    game: (id) => games.find(({ info }) => info.id === id),
  });
  const [host] = made.pages;
  const begin = (cup) =>
    made.ask(host, { type: 'configure', settings: { cup } }) ?? made.ask(host, { type: 'start' });
  /** Plays the next game, which these lose. Gives its plan. */
  const round = (...losers) => {
    while (!made.network.room.playing) made.network.step();
    const { plan } = made.network.room.playing;
    lose(made.network, ...losers);
    made.network.run(5500);
    return plan;
  };
  const points = () =>
    made.view().cup.standings.map(({ place, name, points }) => `${place} ${name} ${points}`);
  return { ...made, host, begin, round, points };
}

describe('a cup', () => {
  it("plays the host's list for points, and ends on a podium", () => {
    const { pages, host, begin, round, points, view, ask } = hall('Ann', 'Bo', 'Cy');
    begin({ pick: 'host', games: ['long', 'duel'] });
    expect(view()).toMatchObject({ game: { id: 'long' }, cup: { stage: 'next', rounds: 2 } });
    expect(ask(host, { type: 'configure', settings: { game: 'duel' } })).toBe('not-now');
    round(pages[0], pages[1]);
    expect(points()).toEqual(['1 Cy 3', '2 Ann 1', '2 Bo 1']);
    expect(round(pages[0], pages[2]).game).toBe('duel');
    expect([view().cup.stage, points()]).toEqual(['podium', ['1 Bo 4', '1 Cy 4', '3 Ann 2']]);
    ask(host, { type: 'endCup', stage: 'podium' });
    expect([view().cup, view().settings.cup]).toEqual([undefined, null]);
  });

  it('starts once all are ready, and not for a double click on Start', () => {
    const { pages, host, begin, view, ask } = hall('Ann', 'Bo');
    begin({ pick: 'random' });
    ask(host, { type: 'start' });
    ask(host, { type: 'ready' });
    expect(view().phase).toBe('lobby');
    ask(pages[1], { type: 'ready' });
    expect(view().phase).toBe('playing');
  });

  it('picks only short games that fit on a party night, and cuts them short', () => {
    const { pages, begin, round } = hall('Ann', 'Bo', 'Cy');
    begin({ pick: 'party', rounds: 3 });
    const plans = [0, 1, 2].map(() => round(pages[0], pages[1]));
    expect(
      plans
        .slice(0, 2)
        .map(({ game }) => game)
        .sort(),
    ).toEqual(['duel', 'short']);
    expect(plans[2]).toMatchObject({
      game: expect.stringMatching(/duel|short/),
      kindSettings: { minutes: 2 },
    });
  });

  it('plays what most vote for, with one vote each', () => {
    const { pages, begin, view, ask } = hall('Ann', 'Bo', 'Cy');
    begin({ pick: 'vote' });
    const [one, other] = view().cup.ballot.map(({ game }) => game);
    expect(ask(pages[0], { type: 'vote', choice: 'us' })).toBe('not-now');
    for (const [page, choice] of [
      [0, one],
      [0, other],
      [1, one],
      [2, other],
    ])
      ask(pages[page], { type: 'vote', choice });
    expect(view()).toMatchObject({ game: { id: other }, cup: { stage: 'next' } });
  });

  it('refuses a list that does not fit, and replaces a game that stops fitting', () => {
    const { network, pages, begin, round, view } = hall('Ann', 'Bo');
    expect(begin({ pick: 'host', games: ['us'] })).toBe('cup-misfit');
    expect(begin({ pick: 'host', games: [] })).toBe('cup-misfit');
    begin({ pick: 'host', games: ['duel', 'two'] });
    const cy = network.join('Cy');
    round(pages[0], cy);
    expect(view().game.id).not.toBe('two');
  });

  it('keeps its points when the room is opened again, and shows its podium after a double click on End', () => {
    const { network, pages, host, begin, round, ask, view } = hall('Ann', 'Bo');
    begin({ pick: 'random' });
    round(pages[0]);
    const saved = JSON.parse(JSON.stringify(network.room.save()));
    expect(new Room('ABCDEF', saved, network.services, 0).matches.cup.view.standings).toEqual(
      view().cup.standings,
    );
    for (const _ of [1, 2]) ask(host, { type: 'endCup', stage: 'next' });
    expect(view().cup.stage).toBe('podium');
  });
});

describe('a rated room', () => {
  const planOf = (prepare) => {
    const made = lobby('Ann', 'Bo');
    prepare(made);
    made.network.start();
    return made;
  };
  const rate = ({ ask, pages }) => ask(pages[0], { type: 'configure', settings: { rated: true } });

  it('rates a match only when it is turned on, and no bot plays', () => {
    const withBot = (made) => rate(made) ?? made.ask(made.pages[0], { type: 'addBot', level: 1 });
    const rated = [() => {}, rate, withBot].map((prepare) => planOf(prepare).network.room.playing.plan.rated);
    expect(rated).toEqual([undefined, true, undefined]);
  });

  it('does not let the host remove a rival from the match', () => {
    const { ask, pages } = planOf(rate);
    expect(ask(pages[0], { type: 'kick', member: 2 })).toBe('not-now');
  });
});
