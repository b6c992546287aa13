// Makes a table game for two out of a solo board game's rules, search and art.

import {
  type BoardView,
  type CardFace,
  type Renderer,
  type Spot,
  type TableGame,
  type Text,
  tableGame,
} from 'coinop';
import type { Translated } from 'coinop/kit';
import { bestMove, type GridLayout, middleOnScreen } from 'coinop/kit';
import { BOARD_TOP, SIZE } from './frame.ts';
import { RUNGS } from './ladder.ts';
import { type GameRecord, replay, withForcedPass } from './record.ts';
import { type BoardRules, countPieces, type Move, type Played, type Position, winnerOf } from './rules.ts';
import type { Sight } from './sight.ts';
import { DUEL_WORDS } from './words.ts';

/** The picture is the square of the solo game's screen that has the board in its middle. */
const [SIDE] = SIZE;
const PICTURE_TOP = BOARD_TOP - 8;
const COORDINATE = { size: 3.5, color: '#ffffffb0' };

/** A line for the log, which may name the `{player}`, with the sounds that go with it. */
export interface Report {
  readonly text: Text;
  readonly values: Record<string, Text | number>;
  readonly sounds: readonly string[];
}

/** What sets one duel apart. All places are those of the solo game's screen. */
export interface Duel<P extends Position>
  extends Pick<TableGame, 'title' | 'hint' | 'keywords' | 'help' | 'turns'> {
  readonly id: string;
  /** The id of the arcade game that plays it alone. */
  readonly solo?: string;
  readonly rules: BoardRules<P>;
  readonly layout: GridLayout;
  /** The square of the layout on which a cell is drawn. Default: the same number. */
  squareOf?(cell: number): number;
  /** The id of the spot by which a cell is chosen: a column's letter, and then any row's number. */
  spotOf(cell: number): string;
  /** For the move list. Default: its spots. */
  notation?(move: Move): string;
  /** Names a count of each player's pieces, where that tells who is ahead. */
  readonly tally?: Translated;
  prompt(position: P, moves: readonly Move[]): Text;
  report(played: Played<P>): Report;
  ticksToShow(move: Move): number;
  /** Draws all but the pieces. `moves` are the viewer's, and `begun` is what has been picked of one. */
  render(sight: Sight<P>, r: Renderer, moves: readonly Move[], begun: readonly string[]): void;
  spots(sight: Sight<P>): Spot[];
}

/** Seat 0 moves first, and has the first set of pieces. */
export function seatOf(piece: number): number {
  return piece > 0 ? 0 : 1;
}

export function columnName(column: number): string {
  return 'abcdefgh'[column];
}

