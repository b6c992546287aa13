import { setTimeout as sleep } from 'node:timers/promises';
import { LruMap } from 'toad-cache';
import { Refusal } from '../../room/refusal.ts';

/** What each wrong guess costs its address. It is paid off as time passes. */
const COST_MS = 500;
/** Up to this debt, a right guess is answered at once: it is a class's worth of slips. */
const FREE_MS = 100 * COST_MS;
/** A wrong guess is answered late, by a quarter of the debt and at most this. */
const MOST_DELAY_MS = 2000;
const MOST_WAITING = 40;
const MOST_ADDRESSES = 50_000;

interface Account {
  /** When its debt will have been paid. */
  clearAt: number;
  waiting: number;
  last: Promise<unknown>;
}

/**
 * Slows guessing to two tries a second from each address. Past its free share every guess waits its turn, the right ones too,
 * or a quick answer would tell them apart. So one guesser makes a class wait, and never shuts it out for long.
 */
export class Guesses {
  private readonly accounts = new LruMap<Account>(MOST_ADDRESSES);

  /** Says whether a guess was right. `isRight` is asked only when its turn has come. */
  async judge(address: string, isRight: () => boolean): Promise<boolean> {
    const account = this.accounts.get(address) ?? { clearAt: 0, waiting: 0, last: Promise.resolve() };
    this.accounts.set(address, account);
    const debt = (): number => Math.max(0, account.clearAt - performance.now());
    if (account.waiting >= MOST_WAITING && debt() > FREE_MS)
      throw new Refusal(
        'too-many',
        'Too many wrong passwords have come from this address. Try again in a moment.',
      );
    account.waiting++;
    const turn = account.last.then(async () => {
      if (debt() > FREE_MS) await sleep(debt() - FREE_MS, undefined, { ref: false });
      account.waiting--;
      if (isRight()) return true;
      account.clearAt = performance.now() + debt() + COST_MS;
      return false;
    });
    account.last = turn;
    if (await turn) return true;
    await sleep(Math.min(MOST_DELAY_MS, debt() / 4), undefined, { ref: false });
    return false;
  }
}
