// Messages as bytes. A match's own pass through unread, pings are packed, and the rest are JSON.
import { ByteReader, ByteWriter, decodeJson, encodeJson } from '../engine/bytes.ts';
import type { Command, MatchStart, ServerMessage } from './protocol.ts';

// The first byte of a message. JSON begins with a brace.
const MATCH = 1;
const PING = 2;
const MATCH_START = 3;

/** A ping's time is a whole number of milliseconds in three or four bytes, or else this and eight more. */
const FLOAT_TIME = 0;
const MOST_WHOLE_TIME = 2 ** 32;

function beginPing(sent: number): ByteWriter {
  const writer = new ByteWriter().byte(PING);
  const isWhole = Number.isInteger(sent) && sent > 0 && sent <= MOST_WHOLE_TIME;
  return isWhole ? writer.number(sent) : writer.number(FLOAT_TIME).float(sent);
}

function readSent(reader: ByteReader): number {
  const whole = reader.number();
  return whole === FLOAT_TIME ? reader.float() : whole;
}

export function encodeCommand(command: Command): Uint8Array {
  if (command.type === 'ping') return beginPing(command.sent).written();
  if (command.type !== 'match') return encodeJson(command);
  return new ByteWriter().byte(MATCH).number(command.round).bytes(command.bytes).written();
}

/** A packed command, or undefined when the command is JSON. */
export function decodePacked(bytes: Uint8Array): Command | undefined {
  const reader = new ByteReader(bytes, 1);
  if (bytes[0] === PING) return { type: 'ping', sent: readSent(reader) };
  return bytes[0] === MATCH ? { type: 'match', round: reader.number(), bytes: reader.rest() } : undefined;
}

export function encodeServerMessage(message: ServerMessage): Uint8Array {
  switch (message.type) {
    case 'match':
      return new ByteWriter(message.bytes.length + 1).byte(MATCH).bytes(message.bytes).view();
    case 'pong':
      return beginPing(message.sent).float(message.now).written();
    case 'matchStart':
      return new ByteWriter().byte(MATCH_START).chunk(encodeJson(message.start)).bytes(message.bytes).view();
    default:
      return encodeJson(message);
  }
}

/** Reads what our own server wrote, so it checks no shapes. */
export function decodeServerMessage(bytes: Uint8Array): ServerMessage {
  const reader = new ByteReader(bytes, 1);
  switch (bytes[0]) {
    case MATCH:
      return { type: 'match', bytes: reader.rest() };
    case PING:
      return { type: 'pong', sent: readSent(reader), now: reader.float() };
    case MATCH_START:
      return { type: 'matchStart', start: decodeJson(reader.chunk()) as MatchStart, bytes: reader.rest() };
    default:
      return decodeJson(bytes) as ServerMessage;
  }
}
