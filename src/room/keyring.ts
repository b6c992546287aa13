/**
 * Every token that one browser has for one arcade. None is ever taken out: a server that does not know one may be on
 * the wrong database.
 */
export type Keyring = {
  /** How often the person has chosen who to be, by a recovery code, a switch or a deletion. */
  readonly choices: number;
  /** The browser plays as the first of these that the server knows. */
  readonly tokens: readonly string[];
  /** Those that the person has moved on from. They are used again only if the person asks. */
  readonly former: readonly string[];
};

export const EMPTY_KEYRING: Keyring = { choices: 0, tokens: [], former: [] };

/** Every token of two copies. Where they disagree, the one with the later choice is right, or else the first. */
export function mergeKeyrings(first: Keyring, second: Keyring): Keyring {
  const [newer, older] = second.choices > first.choices ? [second, first] : [first, second];
  const isMissing = (token: string): boolean =>
    !newer.tokens.includes(token) && !newer.former.includes(token);
  return {
    choices: newer.choices,
    tokens: [...newer.tokens, ...older.tokens.filter(isMissing)],
    former: [...newer.former, ...older.former.filter(isMissing)],
  };
}

/** Whatever is sound in a keyring that was stored, and may have been edited. */
export function parseKeyring(stored: unknown): Keyring {
  const { choices, tokens, former } = Object(stored);
  const tokensIn = (list: unknown): string[] => (Array.isArray(list) ? list.filter(isToken) : []);
  return {
    choices: Number.isSafeInteger(choices) && choices > 0 ? choices : 0,
    tokens: tokensIn(tokens),
    former: tokensIn(former),
  };
}

export function isToken(token: unknown): token is string {
  return typeof token === 'string' && /^[\w-]{1,48}$/.test(token);
}
