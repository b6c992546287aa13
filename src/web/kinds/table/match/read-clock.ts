import type { SeatClock } from '../../../../kinds/table/match/messages.ts';

const LAST_SECONDS = 10;

/** In whole seconds, rounded up. */
export interface ClockReading {
  /** What is left of this prompt's own time. */
  readonly free: number;
  readonly bank: number;
  readonly warning?: 'bankWarning' | 'lastWarning';
}

export function readClock({ bank, bankFrom }: SeatClock, now: number): ClockReading {
  const seconds = (ms: number): number => Math.max(0, Math.ceil(ms / 1000));
  if (bankFrom === undefined) return { free: 0, bank: seconds(bank) };
  const reading = { free: seconds(bankFrom - now), bank: seconds(bank - Math.max(0, now - bankFrom)) };
  if (reading.free + reading.bank <= LAST_SECONDS) return { ...reading, warning: 'lastWarning' };
  return reading.free === 0 ? { ...reading, warning: 'bankWarning' } : reading;
}
