import { NO_BOARD, type RunContest } from './links.ts';

function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** Reads an address's query. Whatever makes no sense has its default: the all-time board, or today. */
export function parseContest(query: URLSearchParams): RunContest {
  const mode = query.get('mode') || undefined;
  if (query.get('board') === NO_BOARD) return { mode };
  const day = query.getAll('day').find(isDay);
  const board = day || query.get('board') === 'daily' ? 'daily' : 'open';
  // A link in a sentence is often opened with the full stop or bracket that followed it.
  const ghost = /^[\w-]+/.exec(query.get('ghost') ?? '')?.[0];
  return { board, mode, day, ghost };
}
