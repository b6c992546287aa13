import { type ReactNode, useState } from 'react';
import styles from './StateTree.module.css';

/** More than this many items are shown in runs, so that opening a big grid stays quick. */
const MOST_ROWS = 100;
const PREVIEW_ITEMS = 8;

type Entry = readonly [name: string, value: unknown];

function isBranch(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function listOf(value: object): ArrayLike<unknown> | undefined {
  if (value instanceof Set) return [...value];
  return Array.isArray(value) || ArrayBuffer.isView(value) ? (value as ArrayLike<unknown>) : undefined;
}

function entriesOf(value: object): Entry[] {
  if (value instanceof Map) return Array.from(value, ([key, item]) => [brief(key), item]);
  return Object.entries(value instanceof Set ? [...value] : value);
}

function brief(value: unknown): string {
  if (isBranch(value)) return listOf(value) ? '[…]' : '{…}';
  if (typeof value === 'function') return 'ƒ';
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

function preview(value: object): string {
  const list = listOf(value);
  if (list) {
    const first = Array.from({ length: Math.min(list.length, PREVIEW_ITEMS) }, (_, index) =>
      brief(list[index]),
    );
    return `(${list.length}) [${first.join(', ')}${list.length > PREVIEW_ITEMS ? ', …' : ''}]`;
  }
  const entries = entriesOf(value);
  const first = entries.slice(0, PREVIEW_ITEMS).map(([name, item]) => `${name}: ${brief(item)}`);
  return `{${first.join(', ')}${entries.length > PREVIEW_ITEMS ? ', …' : ''}}`;
}

function Branch({
  name,
  summary,
  entries,
}: {
  name: string;
  summary?: string;
  entries(): Entry[];
}): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {name} <span className={styles.preview}>{summary}</span>
      </summary>
      {open && <Rows entries={entries()} />}
    </details>
  );
}

function Rows({ entries }: { entries: Entry[] }): ReactNode {
  if (entries.length > MOST_ROWS) {
    return Array.from({ length: Math.ceil(entries.length / MOST_ROWS) }, (_, index) => {
      const run = entries.slice(index * MOST_ROWS, (index + 1) * MOST_ROWS);
      return <Branch key={run[0][0]} name={`${run[0][0]} … ${run[run.length - 1][0]}`} entries={() => run} />;
    });
  }
  return entries.map(([name, value]) =>
    isBranch(value) ? (
      <Branch key={name} name={name} summary={preview(value)} entries={() => entriesOf(value)} />
    ) : (
      <div key={name} className={styles.leaf}>
        {name} <span data-type={typeof value}>{brief(value)}</span>
      </div>
    ),
  );
}

/** An object's fields, as a tree that is read only as far as it is opened. */
export function StateTree({ value }: { value: object }): ReactNode {
  return (
    <div className={styles.tree}>
      <Rows entries={entriesOf(value)} />
    </div>
  );
}
