import { type ReactNode, useMemo } from 'react';
import {
  ActionsContext,
  type Cast,
  CastContext,
  type Emphasis,
  EmphasisContext,
  type TableActions,
  TableContext,
  type TableContextValue,
} from './context.ts';

interface Props {
  readonly table: TableContextValue;
  readonly actions: TableActions;
  readonly children: ReactNode;
}

/** Hands a table to its parts in pieces that change at different rates, so that a move draws only what it changed. */
export function TableProvider({ table, actions, children }: Props): ReactNode {
  const { view, seats } = table;
  const { game, prompt, hint } = view;
  const [toggles, source, hinted] = [prompt?.chosen !== undefined, prompt?.source, hint?.card];
  const emphasis = useMemo<Emphasis>(() => ({ toggles, source, hinted }), [toggles, source, hinted]);
  const players = JSON.stringify(view.players.map(({ seat, name }) => ({ name, color: seats[seat].color })));
  const cast = useMemo<Cast>(() => ({ game, players: JSON.parse(players) }), [game, players]);
  return (
    <TableContext value={table}>
      <ActionsContext value={actions}>
        <CastContext value={cast}>
          <EmphasisContext value={emphasis}>{children}</EmphasisContext>
        </CastContext>
      </ActionsContext>
    </TableContext>
  );
}
