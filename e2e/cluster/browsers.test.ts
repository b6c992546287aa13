import { expect, it, onTestFinished } from 'vitest';
import { describeInBrowser, type OpenPage } from '../browser.ts';
import { button, dropUntil, forgive, host, join, SMALL, underWay, words } from '../guests.ts';
import { committed, inspect, player, resumed } from './players.ts';
import { describeCluster, startLone } from './servers.ts';

/** A journal is flushed every second. The second more is for a write that a busy machine holds up. */
const MOST_TICKS_LOST = 2 * 60;

/** Two pages start a match of Blocks, `crash` kills their server, and they play that same match to its end. */
async function playThrough(openPage: OpenPage, url: string, crash: (code: string) => Promise<() => unknown>) {
  const [ann, bo] = await Promise.all([openPage(SMALL), openPage(SMALL)]);
  const requests: string[] = [];
  for (const page of [ann, bo]) {
    onTestFinished(() => page.context().close());
    page.on('request', (request) => requests.push(request.url()));
    page.on('websocket', (socket) => requests.push(socket.url().replace('ws', 'http')));
  }
  const link = await host(ann, url.slice(0, -1), 'Ann');
  const code = link.slice(-6);
  await join(bo, link, 'Bo');
  await button(ann, 'Start').click();
  await Promise.all([ann, bo].map(underWay));
  const watcher = await player(url, 'Cy');
  await watcher.join(code, { watch: true });
  await watcher.until(({ match }) => match);
  // Only a drop scores, so a score shows that the server has Ann's keys.
  const scored = async () => {
    if (watcher.state.match.boards[0].game.score > 0) return true;
    await ann.keyboard.press('Space');
    return false;
  };
  await expect.poll(scored, { interval: 1000 }).toBe(true);
  const scoredBy = committed(watcher.state);
  await watcher.until((state) => committed(state) > scoredBy + MOST_TICKS_LOST);

  const back = resumed(watcher);
  const { match } = watcher.state;
  const recover = await crash(code);
  await Promise.all([ann, bo].map((page) => page.getByText('Reconnecting…').waitFor()));
  const [[after]] = await Promise.all([back, recover()]);
  expect(after.match.setup).toEqual(match.setup);
  expect(committed({ match }) - after.match.timetable.countdownTo).toBeLessThanOrEqual(MOST_TICKS_LOST);
  expect(after.match.boards[0].game.score).toBeGreaterThan(0);

  await Promise.all([ann, bo].map((page) => page.getByText('Reconnecting…').waitFor({ state: 'hidden' })));
  await dropUntil(bo, words(bo, 'Ann WINS'));
  await ann.getByRole('alert').getByText('YOU WIN!').waitFor();
  for (const page of [ann, bo]) forgive(page, /Failed to load resource|WebSocket connection/);
  expect([...ann.problems, ...bo.problems]).toEqual([]);
  return requests;
}

describeInBrowser('a match of Blocks in browsers', (openPage) => {
  it('goes on after SIGKILL and a restart', async () => {
    const { server, url } = await startLone();
    await playThrough(openPage, url, async () => {
      await server.end('SIGKILL');
      return () => server.start();
    });
  });

  describeCluster('in a cluster', (cluster) => {
    it('goes on at the survivor, and no request leaves the prefix', async () => {
      const { url, databaseUrl } = cluster();
      const { lease } = await inspect(databaseUrl);
      const requests = await playThrough(openPage, url, async (code) => {
        await cluster()[(await lease(code)).address.slice(-1)].end('SIGKILL');
        return () => undefined;
      });
      const outside = requests.filter((address) => /^http/.test(address) && !`${address}/`.startsWith(url));
      expect(outside).toEqual([]);
      for (const name of ['a', 'b'])
        expect(requests).toContainEqual(expect.stringContaining(`${url}${name}/`));
    });
  });
});
