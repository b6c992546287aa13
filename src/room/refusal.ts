import type { Text } from '../engine/text.ts';

/** Why something was refused. The site has words for each in every language. */
export type RefusalCode =
  | RoomRefusalCode
  | 'bad-request'
  | 'not-found'
  | 'unauthorized'
  | 'locked'
  | 'too-large'
  | 'too-many'
  | 'server-error'
  | 'unavailable'
  | 'unknown-game'
  | 'banned'
  | 'no-such-ticket'
  | 'ticket-spent'
  | 'run-too-fast'
  | 'run-unfinished'
  | 'run-too-long'
  | 'wrong-score'
  | 'run-failed'
  | 'private-replay'
  | 'bad-recovery-code'
  | 'name-needed'
  | 'name-too-long'
  | 'bad-code'
  | 'no-such-room'
  | 'no-such-tournament'
  | 'not-organiser'
  | 'removed'
  | 'tournament-full'
  | 'tournament-moved-on'
  | 'too-few-entrants'
  | 'in-a-match'
  | 'refused-word'
  | 'no-public-rooms'
  | 'too-many-reports'
  | 'not-admin'
  | 'bad-link'
  | 'last-game'
  | 'bad-option';

/** Those that only someone in a room, or at its door, can meet. Their words load with the room's page. */
type RoomRefusalCode =
  | 'match-void'
  | 'room-full'
  | 'kicked'
  | 'stale-page'
  | 'bad-message'
  | 'too-early'
  | 'not-host'
  | 'not-now'
  | 'no-such-member'
  | 'no-bot'
  | 'one-team'
  | 'cup-misfit'
  | 'too-many-bots'
  | 'slow-bot'
  | 'bad-deck'
  | 'illegal-move'
  | 'too-few-players'
  | 'too-many-players'
  | 'chat-too-long'
  | 'chat-limited'
  | 'room-closed'
  | 'muted';

/** A request that cannot be met, with a message that names the cause. Nothing has changed. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  /** The message in the player's language, where only a game can word it. */
  readonly text?: Text;

  constructor(code: RefusalCode, message: string, text?: Text) {
    super(message);
    this.code = code;
    this.text = text;
  }
}

/** Runs a decoder on what a page has sent, and turns whatever it throws into a `Refusal`. */
export function readOrRefuse<Message>(read: () => Message): Message {
  try {
    return read();
  } catch (error) {
    throw new Refusal('bad-message', `That message cannot be read: ${(error as Error).message}.`);
  }
}
