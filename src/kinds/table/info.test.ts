import { expect, it } from 'vitest';
import { tableGameProblems, tableInfo } from './info.ts';

const withArt = (art: unknown) => ({
  kind: 'table',
  id: 'art',
  title: 'Art',
  seats: [1, 2],
  cards: { ship: { name: 'Ship', art } },
  *play() {},
});

it("takes an imported image as a card's art, and refuses an address", () => {
  const art = 'data:image/png;base64,AA==';
  expect(tableInfo(withArt(art)).faces.ship.art).toBe(art);
  for (const address of ['ship.png', 'https://example.com/ship.png']) {
    expect(tableGameProblems(withArt(address))).toEqual([
      expect.stringContaining('must be a number or an imported image'),
    ]);
  }
});
