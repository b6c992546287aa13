import type { Json } from '../engine/json.ts';

const PREFIX = 'coinop:';

/** What the browser keeps for a player. Where it refuses storage, values last until the page is closed. */
export class Saved {
  /** Values that the browser would not take. */
  private readonly unsaved = new Map<string, string | null>();

  /** What was saved under a key, or undefined. It may be from any release, or edited: check it before use. */
  read(key: string): unknown {
    try {
      const text = this.unsaved.has(key) ? this.unsaved.get(key) : localStorage.getItem(PREFIX + key);
      return text ? JSON.parse(text) : undefined;
    } catch {
      return undefined;
    }
  }

  keys(): string[] {
    try {
      return Object.keys(localStorage).flatMap((key) =>
        key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
      );
    } catch {
      return [];
    }
  }

  /** Saves a value, or removes it when it is undefined. Says whether it will outlast the page. */
  write(key: string, value: Json | undefined): boolean {
    const text = value === undefined ? null : JSON.stringify(value);
    try {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      this.unsaved.delete(key);
      return true;
    } catch {
      this.unsaved.set(key, text);
      return false;
    }
  }
}

/** The page's storage. A page has only one, so this is shared on purpose. */
export const saved: Saved = new Saved();
