import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Bag, bag, gear, group, slots, things } from '../../index.ts';
import { cloneState } from '../state.ts';

const ODD_KINDS = ['constructor', '__proto__', 'toString', 'hasOwnProperty', ''];
const BAD_AMOUNTS = [-1, Number.NaN, Infinity, -Infinity, '2' as unknown as number];
const kind = fc.constantFrom('coal', 'gold', ...ODD_KINDS);
const SEEDED = { seed: 3, numRuns: 200 };

describe('bag', () => {
  it('counts, totals and values what is added', () => {
    const b: Bag = {};
    expect([bag.add(b, 'coal', 3), bag.add(b, 'gold'), bag.add(b, 'coal', 2)]).toEqual([3, 1, 5]);
    expect([bag.count(b, 'coal'), bag.count(b, 'tin')]).toEqual([5, 0]);
    expect([bag.total(b), bag.total(b, ['gold', 'gold', 'tin']), bag.total(b, [])]).toEqual([6, 1, 0]);
    expect(bag.worth(b, { coal: 2, gold: 30 })).toBe(40);
    expect(bag.worth(b, { gold: 30 })).toBe(30);
    expect(bag.worth(b, (name) => name.length, ['coal'])).toBe(20);
  });

  it('takes and pays all or nothing', () => {
    const b = { wood: 2, nail: 5 };
    expect([bag.has(b, { wood: 2, nail: 6 }), bag.pay(b, { wood: 2, nail: 6 })]).toEqual([false, false]);
    expect(bag.take(b, 'wood', 3)).toBe(false);
    expect(b).toEqual({ wood: 2, nail: 5 });
    expect([bag.pay(b, { wood: 2, nail: 1, glue: 0 }), bag.take(b, 'nail', 3)]).toEqual([true, true]);
    expect(b).toEqual({ nail: 1 });
  });

  it('empties and moves, and reports only what was there', () => {
    const carried = { red: 2, blue: 1, grey: 0, green: 4 };
    const bank = { red: 1 };
    expect(bag.move(carried, bank, ['red', 'grey', 'pink'])).toEqual([['red', 2]]);
    expect(bank).toEqual({ red: 3 });
    expect(bag.empty(carried, ['green'])).toEqual([['green', 4]]);
    expect(bag.empty(carried)).toEqual([['blue', 1]]);
    bag.move(bank, bank);
    expect([bag.total(carried), bank]).toEqual([0, { red: 3 }]);
  });

  it.each(ODD_KINDS)('treats "%s" as an ordinary kind, through saves and copies', (name) => {
    const b: Bag = {};
    expect([bag.count(b, name), bag.take(b, name, 1)]).toEqual([0, false]);
    bag.add(b, name, 2);
    expect(bag.worth(b, {})).toBe(0);
    expect(bag.empty(JSON.parse(JSON.stringify(b)))).toEqual([[name, 2]]);
    expect(bag.empty(cloneState(b))).toEqual([[name, 2]]);
    expect(Object.getPrototypeOf(b)).toBe(Object.prototype);
  });

  it.each(BAD_AMOUNTS)('refuses the amount %s and changes nothing', (n) => {
    const b = { coal: 3, gold: 1 };
    expect(() => bag.add(b, 'coal', n)).toThrow(/amount of "coal"/);
    expect(() => bag.take(b, 'coal', n)).toThrow(RangeError);
    expect(() => bag.has(b, { tin: 9, coal: n })).toThrow(RangeError);
    expect(() => bag.pay(b, { gold: 1, coal: n })).toThrow(RangeError);
    expect(b).toEqual({ coal: 3, gold: 1 });
  });

  it('creates and loses nothing, whatever is done', () => {
    const action = fc.tuple(fc.constantFrom('add', 'take', 'move', 'empty'), kind, fc.nat(9), fc.nat(1));
    const property = fc.property(fc.array(action, { maxLength: 60 }), (actions) => {
      const bags: Bag[] = [{}, {}];
      const ledger = new Map<string, number>();
      const note = (name: string, n: number) => ledger.set(name, (ledger.get(name) ?? 0) + n);
      for (const [verb, name, n, side] of actions) {
        if (verb === 'add') {
          bag.add(bags[side], name, n);
          note(name, n);
        } else if (verb === 'take' && bag.take(bags[side], name, n)) note(name, -n);
        else if (verb === 'move') bag.move(bags[side], bags[1 - side], n % 2 ? [name, name] : undefined);
        else if (verb === 'empty')
          for (const [gone, lost] of bag.empty(bags[side], [name])) note(gone, -lost);
      }
      for (const [name, n] of ledger) expect(bag.count(bags[0], name) + bag.count(bags[1], name)).toBe(n);
      expect(bags.flatMap(Object.values).every((n) => n > 0)).toBe(true);
    });
    fc.assert(property, SEEDED);
  });
});

