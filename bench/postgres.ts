// What a cluster's rooms cost PostgreSQL: the real room store, written as many processes of 1,000 players would.
import { randomBytes, randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { REPLAY_FORMAT } from '../src/engine/replay-file.ts';
import type { MatchPlan } from '../src/room/kind.ts';
import { defaultSettings } from '../src/room/lobby.ts';
import type { FinishedMatch } from '../src/room/outbox.ts';
import { emptyRoom, type SavedRoom } from '../src/room/saved-room.ts';
import { startPostgres } from '../src/server/fixtures/postgres-server.ts';
import { type Database, openDatabase, openForUpkeep } from '../src/server/store/database.ts';
import { FIRST_FENCE, RoomStore, type RoomWrite } from '../src/server/store/rooms.ts';

const ROOMS_A_PROCESS = 250;
const SEATS = 4;
/** Each match ends at this age, is stored with its replay, and is followed at once by the next. */
const MATCH_SECONDS = 120;
/** A second of a room of Blocks. Random bytes, so that nothing is gained by compression. */
const JOURNAL_BYTES = 160;
const STATE_BYTES = 1500;
const LEASE_MS = 5000;
const WARM_UP_SECONDS = 3;
/** Durable, and sized as for a small server of its own. */
const SETTINGS = ['fsync=on', 'shared_buffers=1GB', 'max_wal_size=8GB', 'max_connections=300'];
/** Linux counts a process's CPU time in these. */
const CLOCK_TICK_MS = 10;

function codeOf(room: number): string {
  // Scattered through the indexes, as real codes are.
  return ((Math.imul(room + 1, 0x9e3779b1) >>> 0) + 36 ** 7).toString(36);
}

function textOf(bytes: number): string {
  return randomBytes(bytes).toString('base64');
}

/** Fills the tables as they are once the cluster has been running for a while, with matches of every age. */
async function fill(db: Database, rooms: number): Promise<void> {
  const codes = Array.from({ length: rooms }, (_, room) => codeOf(room));
  const each = sql`(select code, number - 1 as room from unnest(${codes}::text[]) with ordinality as listed(code, number)) each`;
  const statements = [
    sql`insert into players (id, name, created_at)
      select 'player-' || number, 'Player', 0 from generate_series(0, ${rooms * SEATS - 1}::integer) number`,
    sql`insert into rooms (code, state, round, updated_at) select code, ${textOf(STATE_BYTES * 0.75)}, 1, 0 from ${each}`,
    sql`insert into leases (code, fence, owner, address, renewed_at, expires_at, kept_until)
      select code, ${FIRST_FENCE}, 'process-' || room / ${ROOMS_A_PROCESS}, '', 0, 0, 0 from ${each}`,
    sql`insert into journals (code, round, piece, entries)
      select code, 1, room % ${MATCH_SECONDS} - ago, ${randomBytes(JOURNAL_BYTES)}
      from ${each}, generate_series(1, ${MATCH_SECONDS}::integer) ago where ago <= room % ${MATCH_SECONDS}
      order by ago desc, room`,
    sql`vacuum analyze`,
    sql`checkpoint`,
  ];
  for (const statement of statements) await statement.execute(db);
}

function finishedMatch(room: number): FinishedMatch {
  const seats = Array.from({ length: SEATS }, (_, seat) => seat);
  const inputs = (): string => textOf((JOURNAL_BYTES * MATCH_SECONDS) / SEATS);
  const replay = { format: REPLAY_FORMAT, seats: seats.map(() => ({ name: '', inputs: inputs() })) };
  return {
    id: randomUUID(),
    game: 'blocks',
    players: seats.map((seat) => `player-${room * SEATS + seat}`),
    standings: seats.map((seat) => ({ seat, member: seat, name: 'Player', place: seat + 1, ending: 'over' })),
    replay: replay as unknown as FinishedMatch['replay'],
  };
}

function writeOf(room: number, second: number): RoomWrite {
  const age = (room % MATCH_SECONDS) + second;
  const [round, piece] = [1 + Math.floor(age / MATCH_SECONDS), age % MATCH_SECONDS];
  const journal = { round, piece, entries: [randomBytes(JOURNAL_BYTES)] };
  const write = { code: codeOf(room), fence: FIRST_FENCE, journal };
  if (piece > 0 || round === 1) return write;
  const plan = { round, secret: textOf(STATE_BYTES * 0.75) } as MatchPlan;
  const state: SavedRoom = { ...emptyRoom(defaultSettings('blocks')), plan };
  return { ...write, state, finished: [finishedMatch(room)] };
}

/** Returns what reads PostgreSQL's totals. Read them often: a process's CPU time is lost from when it was last seen. */
function watchServer(db: Database): () => Promise<{ cpuMs: number; walBytes: number; at: number }> {
  const ticks = new Map<number, number>();
  return async () => {
    const { rows } = await sql<{ pids: number[]; wal: number }>`
      select array_agg(pid) as pids, pg_current_wal_lsn() - '0/0' as wal from pg_stat_activity`.execute(db);
    for (const pid of rows[0].pids) {
      const stat = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '');
      const [user, system] = stat.split(' ').slice(13, 15).map(Number);
      if (stat) ticks.set(pid, user + system);
    }
    const cpuMs = [...ticks.values()].reduce((sum, count) => sum + count) * CLOCK_TICK_MS;
    return { cpuMs, walBytes: rows[0].wal, at: performance.now() };
  };
}

