import { expect, it } from 'vitest';
import { DOWN } from '../../index.ts';
import { openArcade } from '../fixtures/arcade.ts';
import { suiting } from './quick-matches.ts';

const waiting = (code, rating, since) => ({
  listing: { code, game: 'duel' },
  gathering: true,
  seeking: { rating, since, player: code },
});

it('prefers the nearest rating, and reaches further as people wait', () => {
  const rooms = [waiting('FAR', 2100, 0), waiting('NEAR', 1600, 0), waiting('SAME', 1500, 0)];
  const asking = (now) => suiting(rooms, 'duel', { rating: 1510, since: now, player: 'me' }, now);
  expect(asking(1000)).toEqual(['SAME', 'NEAR']);
  expect(asking(7000)).toEqual(['SAME', 'NEAR', 'FAR']);
});

it('never has two who wait move to each other', () => {
  const rooms = [waiting('A', 1500, 5), waiting('B', 1500, 5), waiting('C', 1500, 9)];
  const moves = rooms.map((own) =>
    suiting(
      rooms.filter((room) => room !== own),
      'duel',
      own.seeking,
      99,
    ),
  );
  expect(moves).toEqual([[], ['A'], ['A', 'B']]);
});

it('rates a quick match, and brings its two together again though they are then far apart', async () => {
  const arcade = await openArcade();
  const players = [await arcade.player('Ann'), await arcade.player('Bo')];
  players[1].policy.input = () => DOWN;
  const seek = async () => {
    const codes = [];
    for (const { token } of players)
      codes.push((await arcade.request('POST', 'api/quick-match', { game: 'duel' }, token)).body.code);
    for (const [index, player] of players.entries()) await player.join(codes[index]);
    await Promise.all(players.map((player) => player.until(({ room }) => room?.results)));
    return new Set(codes).size;
  };
  expect([await seek(), await seek()]).toEqual([1, 2]);
  const { entries } = (await arcade.request('GET', 'api/ratings/duel')).body;
  expect(entries).toMatchObject([
    { name: 'Ann', matches: 2 },
    { name: 'Bo', matches: 2 },
  ]);
}, 60_000);
