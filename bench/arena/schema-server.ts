// Colyseus's own state sync at its best: one timer, a patch straight after each tick, a byte to a field, and only changes.
// Nothing that counts ticks is sent: a page can time fuses, flames and the wall from when they appear.
import { type Client, Room } from '@colyseus/core';
import { type SchemaType, schema, t } from '@colyseus/schema';
import type { Coven } from '../../src/games/pumpkins/arena/coven.ts';
import { FLOOR, HAY, STONE } from '../../src/games/pumpkins/shared/fire.ts';
import { PRIZES } from '../../src/games/pumpkins/shared/prizes.ts';
import { MatchClock } from '../../src/kinds/realtime/match-clock.ts';
import { InputQueue } from '../../src/kinds/world/match/input-queue.ts';
import { decodeFromWorldPage } from '../../src/kinds/world/match/messages.ts';
import type { WorldRunner } from '../../src/kinds/world/runner.ts';
import { neutralInput } from '../../src/kinds/world/seat-input.ts';
import { serveRooms } from '../colyseus.ts';
import { beServer } from '../roles.ts';
import RecordedArena from './games/recorded.ts';
import { startWorld, TICK_RATE } from './recordings.ts';

/** With no patch rate, Colyseus would tick each room 60 times a second. */
const NEVER_MS = 2 ** 31 - 1;
const TICK_MS = 1000 / TICK_RATE;
const STATES = ['up', 'dazed', 'out', 'benched'];
const PHASES = ['countdown', 'play', 'result'];
const GROUNDS = [FLOOR, HAY, STONE];
const PRIZE_KINDS = Object.keys(PRIZES);
// What a cell shows, besides its ground.
const FIRST_PRIZE = 4;
const PUMPKIN = 16;
const FLAME = 32;

const Witch = schema(
  {
    x: t.uint8(),
    y: t.uint8(),
    heading: t.uint8(),
    state: t.uint8(),
    isShielded: t.boolean(),
    stock: t.uint8(),
    reach: t.uint8(),
    score: t.uint8(),
  },
  'Witch',
);
const State = schema(
  { witches: t.array(Witch), cells: t.array('uint8'), round: t.uint8(), phase: t.uint8() },
  'State',
);

function cellsOf({ map, prizes, pumpkins, flames }: Coven): number[] {
  const shown = map.cells.map((ground) => GROUNDS.indexOf(ground));
  for (const { cell, kind } of prizes) {
    if (map.cells[cell] === FLOOR) shown[cell] = FIRST_PRIZE + PRIZE_KINDS.indexOf(kind);
  }
  for (const { cell } of pumpkins) shown[cell] |= PUMPKIN;
  for (const { cell } of flames) shown[cell] |= FLAME;
  return shown;
}

const rooms = new Set<ArenaRoom>();

class ArenaRoom extends Room {
  override state = new State();
  override patchRate = NEVER_MS;
  private runner!: WorldRunner;
  private ticks!: MatchClock;
  private readonly queues: InputQueue[] = [];
  /** The state's own, and the cells as last written: reading either through its list is slow. */
  private readonly witches: SchemaType<typeof Witch>[] = [];
  private cells: number[] = [];
  private flames = 0;

  override onCreate({ room, seats }: { room: number; seats: number }): void {
    this.runner = startWorld(room, seats);
    for (let seat = 0; seat < seats; seat++) {
      this.queues.push(new InputQueue(neutralInput(RecordedArena)));
      this.witches.push(new Witch());
    }
    this.state.witches.push(...this.witches);
    this.onMessageBytes(0, (client: Client, bytes: Uint8Array) => {
      const changes = decodeFromWorldPage(bytes);
      const queue = this.queues[client.userData.seat];
      for (const { tick, input } of Array.isArray(changes) ? changes : [])
        queue.put(queue.tickFor(tick, input, this.runner.tick), input);
    });
    this.onMessage('start', (_client: Client, start: number) => {
      this.ticks = new MatchClock(start, TICK_RATE);
      rooms.add(this);
    });
  }

  override onJoin(client: Client, { seat }: { seat: number }): void {
    client.userData = { seat };
  }

  play(now: number): void {
    const { runner, state } = this;
    const game = runner.game as unknown as Coven;
    let sounds = 0;
    while (runner.tick < this.ticks.ticksDue(now))
      sounds += runner.step(this.queues.map((queue) => queue.take(runner.tick))).events.length;
    // Comparing the cells is the costly part, and they change only with a sound, a new round or a flame's end.
    if (sounds > 0 || game.flames.length !== this.flames || state.round !== game.rounds.number)
      this.writeCells(cellsOf(game));
    this.flames = game.flames.length;
    state.round = game.rounds.number;
    state.phase = PHASES.indexOf(game.rounds.phase);
    for (const witch of game.witches) {
      const synced = this.witches[witch.seat];
      synced.x = Math.round(witch.x);
      synced.y = Math.round(witch.y);
      synced.heading = witch.heading;
      synced.state = STATES.indexOf(witch.state);
      synced.isShielded = witch.isCharmed || witch.safe > 0;
      synced.stock = witch.stock;
      synced.reach = witch.reach;
      synced.score = game.scores[witch.seat];
    }
    this.broadcastPatch();
  }

  private writeCells(cells: number[]): void {
    if (this.cells.length === 0) this.state.cells.push(...cells);
    for (let cell = 0; cell < this.cells.length; cell++) {
      if (cells[cell] !== this.cells[cell]) this.state.cells[cell] = cells[cell];
    }
    this.cells = cells;
  }
}

function awaitTick(): void {
  const now = Date.now();
  setTimeout(
    () => {
      awaitTick();
      for (const room of rooms) room.play(Date.now());
    },
    (Math.round(now / TICK_MS) + 1) * TICK_MS - now,
  );
}

awaitTick();
beServer(() => serveRooms('arena', ArenaRoom));
