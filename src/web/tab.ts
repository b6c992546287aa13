// What one tab remembers across a reload. It is kept in the history entry, which needs no permission to store.
import type { Json } from '../engine/json.ts';

export function readTab(key: string): unknown {
  return history.state?.[key];
}

export function writeTab(key: string, value: Json | undefined): void {
  history.replaceState({ ...history.state, [key]: value }, '');
}
