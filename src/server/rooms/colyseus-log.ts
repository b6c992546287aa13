import { format } from 'node:util';
import { setLogger } from '@colyseus/core/Logger';
import type { Level, Logger } from 'pino';

/** Colyseus prints to the console unless it is given a logger. Its errors are mostly a socket's own, so they warn. */
export function logColyseusTo(log: Logger): void {
  const at =
    (level: Level) =>
    (...words: unknown[]): void =>
      log[level]({ from: 'colyseus' }, format(...words));
  setLogger({
    trace: at('debug'),
    debug: at('debug'),
    info: at('debug'),
    warn: at('warn'),
    error: at('warn'),
  });
}
