import type { TableGame } from '../../../kinds/table/contract.ts';
import { TablePlayback } from '../../../kinds/table/replay.ts';
import { checkTableReplay } from '../../../kinds/table/replay-check.ts';
import type { KindParts } from '../kind-ui.ts';
import { TableViewer } from './match/TableViewer.tsx';

const openReplay: KindParts['replay'] = (header, rules) => {
  const playback = new TablePlayback(rules as TableGame, checkTableReplay(header));
  return ({ children }) => <TableViewer playback={playback}>{children}</TableViewer>;
};

export default openReplay;
