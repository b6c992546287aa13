/** No I, O, 0 or 1, which people mistake for one another. */
const ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
export const CODE_LENGTH = 6;

/** A room code from random bytes. The alphabet's size divides 256, so every code is as likely. */
export function makeCode(random: Uint8Array): string {
  return Array.from(random.subarray(0, CODE_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** The code in what a person typed or pasted: any case, spaces, dashes, full-width letters or an invite link. */
export function parseCode(typed: string): string | undefined {
  const text = typed.normalize('NFKC').toUpperCase();
  const linked = /(?:#|%23)(?:\/|%2F)(?:ROOM|TOURNAMENT)(?:\/|%2F)([\w-]+)/.exec(text)?.[1];
  const code = (linked ?? text).replace(/[\s\p{Pd}\p{Cf}ー−]/gu, '');
  return code.length === CODE_LENGTH && [...code].every((letter) => ALPHABET.includes(letter))
    ? code
    : undefined;
}
