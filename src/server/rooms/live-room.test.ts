import { pino } from 'pino';
import { expect, it } from 'vitest';
import { workAtOnce } from '../../kinds/fixtures/network.ts';
import { toy, turns } from '../../kinds/table/fixtures/toy.ts';
import { table } from '../../kinds/table/index.ts';
import { USUAL_RULES } from '../../room/house-rules.ts';
import { defaultSettings } from '../../room/lobby.ts';
import { Room } from '../../room/room.ts';
import { emptyRoom } from '../../room/saved-room.ts';
import { decodeServerMessage, encodeCommand } from '../../room/wire.ts';
import { LiveRoom } from './live-room.ts';

/** Two people at a timed table, whose opening deal has not been stored yet. */
function dealt() {
  const clock = { now: 0 };
  const world = {
    game: () => table.load(toy(turns), 'bundle'),
    checkBots() {},
    house: { rules: USUAL_RULES, refuses: () => false, hides: () => false },
    delegate: workAtOnce,
    secret: () => 'ab'.repeat(32),
  };
  const room = new Room(
    'ABCDEF',
    emptyRoom({ ...defaultSettings('toy'), kindSettings: { clocks: true } }),
    world,
    0,
  );
  const needs = {
    log: pino({ level: 'silent' }),
    messagesPerSecond: 60,
    now: () => clock.now,
    report() {},
    saveSoon() {},
  };
  const live = new LiveRoom(room, { fence: 1, pieces: 0 }, needs);
  const enter = (name) => {
    const heard = [];
    const connection = { send: (bytes) => heard.push(decodeServerMessage(bytes)), close() {} };
    const events = live.connect(live.admit({ id: name, name }, {}), connection);
    return { heard: (type) => heard.filter((notice) => notice.type === type), ...events };
  };
  const pass = (milliseconds) => {
    for (const end = clock.now + milliseconds; clock.now < end; clock.now += 100)
      live.advance(clock.now, false);
  };
  const [ann, bo] = [enter('Ann'), enter('Bo')];
  ann.message(encodeCommand({ type: 'start' }));
  return { live, ann, bo, enter, pass };
}

it('stops the clocks of a table for as long as its store is away', () => {
  const { live, ann, pass } = dealt();
  live.takeWrite().settle(false);
  pass(600_000);
  expect(ann.heard('matchStart')).toEqual([]);
  live.takeWrite().settle(true);
  pass(10_000);
  expect(ann.heard('unsaved').map(({ unsaved }) => unsaved)).toEqual([true, false]);
  expect(ann.heard('matchStart')).toHaveLength(1);
  expect(live.takeWrite().write.journal).toBeUndefined();
});

it('does not show someone who returns what happened in their absence until that is stored', () => {
  const { live, ann, bo, enter, pass } = dealt();
  live.takeWrite().settle(true);
  pass(130_000);
  for (const person of [ann, bo]) person.closed();
  pass(11_000);
  const back = enter('Ann');
  expect(back.heard('matchStart')).toEqual([]);
  const { write, settle } = live.takeWrite();
  settle(true);
  expect([write.journal.entries.length, back.heard('matchStart').length]).toEqual([1, 1]);
});
