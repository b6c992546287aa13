// After a viewer's first view, only the changes are sent.
import type { TableView } from '../view.ts';

type Path = readonly (string | number)[];

/** Each change sets the value at a path or, with no value, removes it. Removing an item of a list ends the list there. */
export type ViewPatch = readonly (readonly [path: Path, value?: unknown])[];

type Branch = Record<string | number, unknown>;

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/** Is told each change. It must not keep the path. */
type ChangeVisitor = (path: Path, value?: unknown) => void;

function compare(path: (string | number)[], old: unknown, fresh: unknown, visit: ChangeVisitor): void {
  if (Array.isArray(old) && Array.isArray(fresh)) {
    for (let index = 0; index < fresh.length; index++) {
      if (old[index] !== fresh[index]) compareAt(path, index, old[index], fresh[index], visit);
    }
    if (fresh.length < old.length) visit([...path, fresh.length]);
  } else if (isBranch(old) && isBranch(fresh) && !Array.isArray(old) && !Array.isArray(fresh)) {
    // Counting keys is much quicker than looking each one up, and seldom has one gone.
    let gone = 0;
    for (const key in old) if (old[key] !== undefined) gone++;
    for (const key in fresh) {
      const before = old[key];
      // A new key may be named as a method is, such as `constructor`.
      if (before !== undefined && typeof before !== 'function') gone--;
      if (before !== fresh[key]) compareAt(path, key, before, fresh[key], visit);
    }
    if (gone === 0) return;
    for (const key in old) if (old[key] !== undefined && !Object.hasOwn(fresh, key)) visit([...path, key]);
  } else {
    visit(path, fresh);
  }
}

function compareAt(
  path: (string | number)[],
  key: string | number,
  old: unknown,
  fresh: unknown,
  visit: ChangeVisitor,
): void {
  path.push(key);
  compare(path, old, fresh, visit);
  path.pop();
}

/** Visits the changes that turn one view into another. There are none when the viewer has nothing to be told. */
export function forEachChange(before: object, after: object, visit: ChangeVisitor): void {
  compare([], before, after, visit);
}

export function diffView(before: TableView, after: TableView): ViewPatch {
  const changes: ViewPatch[number][] = [];
  forEachChange(before, after, (path, value) =>
    changes.push(value === undefined ? [[...path]] : [[...path], value]),
  );
  return changes;
}

function changed(node: unknown, change: ViewPatch[number], depth: number): unknown {
  const [path, value] = change;
  if (depth === path.length) return value;
  const key = path[depth];
  const removing = depth === path.length - 1 && change.length === 1;
  if (Array.isArray(node)) {
    const list = node.slice(0, removing ? Number(key) : undefined);
    if (!removing) list[Number(key)] = changed(node[Number(key)], change, depth + 1);
    return list;
  }
  if (!isBranch(node))
    throw new RangeError(`This patch is for another view: nothing is at ${path.join('.')}.`);
  const branch = { ...node, [key]: changed(node[key], change, depth + 1) };
  if (removing) delete branch[key];
  return branch;
}

/** A new view with the changes made. Whatever did not change is the same object as before. */
export function patchView<View extends object>(view: View, patch: ViewPatch): View {
  return patch.reduce<unknown>((node, change) => changed(node, change, 0), view) as View;
}
