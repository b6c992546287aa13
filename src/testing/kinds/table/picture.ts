// A table forgives a scene that throws, and only pages draw. So both are tried here.

import { PLAIN_VIEW, type View } from '../../../engine/drawing.ts';
import { LANGUAGES } from '../../../engine/text.ts';
import type { BoardView } from '../../../kinds/table/board/contract.ts';
import { drawBoard, labelOf, spotsOf } from '../../../kinds/table/board/draw.ts';
import type { TableGame } from '../../../kinds/table/contract.ts';
import type { Table } from '../../../kinds/table/table.ts';
import type { TableView } from '../../../kinds/table/view.ts';
import { watch } from '../../watch.ts';
import { viewAt } from '../looks.ts';

function tryView(game: TableGame, table: TableView): string | undefined {
  const { scene, seat, players, lastMove, notes = [] } = table;
  const moves = table.prompt?.moves ?? [];
  const names = players.map(({ name }) => name);
  const before = JSON.stringify(scene);
  const turned = game.turns === true && seat === 1;
  const seen = { seat, names, turned, previous: scene, progress: 0.5 };
  const viewOf = (begun: readonly string[], view: View = PLAIN_VIEW): BoardView => ({
    ...view,
    ...seen,
    begun,
  });
  for (const move of [moves.at(0), moves.at(-1)].flatMap((each) => (each ? [each] : []))) {
    for (const [at, id] of move.entries()) {
      const offered = [...spotsOf(game, scene, viewOf(move.slice(0, at))), ...notes];
      if (!offered.some((spot) => spot.id === id))
        return `The move ${JSON.stringify(move)} names "${id}", which is no spot and no note, so nobody could make it.`;
    }
    if (game.preview) spotsOf(game, game.preview(scene, move), viewOf([]));
  }
  for (const spot of game.render ? spotsOf(game, scene, viewOf([])) : []) labelOf(spot);
  for (const turn of game.render ? LANGUAGES.keys() : [])
    watch(
      {
        render: (r, view) =>
          drawBoard(game, r, scene, viewOf([], view), { lastMove, legal: moves.map(([first]) => first) }),
      },
      viewAt(turn),
      game.assets?.images ?? {},
    );
  game.moveList?.(scene);
  game.download?.(scene, players);
  return JSON.stringify(scene) === before
    ? undefined
    : 'Drawing or previewing a scene changed it. Make a copy.';
}

/** Throws whatever the game does, and says what else is wrong, if anything. */
export function tryPicture(game: TableGame, table: Table): string | undefined {
  const viewers = [...table.model.players.keys(), 'spectator' as const];
  for (const viewer of viewers) game.scene?.(table.model, viewer === 'spectator' ? undefined : viewer);
  return table
    .views(viewers)
    .map((view) => tryView(game, view))
    .find(Boolean);
}
