import { describe, expect, it } from 'vitest';
import { everyPrompt, toy, turns } from '../../../../kinds/table/fixtures/toy.ts';
import { Table } from '../../../../kinds/table/table.ts';
import { PARTS } from './card/parts.ts';
import { makePicture } from './card/picture.ts';
import { ClickQueue } from './click-queue.ts';
import { cuesBetween } from './cues.ts';
import { boundFor, flightsAfter } from './flights.ts';
import { breadthOf } from './places.ts';
import { readClock } from './read-clock.ts';
import { needsTerm } from './terms.ts';

const seated = (play) =>
  new Table(toy(play), { seed: 'a'.repeat(32), seats: [{ name: 'A' }, { name: 'B' }] });
const clicksOnHand = (view) =>
  view.players[0].cardPiles.hand.cards.map(({ id }) => ({ type: 'cardClicked', card: id }));

describe('clicks that outrun the server', () => {
  it('all count in a selection, and none spills into the next prompt', () => {
    const table = seated(everyPrompt);
    const queue = new ClickQueue();
    const view = table.view(0);
    const [first, second] = clicksOnHand(view);
    const done = { type: 'menuButton', button: 'done' };
    const [command, ...held] = [first, second, done, first].map((click) => queue.add(click, view.prompt, 0));
    expect(held).toEqual([undefined, undefined, undefined]);
    let sent = 0;
    for (let next = command; next; next = queue.follow(table.view(0).prompt, 0), sent++) {
      expect(table.command(0, next).ok).toBe(true);
    }
    expect([sent, table.view(0).prompt.kind, table.view(0).prompt.chosen]).toEqual([3, 'share', 0]);
  });

  it('count once for an action, until it seems lost', () => {
    const view = seated(turns).view(0);
    const queue = new ClickQueue();
    const [click] = clicksOnHand(view);
    expect([0, 100, 2000].map((now) => queue.add(click, view.prompt, now) !== undefined)).toEqual([
      true,
      false,
      true,
    ]);
  });
});

it.each([
  [{ bank: 120_000 }, { free: 0, bank: 120 }],
  [
    { bank: 120_000, bankFrom: 19_500 },
    { free: 20, bank: 120 },
  ],
  [
    { bank: 120_000, bankFrom: -30_000 },
    { free: 0, bank: 90, warning: 'bankWarning' },
  ],
  [
    { bank: 0, bankFrom: 9000 },
    { free: 9, bank: 0, warning: 'lastWarning' },
  ],
  [
    { bank: 1000, bankFrom: -5000 },
    { free: 0, bank: 0, warning: 'lastWarning' },
  ],
])('reads the clock %j', (clock, reading) => {
  expect(readClock(clock, 0)).toEqual(reading);
});

describe('cards in the air', () => {
  const [deck, hand, board] = [{ zone: 'deck' }, { zone: 'hand', seat: 0 }, { zone: 'board' }];
  const move = (card, from, to) => ({ type: 'move', card, from, to });
  const drawn = {
    beat: 1,
    events: [move('a', deck, hand), move(undefined, deck, hand), move('b', deck, hand)],
  };
  const underWay = flightsAfter([], { beat: 0 }, drawn);

  it('set off in turn, land together, and are awaited where they are going', () => {
    expect(underWay.map(({ delay, endDelay }) => [delay, endDelay])).toEqual([
      [0, 120],
      [60, 60],
      [120, 0],
    ]);
    expect([boundFor(underWay, 'hand:0'), boundFor(underWay, 'deck:')]).toEqual([['a', 'b'], undefined]);
  });

  it('fly on through later views, but for one that moves again', () => {
    expect(flightsAfter(underWay, drawn, { ...drawn })).toBe(underWay);
    const flights = flightsAfter(underWay, drawn, { beat: 2, events: [move('a', hand, board)] });
    expect([boundFor(flights, 'hand:0'), boundFor(flights, 'board:')]).toEqual([['b'], ['a']]);
    expect(new Set(flights.map(({ key }) => key)).size).toBe(3);
  });

  it('are dropped when a replay goes back, and are never more than 14', () => {
    expect(flightsAfter(underWay, drawn, { beat: 0, events: [] })).toEqual([]);
    const events = Array.from({ length: 40 }, (_, card) => move(`${card}`, board, deck));
    expect(flightsAfter(underWay, drawn, { beat: 2, events })).toHaveLength(14);
  });
});

it('sounds a move, a turn and the result, and nothing for a view that is told again', () => {
  const table = seated(turns);
  const dealt = table.view(1);
  table.choose(0, 'draw');
  const drawn = table.view(1);
  table.command(0, { type: 'concede' });
  expect(cuesBetween(dealt, drawn)).toEqual(['card', 'coin']);
  expect(cuesBetween(drawn, structuredClone(drawn))).toEqual([]);
  expect(cuesBetween(drawn, table.view(1))).toContain('win');
});

it.each(Object.keys(PARTS))('paints a %s of its own for each seed, from parts of one width', (subject) => {
  const rows = PARTS[subject].flat().flatMap((part) => part.split(' '));
  expect(new Set(rows.map((row) => row.length)).size).toBe(1);
  const paint = (seed) => JSON.stringify(makePicture(seed, subject, 'red'));
  expect(new Set(Array.from({ length: 200 }, (_, seed) => paint(seed))).size).toBe(200);
  expect(paint(7)).toBe(paint(7));
});

it.each([
  ['Fury 2', 'Fury N', '+N power while attacking.', true],
  ['Fury 2 (+2 power while attacking.)', 'Fury N', '+N power while attacking.', false],
  ['猛攻1（攻撃中、パワー+1。）', '猛攻N', '攻撃中、パワー+N。', false],
  ['Guard', 'Fury N', '+N power while attacking.', false],
])('explains a word beside a card only if the card does not: %s', (printed, name, text, needed) => {
  expect(needsTerm(printed, name, text)).toBe(needed);
});

it('widens a row for its cards, and by as much for every player', () => {
  const players = [1, 7].map((count) => ({ cardPiles: { lane: { count }, other: { count: 0 } } }));
  const breadths = (zone) => [0, 1].map((seat) => breadthOf({ players }, { zone, seat }));
  expect([breadths('lane'), breadths('other')]).toEqual([
    [7, 7],
    [3, 3],
  ]);
});
