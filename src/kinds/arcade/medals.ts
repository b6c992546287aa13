// What a run has to reach for bronze, silver and gold.
import type { Medal, MedalTargets } from '../../room/protocol.ts';
import type { ArcadeGameClass } from './contract.ts';

export const MEDALS: readonly Medal[] = ['bronze', 'silver', 'gold'];

interface Result {
  readonly score: number;
  readonly ticks: number;
  readonly won?: boolean;
}

/** The targets of each mode that has any. */
export function targetsOf({ modes = [], medals }: Pick<ArcadeGameClass, 'modes' | 'medals'>): MedalTargets[] {
  if (modes.length === 0) return medals ? [{ mode: '', rank: 'score', figures: medals }] : [];
  return modes.flatMap(({ id, rank, medals: own }, at) => {
    const figures = own ?? (at === 0 ? medals : undefined);
    return figures ? [{ mode: id, rank, figures }] : [];
  });
}

/** How many medals a result is worth, from 0 to 3. Only a win has a time. */
export function medalCount({ rank, figures }: MedalTargets, { score, ticks, won }: Result): number {
  return figures.filter((figure) => (rank === 'score' ? score >= figure : won && ticks <= figure)).length;
}
