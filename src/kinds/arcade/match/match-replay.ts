// Makes a match's replay, in the format that its size calls for.
import { fromByteArray } from 'base64-js';
import { type InputLog, toInputLog } from '../../../engine/input-log.ts';
import { unpackInputs } from '../../../engine/packed-inputs.ts';
import { PACKED_FORMAT, REPLAY_FORMAT } from '../../../engine/replay-file.ts';
import type { Replay, ReplaySeat } from '../replay.ts';

/** Inputs that would take more characters than this as lists are kept packed. */
const MOST_LISTED = 5_000_000;

/** Gives up as soon as they are too long, so that the work is bounded however large the match. */
function asLists(logs: readonly Uint8Array[]): InputLog[] | undefined {
  const lists: InputLog[] = [];
  let length = 0;
  for (const log of logs) {
    lists.push(toInputLog(unpackInputs(log)));
    length += JSON.stringify(lists.at(-1)).length;
    if (length > MOST_LISTED) return undefined;
  }
  return lists;
}

/** `logs` has each seat's packed input. */
export function matchReplay(
  rules: Omit<Replay, 'format' | 'seats'>,
  seats: readonly Omit<ReplaySeat, keyof InputLog>[],
  logs: readonly Uint8Array[],
): Replay {
  const lists = asLists(logs);
  const logOf = (seat: number): InputLog => lists?.[seat] ?? { masks: [], packed: fromByteArray(logs[seat]) };
  return {
    format: lists ? REPLAY_FORMAT : PACKED_FORMAT,
    ...rules,
    seats: seats.map((seat, number) => ({ ...seat, ...logOf(number) })),
  };
}
