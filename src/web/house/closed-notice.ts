import { saved } from '../../client/storage.ts';

const KEY = 'closedNotice';

/** A notice is known by when it was posted. */
export function isClosed(postedAt: number | undefined): boolean {
  return saved.read(KEY) === postedAt;
}

export function keepClosed(postedAt: number | undefined): void {
  saved.write(KEY, postedAt);
}
