import type { Member } from './members.ts';
import type { ChatLine } from './protocol.ts';
import { parseChatLine } from './words.ts';

/** How many lines a latecomer is shown. */
const KEPT_LINES = 50;

/** A room's chat with one more line, or as it was when nothing visible was typed. */
export function withLine(
  chat: readonly ChatLine[],
  { id, name }: Member,
  typed: string,
): readonly ChatLine[] {
  const text = parseChatLine(typed);
  if (text === '') return chat;
  return [...chat, { id: (chat.at(-1)?.id ?? 0) + 1, member: id, name, text }].slice(-KEPT_LINES);
}
