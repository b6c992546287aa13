// Gets a replay from the server or from a file, with the rules that it is to be played on.
import type { ArcadeGameClass } from '../../engine/arcade.ts';
import { MAX_FILE_BYTES, TOO_LARGE } from '../../engine/file-text.ts';
import { messageOf, type Replay, rulesProblem } from '../../engine/replay.ts';
import { checkReplay, parseReplay, ReplayError } from '../../engine/replay-file.ts';
import { Playback } from '../../engine/replay-playback.ts';
import type { GameInfo } from '../../online/protocol.ts';
import { Refusal } from '../../online/refusal.ts';
import { callApi, Unreachable } from '../api.ts';
import { SERVER_URL } from '../config.ts';
import { loadGame } from '../game/catalog.tsx';
import type { Player } from '../player/player.ts';

/** This arcade has neither the replay's own bundle nor the same game and version. */
export class MissingRules extends Error {
  readonly replay: Replay;
  /** The game as it is here, if it is. */
  readonly here: GameInfo | undefined;

  constructor(replay: Replay, here: GameInfo | undefined) {
    super(rulesProblem(replay, here));
    this.replay = replay;
    this.here = here;
  }
}

export interface Showing {
  readonly Game: ArcadeGameClass;
  readonly playback: Playback;
}

export async function fetchReplay(id: string, player: Player): Promise<Replay> {
  const path = `api/runs/${encodeURIComponent(id)}`;
  // Watching a public replay is no reason to register a player.
  const answer = await callApi(path).catch((error: unknown) => {
    if (error instanceof Refusal && error.code === 'private-replay') return player.call(path);
    throw error;
  });
  return checkReplay(answer);
}

export async function readReplay(file: File): Promise<Replay> {
  if (file.size > MAX_FILE_BYTES) throw new ReplayError('too-large', TOO_LARGE);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new ReplayError('not-a-replay', 'This cannot be read as a file.');
  });
  return parseReplay(new Uint8Array(bytes));
}

/** A failed import does not say why, and a lost connection must not be taken for missing rules. */
async function isKept(bundle: string): Promise<boolean> {
  const response = await fetch(`${SERVER_URL}bundles/${bundle}.js`, { method: 'HEAD' });
  if (response.ok || response.status === 404) return response.ok;
  throw new Unreachable(`The bundle ${bundle} got status ${response.status}.`);
}

/** A replay runs on its own bundle, else on the same game and version. Throws `MissingRules` with neither. */
export async function prepareShowing(replay: Replay, games: readonly GameInfo[]): Promise<Showing> {
  const here = games.find(({ id, kind }) => id === replay.game && kind === 'arcade');
  const isOwnHere = replay.bundle === here?.bundle || (replay.bundle !== '' && (await isKept(replay.bundle)));
  const bundle = isOwnHere ? replay.bundle : here?.bundle;
  const Game = bundle === undefined ? undefined : await loadGame(bundle);
  if (typeof Game !== 'function' || rulesProblem(replay, Game)) throw new MissingRules(replay, here);
  try {
    return { Game, playback: new Playback(Game, replay) };
  } catch (error) {
    throw new ReplayError('damaged', `The game cannot be started from this replay: ${messageOf(error)}`);
  }
}
