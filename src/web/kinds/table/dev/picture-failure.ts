import { DrawRecorder } from '../../../../client/draw/draw-recorder.ts';
import { PLAIN_VIEW } from '../../../../engine/drawing.ts';
import { drawBoard } from '../../../../kinds/table/board/draw.ts';
import type { TableGame } from '../../../../kinds/table/contract.ts';
import type { Table } from '../../../../kinds/table/table.ts';

/** What a seat's picture throws just now, if anything. A table forgives that with a blank, which tells its maker nothing. */
export function pictureFailure(game: TableGame, table: Table): { readonly error: unknown } | undefined {
  if (!game.render) return undefined;
  try {
    for (const { seat } of table.model.players) {
      game.scene?.(table.model, seat);
      const { scene, players } = table.view(seat);
      const names = players.map(({ name }) => name);
      const view = { ...PLAIN_VIEW, seat, names, turned: false, previous: scene, progress: 1, begun: [] };
      new DrawRecorder().record(view.language, (r) => drawBoard(game, r, scene, view, {}));
    }
    return undefined;
  } catch (error) {
    return { error };
  }
}
