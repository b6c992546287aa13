import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hashState } from '../../engine/state.ts';
import { restoreStates } from './restore-states.ts';
import { saveStates } from './save-states.ts';
import { CLASS_LIST } from './snapshot-format.ts';

class Ship {
  x = 1;
}

class World {
  static [Symbol.for(CLASS_LIST)] = [Ship, World];
  ships = [new Ship()];
}

const roundTrip = (...states) => restoreStates(World, saveStates(World, states));

it('gives back any plain values, in states of any shapes', () => {
  const value = fc.anything({
    withBigInt: true,
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withNullPrototype: true,
    stringUnit: 'binary',
    maxDepth: 3,
  });
  const states = fc.array(fc.record({ a: value, b: value }), { maxLength: 4 });
  fc.assert(
    fc.property(states, (saved) => {
      const restored = roundTrip(...saved);
      expect(restored).toEqual(saved);
      expect(hashState(restored)).toBe(hashState(saved));
    }),
    { seed: 1, numRuns: 300 },
  );
});

it.each([-0, 2 ** 31 - 1, -(2 ** 31), 2 ** 31, Number.MAX_SAFE_INTEGER, Number.NaN, 0.1, '\ud800', ''])(
  'keeps %j exactly',
  (value) => expect(roundTrip({ value })[0].value).toBe(value),
);

it('keeps classes, the order of keys, and a key named __proto__', () => {
  const states = [new World(), { b: 1, a: 2 }, { a: 1, b: 2 }, JSON.parse('{"__proto__":{"a":1}}')];
  const restored = roundTrip(...states);
  expect(restored[0].ships[0]).toBeInstanceOf(Ship);
  expect(restored.map(Object.getPrototypeOf)).toEqual(states.map(Object.getPrototypeOf));
  expect(JSON.stringify(restored)).toBe(JSON.stringify(states));
});

it('keeps the part of a buffer that a typed array shows, read from a Node buffer', () => {
  const cells = Int16Array.of(1, -2, 3, 4).subarray(1, 3);
  const [restored] = restoreStates(World, Buffer.from(saveStates(World, [{ cells }])));
  expect(restored.cells).toEqual(Int16Array.of(-2, 3));
});

it('keeps what a state shares with itself, and shares nothing between states', () => {
  const world = new World();
  const [ship] = world.ships;
  Object.assign(ship, { world, cells: new Uint8Array(2) });
  Object.assign(world, { owners: new Map([[ship, world.ships]]), all: new Set([ship]), cells: ship.cells });
  const [one, other] = roundTrip(world, world);
  const [copy] = one.ships;
  expect(copy.world).toBe(one);
  expect(one.owners.get(copy)).toBe(one.ships);
  expect(one.all.has(copy)).toBe(true);
  expect(one.cells).toBe(copy.cells);
  expect(other.ships[0]).not.toBe(copy);
  expect(other.ships[0].world).toBe(other);
});

it('keeps a chain of links that is far longer than the stack is deep', () => {
  let chain = { length: 1 };
  while (chain.length < 30_000) chain = { length: chain.length + 1, next: chain };
  let [link] = roundTrip(chain);
  let count = 1;
  for (; link.next; link = link.next) count++;
  expect([count, link.length]).toEqual([30_000, 1]);
});

it.each([
  [Math.abs, 'it holds a function'],
  [Symbol('mark'), 'it holds a symbol'],
  [new Date(0), "it holds an object whose class is not one of the game's"],
])('refuses %s, and says where it is', (aim, message) => {
  expect(() => roundTrip({ ships: [{}, { aim }] })).toThrow(
    expect.objectContaining({ message, path: '.ships[1].aim' }),
  );
});

it('reads what is in the journals that are stored already', () => {
  const stored =
    'fXsic2hhcGVzIjpbWzMsInNoaXBzIiwiZmlyc3QiLCJwbGFpbiIsIm93bmVycyIsImNlbGxzIl0sWyJBcnJheSJdLFsyLCJ4Il0sWyJNYXAiXSxbIkludDE2QXJyYXkiXSxbIlNldCJdXSwidGV4dHMiOlsiw6kiLCI3Il19AQYBDgEWAQ4BHgEmAwL+/wEBARUBEQEHEAAIGLklAj/gAAAAAAAAAwwBAQERAS4BAQEh';
  const [world] = restoreStates(World, Buffer.from(stored, 'base64'));
  expect(world).toStrictEqual(
    Object.assign(new World(), {
      first: new Ship(),
      plain: [undefined, null, true, -300, 0.5, 'é', 7n],
      owners: new Map([[1, new Set([2])]]),
      cells: Int16Array.of(-2),
    }),
  );
  expect(world.first).toBe(world.ships[0]);
});
