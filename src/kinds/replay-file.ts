import { ReplayError } from '../engine/replay-fields.ts';
import { checkReplayHeader, parseReplayHeader, type ReplayHeader } from '../engine/replay-file.ts';
import { kindIdOf } from '../room/kind.ts';
import { KINDS } from './index.ts';

function checkRest(header: ReplayHeader): ReplayHeader {
  const kind = KINDS.get(kindIdOf(header));
  if (!kind)
    throw new ReplayError(
      'newer-format',
      `This version of Coinop has no games of the kind "${header.kind}".`,
    );
  return kind.checkReplay(header);
}

/** Checks parsed JSON as a replay of whichever kind it names. Throws a `ReplayError`. */
export function checkAnyReplay(value: unknown): ReplayHeader {
  return checkRest(checkReplayHeader(value));
}

/** The same for a file, however it was saved. */
export function parseAnyReplay(file: Uint8Array | string): ReplayHeader {
  return checkRest(parseReplayHeader(file));
}
