import { describe, expect, it } from 'vitest';
import { lobby, lose } from '../kinds/fixtures/lobby.ts';

/** A series to two wins, whose first match Bo is about to lose. */
function series(...names) {
  const seated = lobby(...names);
  seated.ask(seated.pages[0], { type: 'configure', settings: { wins: 2 } });
  seated.network.start();
  return { ...seated, stars: () => seated.view().members.map(({ seriesWins }) => seriesWins) };
}

describe('a series', () => {
  it('holds its next match for someone who has been away for 15 s', () => {
    const { network, pages, view, stars } = series('Ann', 'Bo');
    pages[0].drop();
    network.run(10_000);
    lose(network, pages[1]);
    network.run(20_000);
    expect(view()).toMatchObject({ phase: 'results', series: 'waiting' });
    pages[0].reload();
    network.run(300);
    expect(view()).toMatchObject({ phase: 'playing', series: 'running', host: 1 });
    expect(stars()).toEqual([1, 0]);
  });

  it("pauses for a longer absence, and gives back the stars and the host's role", () => {
    const { network, pages, ask, view, stars } = series('Ann', 'Bo');
    pages[0].drop();
    network.run(10_000);
    lose(network, pages[1]);
    network.run(120_000);
    expect(view()).toMatchObject({ phase: 'lobby', series: 'paused', host: 2 });
    pages[0].member = undefined;
    pages[0].reload();
    ask(pages[0], { type: 'start' });
    expect(view()).toMatchObject({ phase: 'playing', series: 'running', host: 1 });
    expect(stars()).toEqual([1, 0]);
  });

  it('begins afresh against someone new', () => {
    const { network, pages, ask, view } = series('Ann', 'Bo');
    ask(pages[1], { type: 'leave' });
    network.run(4000);
    expect(view(pages[0])).toMatchObject({
      phase: 'results',
      series: 'paused',
      members: [{ seriesWins: 1 }],
    });
    network.join('Cy');
    ask(pages[0], { type: 'start' });
    expect(view(pages[0]).members).toMatchObject([{ wins: 1, seriesWins: 0 }, { seriesWins: 0 }]);
  });

  it.each(['during a match', 'between two'])('can be ended by the host %s', (when) => {
    const { network, pages, ask, view } = series('Ann', 'Bo');
    if (when === 'between two') lose(network, pages[1]);
    ask(pages[0], { type: 'endSeries' });
    lose(network, pages[1]);
    network.run(16_000);
    expect([view().phase, view().series, network.room.save().rounds]).toEqual(['lobby', undefined, 1]);
  });

  it('gives nobody a star or a win for a draw', () => {
    const { network, pages, view } = series('Ann', 'Bo');
    lose(network, ...pages);
    expect(view().results.standings).toMatchObject([{ place: 1 }, { place: 1 }]);
    expect(view().members).toMatchObject(Array(2).fill({ wins: 0, seriesWins: 0 }));
  });

  it('ends as soon as anyone has the wins, even when two reach them together', () => {
    const { network, view } = series('Ann', 'Bo', 'Cy');
    for (const _ of [1, 2]) {
      network.run(5500);
      const match = network.room.playing;
      match.host.results = () => [1, 1, 3].map((place) => ({ place }));
      network.run(300);
    }
    expect([view().results.champions, view().series]).toEqual([[1, 2], undefined]);
  });

  it('is not begun by someone who plays alone', () => {
    const { network, pages, view } = series('Ann');
    lose(network, pages[0]);
    expect([view().phase, view().series]).toEqual(['results', undefined]);
  });
});
