import { type Renderer, type Spot, tableGame } from 'coinop';

const SIDE = 6;
const CELL = 32;
const COLORS = ['#ffd23f', '#ff4d6d'];

/** By square, row by row from the top: the seat whose runner is there, or null. */
type Board = (number | null)[];

/** Each is two squares: where from, and where to. */
function movesOf(board: Board, seat: number): string[][] {
  return board.flatMap((owner, from) =>
    [-1, 0, 1].flatMap((aside) => {
      const column = (from % SIDE) + aside;
      const to = from + aside + (seat === 0 ? -SIDE : SIDE);
      const isOpen = board[to] === null || (aside !== 0 && board[to] === 1 - seat);
      return owner === seat && column >= 0 && column < SIDE && isOpen ? [[`${from}`, `${to}`]] : [];
    }),
  );
}

function drawRunner(r: Renderer, x: number, y: number, seat: number): void {
  r.circle(x, y, 12, COLORS[seat]);
  r.circle(x, y, 12, '#10122b', 1.5);
  r.circle(x, y, seat === 0 ? 3 : 7, '#10122b', 1);
}

// The rules run on the server, and each player is sent only their `scene`. With two seats and a picture, the kit adds
// dragging, keys, clocks, draws, take-backs and rematches.
export default tableGame({
  kind: 'table',
  id: 'my-game',
  title: 'My Game',
  hint: 'Step forward or slantwise, capture slantwise, and be first to the far row.',
  seats: [2, 2],
  size: [SIDE * CELL, SIDE * CELL],
  turns: true, // Each player sees the board from their own side.

  state: (): Board =>
    Array.from({ length: SIDE * SIDE }, (_, at) => (at < 2 * SIDE ? 1 : at >= (SIDE - 2) * SIDE ? 0 : null)),
  scene: (table): Board => table.state,

  *play(table) {
    const board = table.state;
    for (let player = table.players[0]; ; player = table.after(player)) {
      const moves = movesOf(board, player.seat);
      if (moves.length === 0) return table.after(player);
      const [from, to] = (yield* player.move({ text: 'Move a runner.', moves })).map(Number);
      if (board[to] !== null) table.log('{player} captures a runner.', { player });
      [board[from], board[to]] = [null, player.seat];
      if (to < SIDE || to >= SIDE * (SIDE - 1)) return player;
    }
  },

  render(r): void {
    for (let at = 0; at < SIDE * SIDE; at++) {
      const [column, row] = [at % SIDE, Math.floor(at / SIDE)];
      r.rect(column * CELL, row * CELL, CELL, CELL, (column + row) % 2 ? '#4a5394' : '#8d97d8');
    }
  },

  spots: (board, { names }): Spot[] =>
    board.map((owner, at) => ({
      id: `${at}`,
      x: (at % SIDE) * CELL,
      y: Math.floor(at / SIDE) * CELL,
      width: CELL,
      height: CELL,
      label: `${'abcdef'[at % SIDE]}${SIDE - Math.floor(at / SIDE)} ${owner === null ? '' : names[owner]}`,
      piece: owner === null ? undefined : (r, x, y) => drawRunner(r, x, y, owner),
    })),

  /** Optional: it sees only what its seat does. A higher level more often takes a win or a capture. */
  bot({ scene: board, prompt }, random, level): readonly string[] {
    const moves = prompt?.moves ?? [];
    const wins = moves.find(([, to]) => Number(to) < SIDE || Number(to) >= SIDE * (SIDE - 1));
    const best = wins ?? moves.find(([, to]) => board[Number(to)] !== null);
    return best && random.chance(level / 5) ? best : random.pick(moves);
  },
});
