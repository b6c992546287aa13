// Colyseus's own state sync, at its default 20 patches a second. Only what changed is written to the state.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Client, Room, Server } from '@colyseus/core';
import { type ArraySchema, type SchemaType, schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { VISIBLE_ROWS, WIDTH } from '../../src/games/blocks/field.ts';
import type Blocks from '../../src/games/blocks/index.ts';
import { beServer } from '../roles.ts';
import { type InputChange, ServerBoards } from './server-boards.ts';

/** Nothing is seen between two patches, so the boards are played and copied no more often. */
const STEP_MS = 50;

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

  override onCreate({ room, seats }: { room: number; seats: number }): void {
    const boards = new ServerBoards(room, seats);
    const { games } = boards;
    for (const _ of games) this.state.boards.push(new Board());
    this.onMessage('input', (client: Client, change: InputChange) =>
      boards.receive(client.userData.seat, change),
    );
    this.setSimulationInterval(() => {
      boards.advance();
      for (const [seat, game] of games.entries()) copyBoard(game, this.state.boards[seat]);
    }, STEP_MS);
  }

  override onJoin(client: Client, { seat }: { seat: number }): void {
    client.userData = { seat };
  }
}

beServer(async () => {
  Object.assign(globalThis, { WebSocket });
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
  server.define('blocks', BlocksRoom);
  await server.listen(0, '127.0.0.1');
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
});
