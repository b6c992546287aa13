// A run in numbers, for the side panel, the results and sharing.

import type { Text } from 'coinop';
import { clockText } from 'coinop/kit';
import type Blocks from './index.ts';
import { TICK_RATE } from './timing.ts';
import { WORDS } from './words.ts';

/** At least one, so that the first piece does not read as sixty a second. */
function secondsPlayed(game: Blocks): number {
  return Math.max(1, game.ticks / TICK_RATE);
}

export function piecesASecond(game: Blocks): number {
  return Math.round((100 * game.tally.pieces) / secondsPlayed(game)) / 100;
}

export function attackAMinute(game: Blocks): number {
  return Math.round((600 * game.tally.attack) / secondsPlayed(game)) / 10;
}

/** Such as `1:05`, or `1:05.25` with hundredths. */
export function clock(ticks: number, hundredths: boolean = false): string {
  const part = ticks % TICK_RATE;
  const whole = clockText(ticks - part, TICK_RATE);
  return hundredths ? `${whole}.${String(Math.floor((part * 100) / TICK_RATE)).padStart(2, '0')}` : whole;
}

export function statsOf(game: Blocks): { label: Text; value: number }[] {
  return [
    { label: WORDS.linesCleared, value: game.tally.lines },
    { label: WORDS.piecesASecond, value: piecesASecond(game) },
    { label: WORDS.attackAMinute, value: attackAMinute(game) },
    { label: WORDS.longestCombo, value: game.tally.longestCombo },
  ];
}

/** In signs rather than words, since it is read in every language. */
export function shareTextOf(game: Blocks): string {
  return `🧱 ${game.tally.lines} · ⏱️ ${clock(game.ticks, true)} · ⚡ ${piecesASecond(game).toFixed(2)}/s`;
}
