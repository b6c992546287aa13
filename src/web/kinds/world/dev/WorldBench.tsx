import { type ReactNode, useMemo } from 'react';
import { playedByBots } from '../../../../kinds/world/as-arcade.ts';
import type { WorldGameClass } from '../../../../kinds/world/contract.ts';
import type { WorkbenchProps } from '../../kind-ui.ts';
import { Bench } from '../../realtime/dev/Bench.tsx';
import type { BenchGame } from '../../realtime/dev/simulation.ts';
import { WorldSimulation } from './world-simulation.ts';

export default function WorldBench({ rules, broken }: WorkbenchProps): ReactNode {
  const game = useMemo((): BenchGame => {
    const World = rules as WorldGameClass;
    return {
      Game: Object.assign(playedByBots(World), { options: World.options }),
      seats: World.seats,
      hasTeams: World.teams,
      begin: (plan) => new WorldSimulation(World, plan),
    };
  }, [rules]);
  return <Bench game={game} broken={broken} />;
}
