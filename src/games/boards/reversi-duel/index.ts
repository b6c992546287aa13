import type { Spot } from 'coinop';
import { columnOf, fillText, rowOf } from 'coinop/kit';
import { LAYOUT, SPARK, ticksToShow } from '../reversi/art.ts';
import { drawBoard, drawDiscs } from '../reversi/draw.ts';
import { BOARD, CORNERS, flipsOf, RULES } from '../reversi/rules.ts';
import { boardDuel, columnName, type Report, seatOf, squareAround } from '../shared/duel.ts';
import { DUEL_WORDS } from '../shared/words.ts';
import { WORDS } from './words.ts';

const spotOf = (cell: number): string => `${columnName(columnOf(BOARD, cell))}${rowOf(BOARD, cell) + 1}`;

/** Sun and Moon, face to face. Spots run from `a1` at the top left to `h8`, as is usual in reversi. */
export default boardDuel({
  id: 'reversi-duel',
  solo: 'reversi',
  title: WORDS.title,
  hint: WORDS.hint,
  keywords: ['reversi', 'othello', 'otelo', 'オセロ', 'リバーシ'],
  help: WORDS.help,
  tally: WORDS.tally,
  rules: RULES,
  layout: LAYOUT,
  spotOf,
  ticksToShow,
  prompt: ({ turn }) => WORDS.prompts[seatOf(turn)],

  report: ({ before, move }): Report => ({
    text: WORDS.places,
    values: { spot: spotOf(move[0]), turned: flipsOf(before, move).flat().map(spotOf).join(', ') },
    sounds: [CORNERS.includes(move[0]) ? 'powerUp' : 'lock'],
  }),

  render(sight, r, moves): void {
    drawBoard(sight, r);
    for (const cell of moves.flat()) {
      const { x, y } = sight.placeOf(cell);
      r.sprite(SPARK, x, y, { centered: true, scale: 1.8 });
    }
  },

  spots: (sight) =>
    sight.position.cells.map(
      (disc, cell): Spot => ({
        id: spotOf(cell),
        ...squareAround(sight.placeOf(cell), LAYOUT),
        label: () =>
          fillText(DUEL_WORDS.spot, {
            spot: spotOf(cell),
            content: disc === 0 ? DUEL_WORDS.empty : WORDS.discs[seatOf(disc)],
          }),
        piece: disc === 0 ? undefined : (r) => drawDiscs(sight, r, [cell]),
      }),
    ),
});
