import { type ReactNode, useMemo } from 'react';
import { playedByBots } from '../../../../kinds/world/as-arcade.ts';
import type { WorldGameClass } from '../../../../kinds/world/contract.ts';
import ArcadeBench from '../../arcade/dev/ArcadeBench.tsx';
import type { WorkbenchProps } from '../../kind-ui.ts';

export default function WorldBench({ rules, broken }: WorkbenchProps): ReactNode {
  return (
    <ArcadeBench rules={useMemo(() => playedByBots(rules as WorldGameClass), [rules])} broken={broken} />
  );
}
