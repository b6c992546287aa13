// After a viewer's first view, only the changes are sent.
import type { TableView } from './view.ts';

type Path = readonly (string | number)[];

/** Each change sets the value at a path or, with no value, removes it. Removing an item of a list ends the list there. */
export type ViewPatch = readonly (readonly [path: Path, value?: unknown])[];

type Branch = Record<string | number, unknown>;

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/** The changes that turn one view into another. There are none when the viewer has nothing to be told. */
export function diffView(before: TableView, after: TableView): ViewPatch {
  const changes: ViewPatch[number][] = [];
  const path: (string | number)[] = [];

  function compareAt(key: string | number, old: unknown, fresh: unknown): void {
    if (old === fresh) return;
    path.push(key);
    compare(old, fresh);
    path.pop();
  }

  function compare(old: unknown, fresh: unknown): void {
    if (Array.isArray(old) && Array.isArray(fresh)) {
      for (let index = 0; index < fresh.length; index++) compareAt(index, old[index], fresh[index]);
      if (fresh.length < old.length) changes.push([[...path, fresh.length]]);
    } else if (isBranch(old) && isBranch(fresh) && !Array.isArray(old) && !Array.isArray(fresh)) {
      for (const key in fresh) compareAt(key, old[key], fresh[key]);
      for (const key in old) if (!(key in fresh)) compareAt(key, old[key], undefined);
    } else {
      changes.push(fresh === undefined ? [[...path]] : [[...path], fresh]);
    }
  }

  compare(before, after);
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
export function patchView(view: TableView, patch: ViewPatch): TableView {
  return patch.reduce<unknown>((node, change) => changed(node, change, 0), view) as TableView;
}
