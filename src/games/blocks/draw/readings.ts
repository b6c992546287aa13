// Which figures stand beside the field, in each way to play.

import type { Text } from 'coinop';
import { withNumber } from 'coinop/kit';
import { CHARGED } from '../attack.ts';
import { attackAMinute, clock, gapText, keysAPiece, piecesASecond, secondsIn, versus } from '../figures.ts';
import type Blocks from '../index.ts';
import { SPLIT_LINES } from '../splits.ts';
import { WORDS } from '../words.ts';
import { COLORS } from './look.ts';

export type Reading = readonly [label: Text, value: string | number, color?: string];

/** A split that has been passed shows its time, and how that compares. One to come shows the time to beat. */
function splitReading(index: number, ticks: number | undefined, best: number | undefined): Reading {
  const lines = (index + 1) * SPLIT_LINES;
  const time = (at: number): string => secondsIn(at).toFixed(2);
  const label = withNumber(WORDS.lines, lines);
  if (ticks === undefined) return [label, best === undefined ? '-' : time(best), COLORS.label];
  if (best === undefined) return [label, time(ticks)];
  return [`${lines}:${time(ticks)}`, gapText(ticks - best), ticks < best ? COLORS.good : COLORS.danger];
}

/** Eight at most. */
export function readingsOf(game: Blocks): Reading[] {
  const { mode, tally, splits, bestSplits, battle } = game;
  const score: Reading = [WORDS.score, game.score, COLORS.gold];
  const lines: Reading = [WORDS.lines, tally.lines];
  const level: Reading = [WORDS.level, game.level];
  const time: Reading = [WORDS.time, clock(game.ticks, game.won !== undefined)];
  const pace: Reading = [WORDS.pace, piecesASecond(game).toFixed(2)];
  const attack: Reading = [WORDS.attack, attackAMinute(game).toFixed(1)];
  const vs: Reading = [WORDS.versus, versus(game).toFixed(1)];
  const finesse: Reading[] = [
    [WORDS.keys, keysAPiece(game).toFixed(2)],
    [WORDS.faults, tally.faults],
  ];
  if (splits) {
    const passed = [0, 1, 2].map((index) =>
      splitReading(index, splits.ticks.at(index), bestSplits.at(index)),
    );
    return [time, lines, pace, ...finesse, ...passed];
  }
  if (mode === 'finesse') return [time, lines, pace, ...finesse];
  if (mode === 'dig') return [time, lines, level, pace, vs, ...finesse];
  if (game.isLeague) {
    const chain: Reading = [
      WORDS.chain,
      tally.backToBack,
      tally.backToBack >= CHARGED ? COLORS.gold : undefined,
    ];
    return [
      chain,
      battle.rules === 'royale' ? [WORDS.badges, battle.badges] : lines,
      time,
      pace,
      attack,
      vs,
      ...finesse,
    ];
  }
  return mode === 'battle'
    ? [score, level, time, pace, attack, vs, ...finesse]
    : [score, lines, level, time, pace, attack, ...finesse];
}

/** Such as `+2`. */
export function handicapText({ settings: { handicap } }: Blocks): string {
  return handicap > 0 ? `+${handicap}` : `${handicap}`;
}