describe('things', () => {
  it('never repeats an id, even after a save', () => {
    const holder = {};
    expect([things.nextId(holder), things.nextId(holder)]).toEqual([1, 2]);
    expect(things.nextId(JSON.parse(JSON.stringify(holder)))).toBe(3);
  });

  it('makes a thing from layers of fields, keeping its own id', () => {
    const base = { id: 99, k: 'axe', wear: 0 };
    expect(things.make(4, base, { wear: 2 })).toEqual({ id: 4, k: 'axe', wear: 2 });
    expect(base).toEqual({ id: 99, k: 'axe', wear: 0 });
    expect(Object.keys(things.make(1, JSON.parse('{"__proto__": {}}')))).toContain('__proto__');
  });

  it('finds and pulls', () => {
    const list = ['axe', 'saw', 'axe'].map((k, id) => things.make(id, { k, worn: id > 0 }));
    expect(things.where(list, { k: 'axe', worn: true })).toEqual([list[2]]);
    expect(things.where(list, (thing) => thing.id < 2)).toEqual(list.slice(0, 2));
    expect([things.pull(list, 1)?.k, things.pull(list, 1)]).toEqual(['saw', null]);
    expect(list.map(({ id }) => id)).toEqual([0, 2]);
  });
});

describe('slots', () => {
  it('tops up stacks, then fills empty slots, and returns the rest', () => {
    const s = [null, { k: 'bomb', n: 2 }, { k: 'oil', n: 1 }];
    expect(slots.put(s, 'bomb', 6, 3)).toBe(2);
    expect(s.map((slot) => slot?.n)).toEqual([3, 3, 1]);
    expect([slots.count(s, 'bomb'), slots.count(s), slots.free(s)]).toEqual([6, 7, 0]);
  });

  it('has no limit on a stack unless given one', () => {
    const s = slots.make(2);
    expect(slots.put(s, 'seed', 5000)).toBe(0);
    expect(s).toEqual([{ k: 'seed', n: 5000 }, null]);
  });

  it('takes all or nothing, from the last stacks first', () => {
    const s = slots.make(3);
    slots.put(s, 'bomb', 7, 3);
    expect([slots.take(s, 'bomb', 8), slots.take(s, 'bomb', 2)]).toEqual([false, true]);
    expect(s).toEqual([{ k: 'bomb', n: 3 }, { k: 'bomb', n: 2 }, null]);
  });

  it.each(BAD_AMOUNTS)('refuses the amount %s', (n) => {
    expect(() => slots.make(n)).toThrow(/pack's size/);
    expect(() => slots.put(slots.make(1), 'oil', n)).toThrow(/amount of "oil"/);
    expect(() => slots.take(slots.make(1), 'oil', n)).toThrow(/amount of "oil"/);
  });

  it.each([0, -1, Number.NaN])('refuses stacks of %s', (stack) => {
    expect(() => slots.put(slots.make(1), 'oil', 1, stack)).toThrow(/stack of "oil"/);
  });

  it('creates and loses nothing, and never overfills a stack', () => {
    const actions = fc.array(fc.tuple(fc.boolean(), kind, fc.nat(12)), { maxLength: 60 });
    const property = fc.property(fc.nat(6), fc.integer({ min: 1, max: 5 }), actions, (size, stack, list) => {
      const s = slots.make(size);
      for (const [putting, name, n] of list) {
        const [before, beforeAll] = [slots.count(s, name), slots.count(s)];
        const change = putting ? n - slots.put(s, name, n, stack) : slots.take(s, name, n) ? -n : 0;
        expect([slots.count(s, name), slots.count(s)]).toEqual([before + change, beforeAll + change]);
        if (putting && change < n) expect(slots.free(s)).toBe(0);
        expect(s.length === size && s.every((slot) => !slot || (slot.n > 0 && slot.n <= stack))).toBe(true);
      }
    });
    fc.assert(property, SEEDED);
  });
});

describe('gear', () => {
  const [cap, helm, axe] = ['head', 'head', 'hand'].map((place, id) => ({ id, place }));
  const fits = (thing: typeof cap, slot: string) => thing.place === slot;

  it('gives back what it displaces', () => {
    const g = gear.make<typeof cap>(['head', 'hand']);
    expect(g).toEqual({ head: null, hand: null });
    expect(gear.equip(g, 'hand', axe)).toBeNull();
    expect(gear.equip(g, 'head', cap, fits)).toBeNull();
    expect(gear.equip(g, 'head', helm, fits)).toBe(cap);
    expect(gear.equip(g, 'head', helm, fits)).toBeNull();
    expect(gear.worn(g)).toEqual([helm, axe]);
    expect([gear.unequip(g, 'head'), gear.unequip(g, 'head')]).toEqual([helm, null]);
  });

  it('refuses what does not fit, and places that it lacks', () => {
    const g = gear.make<typeof cap>(['head']);
    expect(gear.equip(g, 'head', axe, fits)).toBeUndefined();
    for (const name of ['tail', ...ODD_KINDS]) {
      expect([gear.equip(g, name, cap), gear.unequip(g, name)]).toEqual([undefined, null]);
    }
    expect(g).toEqual({ head: null });
  });

  it('creates and loses nothing between a list and its places', () => {
    const property = fc.property(fc.array(fc.tuple(fc.boolean(), kind, fc.nat(5))), (actions) => {
      const g = gear.make<{ id: number }>(['coal', '__proto__', 'constructor']);
      const list = [0, 1, 2, 3, 4, 5].map((id) => things.make(id));
      for (const [wearing, slot, id] of actions) {
        const thing = wearing ? things.pull(list, id) : null;
        const result = thing ? gear.equip(g, slot, thing) : gear.unequip(g, slot);
        const spare = result === undefined ? thing : result;
        if (spare) list.push(spare);
      }
      expect([...list, ...gear.worn(g)].map(({ id }) => id).sort()).toEqual([0, 1, 2, 3, 4, 5]);
    });
    fc.assert(property, SEEDED);
  });
});

describe('group', () => {
  const parts = [
    { k: 'rail', g: 2, gauge: 'wide', st: 'worn' },
    { k: 'bolt', g: 10, st: 'new' },
    { k: 'rail', g: 2, gauge: 'narrow', st: 'new' },
    { k: 'rail', g: 2, gauge: 'wide', st: 'new' },
    { k: 'junk', g: 1, st: 'new' },
  ];

  it('shelves four levels deep, leaving out empty groups and keys that are not in the order', () => {
    const shelf = group(parts, [
      { by: 'k', order: ['rail', 'wheel', 'bolt'] },
      { by: 'g', order: [1, 2, 10] },
      { by: (part) => part.gauge || '' },
      { by: 'st', order: ['new', 'worn'] },
    ]);
    expect(shelf.map(({ key, n }) => `${key} ${n}`)).toEqual(['rail 3', 'bolt 1']);
    const gauges = shelf[0].groups?.[0].groups;
    expect(gauges?.map(({ key }) => key)).toEqual(['narrow', 'wide']);
    expect(gauges?.[1].groups).toStrictEqual([
      { key: 'new', n: 1, items: [parts[3]] },
      { key: 'worn', n: 1, items: [parts[0]] },
    ]);
  });

  it('sorts keys as text, or by a compare function', () => {
    expect(group(parts, [{ by: 'g' }]).map(({ key }) => key)).toEqual([1, 10, 2]);
    const falling = group(parts, [{ by: 'g', order: (a: number, b: number) => b - a }]);
    expect(falling.map(({ key }) => key)).toEqual([10, 2, 1]);
  });

  it('puts every item in exactly one group', () => {
    const property = fc.property(fc.array(fc.record({ a: kind, b: fc.nat(3) })), (list) => {
      const leaves = group(list, [{ by: 'a' }, { by: 'b' }]).flatMap(({ groups }) => groups ?? []);
      const found = leaves.flatMap(({ items }) => items);
      expect(found.length === list.length && list.every((item) => found.includes(item))).toBe(true);
      expect(leaves.every(({ key, items }) => items.every(({ b }) => b === key))).toBe(true);
    });
    fc.assert(property, SEEDED);
  });
});
