// Colyseus's own state sync at its best: our pages' batches in, patches out at our rate, and only changes written.
import { type Client, Room } from '@colyseus/core';
import { type ArraySchema, type SchemaType, schema, t } from '@colyseus/schema';
import { VISIBLE_ROWS, WIDTH } from '../../src/games/blocks/field.ts';
import type Blocks from '../../src/games/blocks/index.ts';
import { decodeFromPage } from '../../src/kinds/arcade/match/messages.ts';
import { SLOWEST_RELAY_MS } from '../../src/kinds/arcade/match/pace.ts';
import type { Runner } from '../../src/kinds/arcade/runner.ts';
import { serveRooms } from '../colyseus.ts';
import { beServer } from '../roles.ts';
import { startSeat } from './recordings.ts';

const Board = schema(
  {
    cells: t.array('uint8'),
    next: t.array('uint8'),
    inventory: t.array('uint8'),
    kind: t.uint8(),
    rotation: t.uint8(),
    x: t.int8(),
    y: t.int8(),
    held: t.int8(),
    garbage: t.uint8(),
    score: t.uint32(),
    level: t.uint8(),
    over: t.boolean(),
  },
  'Board',
);
const State = schema({ boards: t.array(Board) }, 'State');
export type SyncedState = SchemaType<typeof State>;

function copyList(from: ArrayLike<number>, to: ArraySchema<number>): void {
  while (to.length > from.length) to.pop();
  for (let index = 0; index < from.length; index++) {
    if (index === to.length) to.push(from[index]);
    else if (to[index] !== from[index]) to[index] = from[index];
  }
}

function copyBoard(game: Blocks, board: SchemaType<typeof Board>): void {
  const { piece, held, supply, settings } = game;
  // The lists change only with a new piece or a used item, and comparing them is the costly part.
  if (
    board.score !== game.score ||
    board.kind !== piece.kind ||
    board.inventory.length !== game.inventory.length
  ) {
    copyList(game.field.cells.subarray(0, WIDTH * VISIBLE_ROWS), board.cells);
    copyList(
      supply.coming.slice(0, settings.previews).map(({ kind }) => kind),
      board.next,
    );
    copyList(game.inventory, board.inventory);
  }
  board.kind = piece.kind;
  board.rotation = piece.rotation;
  board.x = piece.x;
  board.y = piece.y;
  board.held = held?.kind ?? -1;
  board.garbage = game.garbage.pending;
  board.score = game.score;
  board.level = game.level;
  board.over = game.over;
}

class BlocksRoom extends Room {
  override state = new State();
  override patchRate = SLOWEST_RELAY_MS;
  private readonly runners: Runner[] = [];

  override onCreate({ room, seats }: { room: number; seats: number }): void {
    for (let seat = 0; seat < seats; seat++) {
      this.runners.push(startSeat(room, seat, seats));
      this.state.boards.push(new Board());
    }
    this.onMessageBytes(0, (client: Client, bytes: Uint8Array) => {
      const batch = decodeFromPage(bytes);
      const runner = this.runners[client.userData.seat];
      for (const span of 'inputs' in batch ? batch.inputs : []) {
        for (let tick = 0; tick < span.ticks; tick++) runner.step(span);
      }
    });
  }

  override onBeforePatch(): void {
    for (const [seat, { game }] of this.runners.entries()) copyBoard(game as Blocks, this.state.boards[seat]);
  }

  override onJoin(client: Client, { seat }: { seat: number }): void {
    client.userData = { seat };
  }
}

beServer(() => serveRooms('blocks', BlocksRoom));
