// The one piece that depends on how Colyseus frames a message. checked-socket.test.ts fails when that changes.
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';

/** A page's messages travel as bytes, under this one Colyseus message type. */
export const CHANNEL = 0;

/** A room refuses this in words, as it does any message that it cannot read. */
const EMPTY_MESSAGE = Buffer.of(Protocol.ROOM_DATA_BYTES, CHANNEL);

function isExpected(frame: Buffer): boolean {
  if (frame.length === 1) return frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM;
  return frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL;
}

/**
 * Passes on the frames that our pages send, and an empty message in place of any other. Colyseus has no hook before
 * it decodes a frame. It drops some bad ones without a word, and others make it throw, which would end the process.
 */
export class CheckedSocket extends WebSocket {
  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event === 'message' && !isExpected(args[0] as Buffer)) return super.emit(event, EMPTY_MESSAGE, true);
    return super.emit(event, ...args);
  }
}
