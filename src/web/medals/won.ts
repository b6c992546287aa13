// The medals that a player has won. They are worked out from bests, so a change of targets needs no migration.
import type { PersonalBest } from '../../api/answers.ts';
import { type Best, bestKey, bestUnder } from '../../client/bests.ts';
import { writeBests } from '../../client/stored-bests.ts';
import { MEDALS, medalCount } from '../../kinds/arcade/medals.ts';
import type { GameInfo, Medal, MedalTargets } from '../../room/protocol.ts';

interface Rules {
  readonly id: string;
  readonly version?: number;
}

/** Beside the bests of practice and of the all-time board, this one takes in daily runs, races and other devices. */
const ANY_RUN = ':medal';

/** How many of a mode's medals a player has, from 0 to 3. `player` is their id, if they are one. */
export function countWon(player: string | undefined, game: Rules, targets: MedalTargets): number {
  const key = bestKey(game, { id: targets.mode }, '');
  const bests = ['', ':ranked', ANY_RUN].flatMap((kind) => bestUnder(player, key + kind) ?? []);
  return Math.max(0, ...bests.map((best) => medalCount(targets, { ...best, won: true })));
}

/** Keeps a result if it is worth a medal that the player lacks, and says whether it is. */
export function offerForMedal(
  player: string | undefined,
  game: Rules,
  targets: MedalTargets,
  result: Best & { readonly won?: boolean },
): boolean {
  if (medalCount(targets, result) <= countWon(player, game, targets)) return false;
  const { score, ticks } = result;
  writeBests(player, { [bestKey(game, { id: targets.mode }, '') + ANY_RUN]: { score, ticks } });
  return true;
}

/** Takes in what the server knows of a player, who may have played on another device. */
export function keepServerBests(
  player: string,
  games: readonly GameInfo[],
  bests: readonly PersonalBest[],
): void {
  for (const best of bests) {
    const game = games.find(({ id, version }) => id === best.game && version === best.version);
    const targets = game?.medals?.find(({ mode }) => mode === (best.mode ?? ''));
    if (game && targets) offerForMedal(player, game, targets, best);
  }
}

/** The best medal in any of a game's modes, given how many each has brought. */
export function bestMedal(
  { medals = [] }: GameInfo,
  count: (targets: MedalTargets) => number,
): Medal | undefined {
  return MEDALS[Math.max(0, ...medals.map(count)) - 1];
}
