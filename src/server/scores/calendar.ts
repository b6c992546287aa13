// Days as text, such as `2026-03-14`, which sorts as they do.
import type { Streak } from '../../api/answers.ts';

export const DAY_MS = 86_400_000;

export function isDay(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** Days since 1970-01-01. */
export function dayNumber(day: string): number {
  return Date.parse(day) / DAY_MS;
}

export function isTimeZone(timeZone: string): boolean {
  try {
    new Calendar(timeZone);
    return true;
  } catch {
    return false;
  }
}

export function streakOf(played: readonly string[], today: string): Streak {
  const days = new Set(played.map(dayNumber));
  const lengthUpTo = (last: number): number => {
    let length = 0;
    while (days.has(last - length)) length++;
    return length;
  };
  const lastDays = [...days].filter((day) => !days.has(day + 1));
  return {
    current: lengthUpTo(dayNumber(today)) || lengthUpTo(dayNumber(today) - 1),
    longest: Math.max(0, ...lastDays.map(lengthUpTo)),
    playedToday: days.has(dayNumber(today)),
  };
}

/** The days of one time zone, whatever the machine's own is. */
export class Calendar {
  private readonly format: Intl.DateTimeFormat;

  constructor(timeZone: string) {
    this.format = new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  }

  dayAt(time: number): string {
    const parts = Object.fromEntries(this.format.formatToParts(time).map(({ type, value }) => [type, value]));
    return `${parts.year}-${parts.month}-${parts.day}`;
  }

  /** The first instant of the next day. It is searched for, since a change of the clocks can skip midnight. */
  endOf(day: string): number {
    let within = Date.parse(day);
    let after = within + 2 * DAY_MS;
    while (after - within > 1000) {
      const middle = within + Math.floor((after - within) / 2000) * 1000;
      if (this.dayAt(middle) > day) after = middle;
      else within = middle;
    }
    return after;
  }
}