/** Has each process save all its rooms once a second, or as soon after as it can. Gives how long each save took. */
async function saveFor(stores: readonly RoomStore[], from: number, seconds: number): Promise<number[]> {
  const began = performance.now();
  const times: number[] = [];
  const save = async (store: RoomStore, process: number): Promise<void> => {
    const owner = { id: `process-${process}`, address: '', leaseMs: LEASE_MS };
    for (let second = 0; second < seconds && performance.now() < began + seconds * 1000; second++) {
      await sleep(began + (second + process / stores.length) * 1000 - performance.now());
      const writes = Array.from({ length: ROOMS_A_PROCESS }, (_, room) =>
        writeOf(process * ROOMS_A_PROCESS + room, from + second),
      );
      const asked = performance.now();
      const { size } = await store.write(owner, writes, Date.now());
      if (size < writes.length) throw new Error(`Only ${size} of ${writes.length} rooms were saved.`);
      times.push(performance.now() - asked);
    }
  };
  await Promise.all([...stores.map(save), sleep(seconds * 1000)]);
  return times.sort((a, b) => a - b);
}

/** `PROCESSES` in the environment sets the size of the cluster. */
export async function measurePostgres(quick: boolean): Promise<Record<string, number>> {
  const processes = Number(process.env.PROCESSES ?? 20);
  const seconds = quick ? 10 : 60;
  const postgres = await startPostgres(SETTINGS);
  const pools: Database[] = [];
  try {
    const url = await postgres.newDatabase();
    pools.push(await openForUpkeep(url));
    while (pools.length <= processes) pools.push(await openDatabase(url));
    const [db, ...others] = pools;
    const stores = others.map((pool) => new RoomStore(pool));
    await fill(db, processes * ROOMS_A_PROCESS);
    await saveFor(stores, 0, WARM_UP_SECONDS);
    const read = watchServer(db);
    const before = await read();
    const watching = setInterval(read, 1000);
    const times = await saveFor(stores, WARM_UP_SECONDS, seconds).finally(() => clearInterval(watching));
    const after = await read();
    const saves = times.length * ROOMS_A_PROCESS;
    return {
      postgresRoomsPerSecond: (saves * 1000) / (after.at - before.at),
      postgresRoomsPerCpuSecond: (saves * 1000) / (after.cpuMs - before.cpuMs),
      postgresWalBytesPerRoom: (after.walBytes - before.walBytes) / saves,
      postgresSaveMedianMs: times[times.length >> 1],
      postgresSaveP99Ms: times[Math.floor(times.length * 0.99)],
    };
  } finally {
    for (const pool of pools) await pool.destroy();
    await postgres.stop();
  }
}
