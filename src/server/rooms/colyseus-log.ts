import { format } from 'node:util';
import type { Level, Logger } from 'pino';

type Print = (...words: unknown[]) => void;

/** Colyseus prints to the console unless it is given a logger. Its errors are mostly a socket's own, so they warn. */
export function colyseusLogger(log: Logger): Record<Exclude<Level, 'fatal'>, Print> {
  const at =
    (level: Level): Print =>
    (...words) =>
      log[level]({ from: 'colyseus' }, format(...words));
  return { trace: at('debug'), debug: at('debug'), info: at('debug'), warn: at('warn'), error: at('warn') };
}
