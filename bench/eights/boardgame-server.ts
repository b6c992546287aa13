// boardgame.io with its default store, which is in memory.
import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { beServer } from '../roles.ts';
import { EIGHTS } from './boardgame-rules.ts';

beServer(async () => {
  // Its own `run` would listen on every interface.
  const { app } = Server({ games: [EIGHTS], origins: [false] });
  const { server } = app as unknown as { server: HttpServer };
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
