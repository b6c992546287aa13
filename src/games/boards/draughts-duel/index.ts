import type { Renderer, Spot, Text } from 'coinop';
import { columnOf, fillText, rowOf } from 'coinop/kit';
import { COLORS, LAYOUT, ticksToShow } from '../draughts/art.ts';
import { drawFrog, drawLastMove, drawMovers, drawPond } from '../draughts/draw.ts';
import { capturesOf, crowns, isCapture, isKing, PADS, POND, type Pond, RULES } from '../draughts/rules.ts';
import { boardDuel, columnName, type Report, seatOf, squareAround } from '../shared/duel.ts';
import { progress, type Sight } from '../shared/sight.ts';
import { DUEL_WORDS } from '../shared/words.ts';
import { WORDS } from './words.ts';

const spotOf = (cell: number): string =>
  `${columnName(columnOf(POND, cell))}${POND.height - rowOf(POND, cell)}`;

function contentOf(piece: number, cell: number): Text {
  if (piece === 0) return PADS.includes(cell) ? DUEL_WORDS.empty : WORDS.water;
  return (isKing(piece) ? WORDS.kings : WORDS.frogs)[seatOf(piece)];
}

/** The frogs that the last move took sink in a ripple, while the kit slides the one that took them. */
function drawDunked(sight: Sight<Pond>, r: Renderer): void {
  const { last, age } = sight;
  if (!last) return;
  const sunk = progress(age, 0, ticksToShow(last.move));
  for (const cell of sunk < 1 ? capturesOf(last.move) : []) {
    const place = sight.placeOf(cell);
    r.alpha(1 - sunk);
    drawFrog(sight, r, last.before.cells[cell], place);
    r.circle(place.x, place.y, 8 + 8 * sunk, COLORS.ripple, 2);
    r.alpha();
  }
}

/** Lily Leap, face to face. Spots run from `a1`, at seat 0's left hand, to `h8`. A move names every pad that it lands on. */
export default boardDuel<Pond>({
  id: 'draughts-duel',
  solo: 'draughts',
  title: WORDS.title,
  hint: WORDS.hint,
  keywords: ['checkers', 'damas', 'チェッカーズ', 'ドラフツ'],
  help: WORDS.help,
  tally: WORDS.tally,
  turns: true,
  rules: RULES,
  layout: LAYOUT,
  spotOf,
  ticksToShow,
  notation: (move) => move.map(spotOf).join(isCapture(move) ? 'x' : '-'),
  prompt: ({ turn }, [move]) => (isCapture(move) ? WORDS.mustLeap : WORDS.prompts[seatOf(turn)]),

  report({ before, move }): Report {
    const isCrowned = crowns(before, move);
    return {
      text: isCapture(move) ? WORDS.leaps : WORDS.hops,
      values: {
        from: spotOf(move[0]),
        to: spotOf(move[move.length - 1]),
        dunked: capturesOf(move).map(spotOf).join(', '),
        crown: isCrowned ? WORDS.crown : '',
      },
      sounds: [isCapture(move) ? 'splash' : 'land', ...(isCrowned ? ['powerUp'] : [])],
    };
  },

  render(sight, r, moves, begun): void {
    drawPond(sight, r);
    drawLastMove(sight, r);
    if (begun.length === 0) drawMovers(sight, r, moves, []);
    drawDunked(sight, r);
  },

  spots: (sight) =>
    sight.position.cells.map(
      (piece, cell): Spot => ({
        id: spotOf(cell),
        ...squareAround(sight.placeOf(cell), LAYOUT),
        label: () => fillText(DUEL_WORDS.spot, { spot: spotOf(cell), content: contentOf(piece, cell) }),
        piece: piece === 0 ? undefined : (r, x, y) => drawFrog(sight, r, piece, { x, y }),
      }),
    ),
});
