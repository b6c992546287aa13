// What the host of the whole arcade has laid down for its pages and rooms.

/** The strictest last. */
export const CHAT_MODES = ['on', 'phrases', 'off'] as const;
export type ChatMode = (typeof CHAT_MODES)[number];

/** The ids of the set phrases. Each page shows them in its own language. */
export const PHRASES = [
  'hello',
  'ready',
  'wait',
  'goodLuck',
  'nice',
  'close',
  'oops',
  'goodGame',
  'again',
  'yes',
  'no',
  'thanks',
  'bye',
] as const;
export type Phrase = (typeof PHRASES)[number];

/** What anyone may know of them. */
export interface HouseRules {
  readonly chat: ChatMode;
  readonly publicRooms: boolean;
  /** The ids of the games that come first in the hall. */
  readonly featured: readonly string[];
  /** Shown to everyone. */
  readonly notice?: { readonly text: string; readonly postedAt: number };
}

export const USUAL_RULES: HouseRules = { chat: 'on', publicRooms: true, featured: [] };

/** The rules as they stand, which can change at any moment. */
export interface House {
  /** Each change makes a new one. */
  readonly rules: HouseRules;
  /**
   * Whether a text has a word that the host refuses.
   * A long one is charged to its `sender`, a room or a player, and past their share this throws a `Refusal`.
   */
  refuses(text: string, sender?: string): boolean;
  /** Whether a game can no longer be chosen. Whatever is playing it goes on. */
  hides(game: string): boolean;
}
