import { checkTable } from 'coinop/testing';
import { expect, test } from 'vitest';
import game from './index.ts';

test('every match ends, and nothing throws', () => {
  expect(checkTable(game, { matches: 2 })).toEqual([]);
}, 60_000);
