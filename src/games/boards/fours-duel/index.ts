import type { Spot, Text } from 'coinop';
import { cellsWhere, columnOf, fillText, rowOf } from 'coinop/kit';
import { LAYOUT, THEME, ticksToShow } from '../fours/art.ts';
import { drawFruit, drawLastMove, drawOrchard, drawTrellis, HANG_Y } from '../fours/draw.ts';
import { RACK, type Rack, RULES } from '../fours/rules.ts';
import { boardDuel, columnName, type Report, seatOf } from '../shared/duel.ts';
import type { Sight } from '../shared/sight.ts';
import { DUEL_WORDS } from '../shared/words.ts';
import { WORDS } from './words.ts';

const spotOf = (cell: number): string => columnName(columnOf(RACK, cell));

function columnSpot(sight: Sight<Rack>, column: number): Spot {
  const id = columnName(column);
  const cells = cellsWhere(RACK, (cell) => columnOf(RACK, cell) === column).reverse();
  const fruit = cells.map((cell) => sight.position.cells[cell]).filter((piece) => piece !== 0);
  const label = (): Text =>
    fruit.reduce<Text>(
      (spot, piece) => fillText(DUEL_WORDS.spot, { spot, content: WORDS.fruit[seatOf(piece)] }),
      fillText(fruit.length > 0 ? WORDS.column : WORDS.emptyColumn, { column: id }),
    );
  const { x, y, side, height } = LAYOUT;
  return {
    ...{ id, label, x: x + column * side, y, width: side, height: height * side },
    // As its piece, a column's fruit is drawn over the kit's marks and not under them.
    piece(r): void {
      drawFruit(sight, r, cells);
      if (column === RACK.width - 1) drawLastMove(sight, r);
    },
  };
}

/** Windfall, face to face. A spot is a whole column, `a` to `g`. */
export default boardDuel<Rack>({
  id: 'fours-duel',
  solo: 'fours',
  title: WORDS.title,
  hint: WORDS.hint,
  keywords: [
    'connect four',
    'connect 4',
    'four in a row',
    '4 in a row',
    'conecta cuatro',
    'conecta 4',
    'cuatro en raya',
    '四目並べ',
    'コネクトフォー',
  ],
  help: WORDS.help,
  rules: RULES,
  layout: LAYOUT,
  squareOf: (cell) => cell + RACK.width,
  spotOf,
  ticksToShow,
  prompt: ({ turn }) => WORDS.prompts[seatOf(turn)],

  report({ before, move }): Report {
    const { isWon } = RULES.play(before, move);
    return {
      text: isWon ? WORDS.makesFour : WORDS.drops,
      values: { column: spotOf(move[0]), row: RACK.height - rowOf(RACK, move[0]) },
      sounds: isWon ? ['land', 'quad'] : ['land'],
    };
  },

  render(sight, r, moves): void {
    drawOrchard(sight, r);
    drawTrellis(r);
    for (const [cell] of moves) {
      const { x, y } = sight.placeOf(cell);
      r.sprite(THEME.pieces[seatOf(sight.position.turn)], x, HANG_Y, { centered: true, scale: 0.6 });
      r.circle(x, y, 2.5, '#ffffff73');
    }
  },

  spots: (sight) => Array.from({ length: RACK.width }, (_, column) => columnSpot(sight, column)),
});
