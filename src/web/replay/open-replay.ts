// Gets a replay from the server or from a file, with the rules that it is to be played on.
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { Playback } from '../../kinds/arcade/playback.ts';
import { messageOf, rulesProblem } from '../../kinds/arcade/replay.ts';
import {
  type AnyReplay,
  checkAnyReplay,
  isTableReplay,
  MAX_REPLAY_BYTES,
  parseAnyReplay,
  REPLAY_TOO_LARGE,
  ReplayError,
} from '../../kinds/replay-file.ts';
import type { TableGame } from '../../kinds/table/contract.ts';
import { TablePlayback } from '../../kinds/table/replay.ts';
import type { GameInfo } from '../../room/protocol.ts';
import { Unreachable } from '../api.ts';
import { SERVER_URL } from '../config.ts';
import { loadGame } from '../game/catalog.tsx';
import type { Player } from '../player/player.ts';

/** This arcade has neither the replay's own bundle nor the same game and version. */
export class MissingRules extends Error {
  readonly replay: AnyReplay;
  /** The game as it is here, if it is. */
  readonly here: GameInfo | undefined;

  constructor(replay: AnyReplay, here: GameInfo | undefined) {
    super(rulesProblem(replay, here));
    this.replay = replay;
    this.here = here;
  }
}

export interface Showing {
  readonly Game: ArcadeGameClass;
  readonly playback: Playback;
}

export async function fetchReplay(id: string, player: Player): Promise<AnyReplay> {
  return checkAnyReplay(await player.look(`api/runs/${encodeURIComponent(id)}`));
}

export async function readReplay(file: File): Promise<AnyReplay> {
  if (file.size > MAX_REPLAY_BYTES) throw new ReplayError('too-large', REPLAY_TOO_LARGE);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new ReplayError('not-a-replay', 'This cannot be read as a file.');
  });
  return parseAnyReplay(new Uint8Array(bytes));
}

/** A failed import does not say why, and a lost connection must not be taken for missing rules. */
async function isKept(bundle: string): Promise<boolean> {
  const response = await fetch(`${SERVER_URL}bundles/${bundle}.js`, { method: 'HEAD' });
  if (response.ok || response.status === 404) return response.ok;
  throw new Unreachable(`The bundle ${bundle} got status ${response.status}.`);
}

/** A replay runs on its own bundle, else on the same game and version. Throws `MissingRules` with neither. */
export async function prepareShowing(
  replay: AnyReplay,
  games: readonly GameInfo[],
): Promise<Showing | TablePlayback> {
  const kind = isTableReplay(replay) ? 'table' : 'arcade';
  const here = games.find((game) => game.id === replay.game && game.kind === kind);
  const isOwnHere = replay.bundle === here?.bundle || (replay.bundle !== '' && (await isKept(replay.bundle)));
  const bundle = isOwnHere ? replay.bundle : here?.bundle;
  const rules: unknown = bundle === undefined ? undefined : await loadGame(bundle);
  const isOfKind = typeof rules === (kind === 'table' ? 'object' : 'function');
  if (!isOfKind || rulesProblem(replay, rules as ArcadeGameClass)) throw new MissingRules(replay, here);
  try {
    if (isTableReplay(replay)) return new TablePlayback(rules as TableGame, replay);
    const Game = rules as ArcadeGameClass;
    return { Game, playback: new Playback(Game, replay) };
  } catch (error) {
    throw new ReplayError('damaged', `The game cannot be started from this replay: ${messageOf(error)}`);
  }
}
