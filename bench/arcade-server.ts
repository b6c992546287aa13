// Ours: the real arcade, with its SQLite journal on.
import { createArcade } from '../src/server/index.ts';
import { beServer } from './roles.ts';

beServer(() =>
  createArcade({
    port: 0,
    data: process.argv[2],
    games: 'bench/blocks/games',
    logLevel: 'error',
    // All the players come from one address, and those at the tables never stop to think.
    limits: { requestsPerMinute: 1e6, messagesPerSecond: 1000 },
  }).listen(),
);
