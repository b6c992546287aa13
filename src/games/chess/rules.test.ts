import { describe, expect, it } from 'vitest';
import { spotsOf } from '../../kinds/table/board/draw.ts';
import { testTable } from '../../testing/index.ts';
import { gameFrom, START } from './game.ts';
import chess from './index.ts';
import { legalMoves } from './moves.ts';
import { parseFen } from './notation.ts';

function countMoves(position, depth) {
  const moves = legalMoves(position);
  if (depth === 1) return moves.length;
  let count = 0;
  for (const move of moves) {
    position.make(move);
    count += countMoves(position, depth - 1);
    position.unmake(move);
  }
  return count;
}

/** Moves are written as in `e2e4 e7e8q`. */
function play(table, moves) {
  for (const move of moves.split(' ').filter(Boolean))
    table.players.find(({ prompt }) => prompt).move(...move.match(/[a-h]\d|[qrbn]$/g));
  return table;
}

const played = (moves, fen = START) => play(testTable(chess, { state: { game: gameFrom(fen) } }), moves);
const offered = (table) =>
  table.players.flatMap(({ view }) => view.prompt?.moves ?? []).map((move) => move.join(''));
const pgnOf = ({ view }) => chess.download(view.scene, view.players).text;

// The counts are the Chess Programming Wiki's "Perft Results".
it.each([
  [START, [20, 400, 8902, 197281]],
  ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -', [48, 2039, 97862, 4085603]],
  ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -', [14, 191, 2812, 43238]],
  ['r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -', [6, 264, 9467, 422333]],
  ['rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -', [44, 1486, 62379, 2103487]],
])('counts the published moves from %s', (fen, counts) => {
  const position = parseFen(fen);
  expect([1, 2, 3, 4].map((depth) => countMoves(position, depth))).toEqual(counts);
  expect(position.hash).toBe(parseFen(fen).hash);
});

it.each([
  [START, 'g1f3', 'Nf3', 'P1: knight from g1 to f3.'],
  [START, 'e2e4 d7d5 e4d5', 'exd5', 'P1: pawn from e4 takes pawn on d5.'],
  [START, 'e2e4 a7a6 e4e5 d7d5 e5d6', 'exd6', 'P1: pawn from e5 to d6, taking en passant.'],
  ['5k2/8/8/8/8/8/8/4K2R w K -', 'e1g1', 'O-O+', 'P1 castles kingside. Check.'],
  ['r3k3/8/8/8/8/8/8/4K3 b q -', 'e8c8', 'O-O-O', 'P2 castles queenside.'],
  [
    '3r4/4Pk2/8/8/8/8/P7/4K3 w - -',
    'e7d8n',
    'exd8=N+',
    'P1: pawn from e7 takes rook on d8. It becomes a knight. Check.',
  ],
  ['7k/8/8/8/8/8/8/KN3N2 w - -', 'b1d2', 'Nbd2', 'P1: knight from b1 to d2.'],
  ['7k/8/8/R7/8/8/8/R3K3 w - -', 'a1a3', 'R1a3', 'P1: rook from a1 to a3.'],
  ['8/7k/8/8/8/Q7/8/Q1Q1K3 w - -', 'a1b2', 'Qa1b2', 'P1: queen from a1 to b2.'],
  // The other knight is pinned.
  ['7k/8/8/8/8/8/8/1N2KN1r w - -', 'b1d2', 'Nd2', 'P1: knight from b1 to d2.'],
])('from %s writes %s as %s, tells it, and previews it exactly', (fen, moves, san, told) => {
  const earlier = moves.split(' ');
  const last = earlier.pop();
  const table = played(earlier.join(' '), fen);
  const before = table.view.scene;
  const { scene, lastMove } = play(table, last).view;
  expect([chess.moveList(scene).at(-1), table.players[0].log.at(-1)]).toEqual([san, told]);
  expect(chess.preview(before, lastMove)).toEqual(scene);
});

it('keeps the rights to castle and to take en passant from move to move, and no longer', () => {
  const rooks = offered(played('h1h2 e8e7 h2h1 e7e8', '4k3/8/8/8/8/8/8/R3K2R w KQ -'));
  expect([rooks.includes('e1g1'), rooks.includes('e1c1')]).toEqual([false, true]);
  expect(offered(played('e2e4 a7a6 e4e5 d7d5 a2a3 a6a5'))).not.toContain('e5d6');
});

