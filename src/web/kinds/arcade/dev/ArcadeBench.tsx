import { type ReactNode, useMemo } from 'react';
import type { ArcadeGameClass } from '../../../../kinds/arcade/contract.ts';
import type { WorkbenchProps } from '../../kind-ui.ts';
import { Bench } from '../../realtime/dev/Bench.tsx';
import type { BenchGame } from '../../realtime/dev/simulation.ts';
import { beginArcade } from './arcade-simulation.ts';

export default function ArcadeBench({ rules, broken }: WorkbenchProps): ReactNode {
  const game = useMemo((): BenchGame => {
    const Game = rules as ArcadeGameClass;
    return {
      Game,
      seats: [1, 4],
      showsRivals: true,
      hasTeams: Game.teams,
      begin: (plan) => beginArcade(Game, plan),
    };
  }, [rules]);
  return <Bench game={game} broken={broken} />;
}
