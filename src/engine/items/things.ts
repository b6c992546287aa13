type Id = number | string;

/** An object that has an identity of its own, such as one particular sword. */
interface Thing {
  readonly id: Id;
}

/** The fields of several objects together. */
type Merged<Parts extends readonly unknown[]> = Parts extends readonly [infer First, ...infer Rest]
  ? First & Merged<Rest>
  : unknown;

/** Objects with ids, kept in plain arrays. */
export const things = {
  /** A new id, from 1 up. The counter is `holder.nextId`, so it is saved with the holder. */
  nextId(holder: { nextId?: number }): number {
    const id = holder.nextId ?? 1;
    holder.nextId = id + 1;
    return id;
  },

  /** A new thing with the fields of each of `attrs`. Later ones win, but none replaces the id. */
  make<Key extends Id, Attrs extends readonly object[]>(
    id: Key,
    ...attrs: Attrs
  ): { id: Key } & Merged<Attrs> {
    const fields = Object.fromEntries(attrs.flatMap((part) => Object.entries(part ?? {})));
    return { ...fields, id } as { id: Key } & Merged<Attrs>;
  },

  /** Removes the thing with an id from a list and returns it, or returns null. */
  pull<T extends Thing>(list: T[], id: Id): T | null {
    const index = list.findIndex((thing) => thing.id === id);
    return index < 0 ? null : list.splice(index, 1)[0];
  },

  /** The things that have all of some fields' values, or that pass a test. */
  where<T extends object>(list: readonly T[], wanted: Partial<T> | ((thing: T) => boolean)): T[] {
    if (typeof wanted === 'function') return list.filter((thing) => wanted(thing));
    const fields = Object.keys(wanted) as (keyof T)[];
    return list.filter((thing) => fields.every((field) => thing[field] === wanted[field]));
  },
};
