import { expect, it } from 'vitest';
import { adminCaller, signInAdmin } from '../../src/server/fixtures/admin.ts';
import { pair, player, playing, post } from './players.ts';
import { describeCluster } from './servers.ts';

const PATIENT = { timeout: 20_000 };

describeCluster('an admin of a cluster', (cluster) => {
  it("sees and closes the other process's rooms, and sets rules that reach it", async () => {
    const { through, databaseUrl } = cluster();
    const admin = await signInAdmin(through.a, databaseUrl);
    const [here, there] = [await pair('duel', through.a), await playing('relay', through.b)];
    const listed = async (by) =>
      (await by.get('rooms')).rooms.map(({ code, process }) => `${process} ${code}`).sort();
    const both = [`/arcade/a ${here.code}`, `/arcade/b ${there.code}`];
    expect(await listed(admin)).toEqual(both);
    expect(await listed(adminCaller(through.b, admin.headers))).toEqual(both);

    await admin.change('PATCH', 'games/relay', { shown: false });
    await admin.change('PATCH', 'settings', { chat: 'off', publicRooms: false, notice: 'Lunch' });
    await there.bo.until(({ house }) => house.notice?.text === 'Lunch');
    expect(there.bo.state).toMatchObject({
      house: { chat: 'off', publicRooms: false },
      room: { phase: 'playing' },
    });
    const { token } = await player(through.b, 'Cy');
    expect((await post(through.b, 'api/rooms', { game: 'relay' }, token)).status).toBe(404);

    await admin.change('DELETE', `rooms/${there.code}`);
    for (const each of [there.ann, there.bo])
      await expect.poll(() => each.state.closedBy?.code, PATIENT).toBe('room-closed');
    expect([await listed(admin), here.ann.state.status]).toEqual([[both[0]], 'open']);
    await expect
      .poll(async () => (await admin.get('load')).samples.at(-1)?.players, PATIENT)
      .toBeGreaterThan(1);
  }, 60_000);
});