describe('the end', () => {
  it.each([
    [START, 'f2f3 e7e5 g2g4 d8h4', 'checkmate', [2, 1]],
    ['7k/8/8/6Q1/8/8/8/K7 w - -', 'g5g6', 'stalemate', [1, 1]],
    ['7k/8/8/8/8/8/r7/K7 w - -', 'a1a2', 'material', [1, 1]],
    ['7k/8/8/8/8/8/r7/KN6 w - -', 'a1a2', 'material', [1, 1]],
    ['5b1k/8/8/8/8/8/r7/K1B5 w - -', 'a1a2', 'material', [1, 1]],
    ['4b2k/8/8/8/8/8/r7/K1B5 w - -', 'a1a2', null, undefined],
    ['7k/8/8/8/8/8/r7/KNN5 w - -', 'a1a2', null, undefined],
    ['6nk/8/8/8/8/8/r7/KN6 w - -', 'a1a2', null, undefined],
  ])('from %s by %s is %s', (fen, moves, ending, places) => {
    const table = played(moves, fen);
    expect([table.view.scene.ending, table.places]).toEqual([ending, places]);
  });

  it.each([
    ['from the start', START, '', 'g1f3 g8f6 f3g1 f6g8', 8],
    ['not counting one with a right to castle', '4k3/8/8/8/8/8/8/4K2R w K -', '', 'h1h2 e8e7 h2h1 e7e8', 9],
    ['not counting one with en passant', '4k3/8/8/8/3p4/8/4P3/4K3 w - -', 'e2e4', 'e8e7 e1e2 e7e8 e2e1', 9],
    [
      'counting one whose en passant is illegal',
      '3k4/8/8/8/3p4/8/4P3/3RK3 w - -',
      'e2e4',
      'd8d7 e1e2 d7d8 e2e1',
      8,
    ],
  ])('comes with a third repetition, %s', (_, fen, opening, round, length) => {
    const table = played(opening, fen);
    let made = 0;
    while (!table.places && made < 20) play(table, round.split(' ')[made++ % 4]);
    expect([table.view.scene.ending, made]).toEqual(['repetition', length]);
  });

  it.each([
    [98, 'a1a2', null],
    [99, 'a1a2', 'fifty'],
    [99, 'b2b3', null],
    [99, 'a1a8', 'checkmate'],
  ])('after %i quiet moves and %s is %s', (quiet, move, ending) => {
    const positions = [...Array.from({ length: quiet }, String), '7k/8/6K1/8/8/8/1P6/R7 w - -'];
    const table = testTable(chess, { state: { game: { positions, moves: [], ending: null } } });
    expect(play(table, move).view.scene.ending).toBe(ending);
  });
});

describe('PGN', () => {
  it('has the seven tags, with names escaped', () => {
    const { scene } = played('f2f3 e7e5 g2g4 d8h4').view;
    const players = [
      { name: 'A "B" \\', place: 2 },
      { name: 'C\nD', place: 1 },
    ];
    expect(chess.download(scene, players).text.split('\n')).toEqual([
      '[Event "Coinop game"]',
      '[Site "?"]',
      '[Date "????.??.??"]',
      '[Round "-"]',
      '[White "A \\"B\\" \\\\"]',
      '[Black "C D"]',
      '[Result "0-1"]',
      '',
      '1. f3 e5 2. g4 Qh4# 0-1',
      '',
      '',
    ]);
  });

  it.each([
    ['*', () => {}],
    ['1-0', ([, black]) => black.concede()],
    ['0-1', ([white]) => white.concede()],
    ['1/2-1/2', ([white, black]) => white.offerDraw() && black.reply(true)],
  ])('ends in %s away from the board', (result, end) => {
    const table = played('e2e4');
    end(table.players);
    expect(pgnOf(table)).toContain(`[Result "${result}"]\n\n1. e4 ${result}\n`);
  });

  it('keeps its lines under 80 characters', () => {
    const table = played([...'abcdefgh'].map((f) => `${f}2${f}3 ${f}7${f}6 ${f}3${f}4 ${f}6${f}5`).join(' '));
    const lines = pgnOf(table).trim().split('\n').slice(8);
    expect(lines.map(({ length }) => length < 80)).toEqual([true, true]);
    expect(lines.join(' ').split(' ')).toHaveLength(16 * 3 + 1);
  });
});

describe('the spots', () => {
  it('say what stands where, and which king is in check', () => {
    const spots = chess.spots(played('e2e4 f7f6 d1h5').view.scene, { begun: [] });
    const labels = ['h5', 'e8', 'd1'].map((square) => spots.find(({ id }) => id === square).label);
    expect(labels).toMatchObject([{ es: 'h5, dama blanca' }, { en: 'e8, black king, in check' }, 'd1']);
  });

  it.each([
    ['7k/P7/8/8/8/8/8/K7 w - -', ['a7', 'a8'], false],
    ['k7/8/8/8/8/8/7p/K7 b - -', ['h2', 'h1'], true],
  ])('offer a promotion from %s on the board, queen first, and over no other spot', (fen, begun, turned) => {
    const spots = spotsOf(chess, gameFrom(fen), { begun, turned });
    const row = spots.filter(({ y }) => y === 80).sort((one, other) => one.x - other.x);
    expect([row.length, row.slice(0, 4).map(({ id }) => id)]).toEqual([8, [...'qrbn']]);
  });
});
