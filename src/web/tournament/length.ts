export const MINUTES_A_DAY = 24 * 60;

/** How long a tournament lasts: in days where they are whole, and else in minutes. */
export function lengthText(minutes: number, language: string): string {
  const [count, unit] =
    minutes % MINUTES_A_DAY === 0 ? [minutes / MINUTES_A_DAY, 'day'] : [minutes, 'minute'];
  return count.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });
}