/** The place of a spot that is one square. */
export function squareAround(
  { x, y }: { x: number; y: number },
  { side }: GridLayout,
): Omit<Spot, 'id' | 'label'> {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

function sightOf<P extends Position>(
  { rules, layout, squareOf = (cell) => cell, ticksToShow }: Duel<P>,
  record: GameRecord<P>,
  { previous, progress }: BoardView<GameRecord<P>>,
  isTurned: boolean,
): Sight<P> {
  const { position, history } = replay(rules, record);
  const lastAt = history.findLastIndex(({ move }) => move.length > 0);
  const last = history[lastAt] ?? null;
  // After a take-back or a jump in a replay, the last move is an old one.
  const isMoving = last !== null && progress < 1 && previous?.moves.length === lastAt;
  return {
    position,
    last,
    age: isMoving ? progress * ticksToShow(last.move) : Number.POSITIVE_INFINITY,
    winner: isMoving || rules.moves(position).length > 0 ? 0 : winnerOf(rules, position),
    placeOf: (cell) => middleOnScreen(layout, squareOf(isTurned ? position.cells.length - 1 - cell : cell)),
    teamOf: seatOf,
    sway: () => 0,
  };
}

/** Letters the bottom row and numbers the left column, so that the log and the move list can be followed. */
function drawCoordinates<P extends Position>(
  { layout, spotOf }: Duel<P>,
  sight: Sight<P>,
  r: Renderer,
): void {
  const { side } = layout;
  for (const cell of sight.position.cells.keys()) {
    const { x, y } = sight.placeOf(cell);
    const [letter, number] = spotOf(cell);
    if (y > layout.y + (layout.height - 1) * side)
      r.text(letter, x + side / 2 - 5.5, y + side / 2 - 5.5, COORDINATE);
    if (number && x < layout.x + side) r.text(number, x - side / 2 + 1, y - side / 2 + 1, COORDINATE);
  }
}

/** Moves a spot from the solo game's screen into the picture. */
function inPicture({ piece, ...spot }: Spot): Spot {
  const draw = (r: Renderer, x: number, y: number): void => {
    r.camera(0, PICTURE_TOP);
    piece?.(r, x, y + PICTURE_TOP);
    r.camera();
  };
  return { ...spot, y: spot.y - PICTURE_TOP, piece: piece && draw };
}

export function boardDuel<P extends Position>(
  duel: Duel<P>,
): TableGame<CardFace, never, never, GameRecord<P>, GameRecord<P>> {
  const { id, solo, title, hint, keywords, help, turns, rules, tally } = duel;
  const spotsOf = (move: Move): string[] => move.map(duel.spotOf);
  const moveBy = (position: P, spots: readonly string[]): Move =>
    rules.moves(position).filter((move) => spotsOf(move).join(' ') === spots.join(' '))[0];

  return tableGame({
    kind: 'table',
    ...{ id, solo, title, hint, keywords, help, turns },
    seats: [2, 2],
    size: [SIDE, SIDE],
    counters: tally && { pieces: { label: tally } },

    state: (): GameRecord<P> => ({ start: rules.start, moves: [] }),
    scene: ({ state }): GameRecord<P> => ({ ...state }),

    *play(table) {
      const { state: record, players } = table;
      let { position } = replay(rules, record);
      for (;;) {
        for (const side of tally ? ([1, -1] as const) : [])
          players[seatOf(side)].counters.pieces = countPieces(position, side);
        const moves = rules.moves(position);
        if (moves.length === 0) break;
        const player = players[seatOf(position.turn)];
        let [move] = moves;
        if (move.length === 0) {
          table.log(DUEL_WORDS.passes, { player });
          table.announce(DUEL_WORDS.passes, { player });
        } else {
          move = moveBy(
            position,
            yield* player.move({ text: duel.prompt(position, moves), moves: moves.map(spotsOf) }),
          );
          const { text, values, sounds } = duel.report({ before: position, move });
          table.announce();
          table.log(text, { ...values, player });
          for (const sound of sounds) table.effect({ sound });
        }
        record.moves = [...record.moves, move];
        position = rules.play(position, move);
      }
      const winner = winnerOf(rules, position);
      return winner === 0 ? [players] : players[seatOf(winner)];
    },

    render(r, record, view): void {
      const sight = sightOf(duel, record, view, view.turned);
      const moves = view.seat === seatOf(sight.position.turn) ? rules.moves(sight.position) : [];
      r.camera(0, PICTURE_TOP);
      duel.render(sight, r, moves, view.begun);
      drawCoordinates(duel, sight, r);
    },

    // The kit turns the spots itself.
    spots: (record, view): Spot[] => duel.spots(sightOf(duel, record, view, false)).map(inPicture),

    preview(record, spots): GameRecord<P> {
      const { position } = replay(rules, record);
      return {
        ...record,
        moves: [...record.moves, ...withForcedPass(rules, position, moveBy(position, spots))],
      };
    },

    moveList: ({ moves }): string[] =>
      moves.map((move) => (move.length === 0 ? '–' : (duel.notation?.(move) ?? spotsOf(move).join('-')))),

    /** Each level is one of the solo game's five opponents. */
    bot({ scene }, random, level): string[] {
      return spotsOf(bestMove(rules, replay(rules, scene).position, RUNGS[level - 1], random));
    },
  });
}
