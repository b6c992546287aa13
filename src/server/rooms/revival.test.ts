import { pino } from 'pino';
import { expect, it } from 'vitest';
import eights from '../../games/eights/index.ts';
import { lobbyOf } from '../../kinds/fixtures/lobby.ts';
import { reviveRoom } from './revival.ts';

it('lets the event loop in while it goes through a long journal', async () => {
  const { network } = lobbyOf(eights, 'Ann', 'Bo');
  network.start();
  const round = network.room.playing.host;
  for (let move = 0; move < 10; move++) round.timeOut(round.table.waiting()[0].seat, network.now);
  network.deliver();
  const stored = { state: network.room.save(), journal: network.journal, renewedAt: Date.now() };
  const catalog = { has: () => true, byBundle: async () => network.game };
  let [time, turns] = [0, 0];
  const now = () => (time += 10);
  const count = () => setImmediate(() => ++turns < 100 && count());
  count();
  const { room } = await reviveRoom('ABCDEF', stored, network.services, {
    catalog,
    settings: {},
    log: pino(),
    now,
  });
  expect(turns).toBeGreaterThanOrEqual(10);
  expect(room.playing.host.table.view('all')).toEqual(round.table.view('all'));
});
