import { A, B, type Input, Rng } from 'coinop';
import { cellsWhere, tappingBot } from 'coinop/kit';
import { LAYOUT } from './art.ts';
import { AROUND, BAY, canChord, deduce, FOG, kingSteps } from './chart.ts';
import type Mines from './index.ts';

/** For levels 1 to 5: ticks between taps, whether it reads numbers in pairs and chords, and how often it guesses. */
const SKILLS = [
  { pause: 40, isExpert: false, lapses: 0.05 },
  { pause: 30, isExpert: false, lapses: 0.02 },
  { pause: 24, isExpert: true, lapses: 0.02 },
  { pause: 16, isExpert: true, lapses: 0.005 },
  { pause: 9, isExpert: true, lapses: 0 },
];

/** It reads only the chart, which is what a player sees. */
export function minesBot(
  game: Pick<Mines, 'chart' | 'flagMode' | 'resultTicks'>,
  level: number,
): () => Input {
  const { pause, isExpert, lapses } = SKILLS[level - 1];
  const rng = new Rng(level);
  let last = game.chart.length >> 1;

  const choose = (): { cells: number[]; flags: boolean } => {
    const { chart } = game;
    const fog = cellsWhere(BAY, (cell) => chart[cell] === FOG);
    if (fog.length === chart.length) return { cells: [chart.length >> 1], flags: false };
    const { safe, mined } = deduce(chart, isExpert);
    if (safe.length + mined.length === 0 || rng.chance(lapses)) {
      const coast = fog.filter((cell) => AROUND[cell].some((other) => chart[other] > 0));
      return { cells: rng.shuffle(coast.length > 0 ? coast : fog).slice(0, 1), flags: false };
    }
    if (safe.length === 0) return { cells: mined, flags: true };
    const chords = isExpert ? cellsWhere(BAY, (cell) => canChord(chart, cell)) : [];
    return { cells: chords.length > 0 ? chords : safe, flags: false };
  };

  return tappingBot(() => {
    if (game.resultTicks > 0) return undefined;
    const { cells, flags } = choose();
    last = cells.sort((a, b) => kingSteps(a, last) - kingSteps(b, last) || a - b)[0] ?? last;
    return { layout: LAYOUT, cell: last, button: flags === game.flagMode ? A : B, pause };
  });
}
