// A run in numbers, for the side panel, the results and sharing.

import type { Text } from 'coinop';
import { clockText, withNumber } from 'coinop/kit';
import type Blocks from './index.ts';
import { SPLIT_LINES } from './splits.ts';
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

/** Attack and garbage cleared, for each hundred seconds. */
export function versus(game: Blocks): number {
  return Math.round((1000 * (game.tally.attack + game.tally.dug)) / secondsPlayed(game)) / 10;
}

export function keysAPiece({ tally }: Blocks): number {
  return tally.pieces === 0 ? 0 : Math.round((100 * tally.keys) / tally.pieces) / 100;
}

export function secondsIn(ticks: number): number {
  return Math.trunc((100 * ticks) / TICK_RATE) / 100;
}

/** Such as `1:05`, or `1:05.25` with hundredths. */
export function clock(ticks: number, hundredths: boolean = false): string {
  const part = ticks % TICK_RATE;
  const whole = clockText(ticks - part, TICK_RATE);
  return hundredths ? `${whole}.${String(Math.floor((part * 100) / TICK_RATE)).padStart(2, '0')}` : whole;
}

export function statsOf(game: Blocks): { label: Text; value: number }[] {
  const splits = (game.splits?.ticks ?? []).flatMap((ticks, index) => {
    const lines = (index + 1) * SPLIT_LINES;
    const best = game.bestSplits.at(index);
    const own = { label: withNumber(WORDS.secondsToLine, lines), value: secondsIn(ticks) };
    return best === undefined ? own : { label: withGap(own.label, ticks - best), value: own.value };
  });
  return [
    { label: WORDS.linesCleared, value: game.tally.lines },
    { label: WORDS.pieces, value: game.tally.pieces },
    { label: WORDS.attackSent, value: game.tally.attack },
    { label: WORDS.piecesASecond, value: piecesASecond(game) },
    { label: WORDS.attackAMinute, value: attackAMinute(game) },
    { label: WORDS.versus, value: versus(game) },
    { label: WORDS.keysAPiece, value: keysAPiece(game) },
    { label: WORDS.finesseFaults, value: game.tally.faults },
    { label: WORDS.longestCombo, value: game.tally.longestCombo },
    ...splits,
  ];
}

/** How far behind the best a split is, such as `+0.25` or `-1.10`. */
export function gapText(ticks: number): string {
  return `${ticks < 0 ? '-' : '+'}${secondsIn(Math.abs(ticks)).toFixed(2)}`;
}

function withGap(label: Text, ticks: number): Text {
  return withNumber(label, `(${gapText(ticks)})`);
}

export function chartFiguresOf(game: Blocks): { label: Text; value: number }[] {
  const pace = { label: WORDS.piecesASecond, value: piecesASecond(game) };
  const attack = { label: WORDS.attackAMinute, value: attackAMinute(game) };
  return [
    ...(game.mode === 'battle' ? [attack, pace] : [pace, attack]),
    { label: WORDS.versus, value: versus(game) },
    { label: WORDS.height, value: game.field.height },
    { label: WORDS.keysAPiece, value: keysAPiece(game) },
    { label: WORDS.finesseFaults, value: game.tally.faults },
  ];
}

/** In signs rather than words, since it is read in every language. */
export function shareTextOf(game: Blocks): string {
  return `🧱 ${game.tally.lines} · ⏱️ ${clock(game.ticks, true)} · ⚡ ${piecesASecond(game).toFixed(2)}/s`;
}
