/** By player id, so that none of it is shed by leaving, or by coming back under another name. */
export interface SavedModeration {
  /** Those who may not come back. */
  readonly kicked: readonly string[];
  /** Those whom the host has silenced for everyone. */
  readonly muted: readonly string[];
  /** Whom each player has muted for themselves. */
  readonly ignored: Readonly<Record<string, readonly string[]>>;
}

export const NO_MODERATION: SavedModeration = { kicked: [], muted: [], ignored: {} };

/** A list with or without one player. */
export function toggled(players: readonly string[], player: string | undefined, listed: boolean): string[] {
  const others = players.filter((other) => other !== player);
  return listed && player ? [...others, player] : others;
}
