// Ours: the real arcade as `coinop serve` runs it, with its SQLite journal on.
import { keepHeapSmall } from '../src/server/heap.ts';
import { createArcade } from '../src/server/index.ts';
import { beServer } from './roles.ts';

const AMPLE = { rooms: 1e5, sockets: 1e5, requestsPerMinute: 1e7, messagesPerSecond: 1e6 };

keepHeapSmall();
beServer(({ followsLoad, games = 'bench/blocks/games' }) =>
  createArcade({
    port: 0,
    data: process.argv[2],
    games,
    pace: followsLoad ? 'auto' : 'thrifty',
    logLevel: 'error',
    // All the players come from one address, and those at the tables never stop to think.
    limits: { perPlayer: AMPLE, perAddress: AMPLE, inAll: AMPLE },
  }).listen(),
);
