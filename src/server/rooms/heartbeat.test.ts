import { once } from 'node:events';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { Heartbeat } from './heartbeat.ts';

it('keeps a socket that talks or answers, pings only the quiet, and ends one that is dead', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const heartbeat = new Heartbeat();
  server.on('connection', (socket) => heartbeat.watch(socket));
  onTestFinished(() => {
    heartbeat.stop();
    vi.useRealTimers();
    for (const socket of server.clients) socket.terminate();
    server.close();
  });
  await once(server, 'listening');
  const open = async (autoPong) => {
    const page = new WebSocket(`ws://127.0.0.1:${server.address().port}`, { autoPong });
    const [[end]] = await Promise.all([once(server, 'connection'), once(page, 'open')]);
    return { page, end, pinged: vi.spyOn(end, 'ping') };
  };
  const [talking, quiet, dead] = [await open(false), await open(true), await open(false)];

  for (let check = 0; check < 5; check++) {
    const pings = quiet.pinged.mock.calls.length;
    vi.advanceTimersToNextTimer();
    if (quiet.pinged.mock.calls.length > pings) await once(quiet.end, 'pong');
    talking.page.send('hello');
    await once(talking.end, 'message');
  }
  expect([talking, quiet, dead].map(({ end }) => end.readyState === WebSocket.OPEN)).toEqual([
    true,
    true,
    false,
  ]);
  expect([talking, quiet, dead].map(({ pinged }) => pinged.mock.calls.length)).toEqual([0, 2, 2]);
});
