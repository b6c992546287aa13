// Gets a replay from the server or from a file, with the rules that it is to be played on.
import type { ComponentType } from 'react';
import { messageOf } from '../../engine/message-of.ts';
import { ReplayError } from '../../engine/replay-fields.ts';
import {
  checkReplayHeader,
  MAX_REPLAY_BYTES,
  parseReplayHeader,
  REPLAY_TOO_LARGE,
  type ReplayHeader,
  rulesProblem,
} from '../../engine/replay-file.ts';
import { kindIdOf } from '../../room/kind.ts';
import type { GameInfo } from '../../room/protocol.ts';
import { Unreachable } from '../api.ts';
import { SERVER_URL } from '../config.ts';
import { loadGame } from '../game/catalog.tsx';
import type { ViewerProps } from '../kinds/kind-ui.ts';
import { loadKindPart } from '../kinds/parts.ts';
import type { LocalPlayer } from '../player/player.ts';

/** This arcade has neither the replay's own bundle nor the same game and version. */
export class MissingRules extends Error {
  readonly replay: ReplayHeader;
  /** The game as it is here, if it is. */
  readonly here: GameInfo | undefined;

  constructor(replay: ReplayHeader, here: GameInfo | undefined) {
    super(rulesProblem(replay, here));
    this.replay = replay;
    this.here = here;
  }
}

export async function fetchReplay(id: string, player: LocalPlayer): Promise<ReplayHeader> {
  return checkReplayHeader(await player.look('GET api/runs/:id', { params: { id } }));
}

export async function readReplay(file: File): Promise<ReplayHeader> {
  if (file.size > MAX_REPLAY_BYTES) throw new ReplayError('too-large', REPLAY_TOO_LARGE);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new ReplayError('not-a-replay', 'This cannot be read as a file.');
  });
  return parseReplayHeader(new Uint8Array(bytes));
}

/** A failed import does not say why, and a lost connection must not be taken for missing rules. */
async function isKept(bundle: string): Promise<boolean> {
  const response = await fetch(`${SERVER_URL}bundles/${bundle}.js`, { method: 'HEAD' });
  if (response.ok || response.status === 404) return response.ok;
  throw new Unreachable(`The bundle ${bundle} got status ${response.status}.`);
}

/** A replay runs on its own bundle, else on the same game and version. Throws `MissingRules` with neither. */
export async function prepareViewer(
  replay: ReplayHeader,
  games: readonly GameInfo[],
): Promise<ComponentType<ViewerProps>> {
  const kind = kindIdOf(replay);
  const here = games.find((game) => game.id === replay.game && game.kind === kind);
  const isOwnHere = replay.bundle === here?.bundle || (replay.bundle !== '' && (await isKept(replay.bundle)));
  const bundle = isOwnHere ? replay.bundle : here?.bundle;
  const rules = bundle === undefined ? undefined : await loadGame(bundle);
  if (!rules || kindIdOf(rules) !== kind || rulesProblem(replay, rules)) throw new MissingRules(replay, here);
  const open = await loadKindPart(kind, 'replay');
  try {
    return open(replay, rules);
  } catch (error) {
    if (error instanceof ReplayError) throw error;
    throw new ReplayError('damaged', `The game cannot be started from this replay: ${messageOf(error)}`);
  }
}
