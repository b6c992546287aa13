import { randomBytes } from 'node:crypto';
import { CODE_LENGTH, makeCode } from '../../room/code.ts';

/** Three room codes' worth is 90 bits, which nobody can guess at any rate of requests. */
const GROUPS = 3;

export function makeRecoveryCode(): string {
  return Array.from({ length: GROUPS }, () => makeCode(randomBytes(CODE_LENGTH))).join('-');
}

/** A code's letters and digits, however it was typed or pasted. */
export function plainCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
}
