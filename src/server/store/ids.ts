import { randomBytes } from 'node:crypto';

const ID = /^[0-9a-f]{20}$/;

/** An id that cannot be guessed. It never begins with a dash, which a command line would take for a flag. */
export function newId(): string {
  return randomBytes(10).toString('hex');
}

/** Whether text from outside is worth looking up. PostgreSQL fails on some text, such as any with a NUL. */
export function isId(text: string): boolean {
  return ID.test(text);
}
