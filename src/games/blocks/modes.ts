import type { Mode } from 'coinop';
import type { Translated } from 'coinop/kit';
import { TICK_RATE } from './timing.ts';

export const SPRINT_LINES = 40;
export const SCORE_ATTACK_TICKS = 120 * TICK_RATE;
export const DIG_ROWS = 10;

export const MODE_TITLES = {
  battle: { en: 'Battle', es: 'Batalla', ja: 'バトル' },
  marathon: { en: 'Marathon', es: 'Maratón', ja: 'マラソン' },
  sprint: { en: '40-line sprint', es: 'Sprint de 40 líneas', ja: '40ラインスプリント' },
  'score-attack': { en: 'Score attack', es: 'Contrarreloj', ja: 'スコアアタック' },
  dig: { en: 'Dig', es: 'Excavación', ja: '掘り' },
  endless: { en: 'Endless', es: 'Sin fin', ja: 'エンドレス' },
  weightless: { en: 'Endless, no gravity', es: 'Sin fin ni gravedad', ja: 'エンドレス (落下なし)' },
  finesse: { en: 'Finesse trainer', es: 'Entrenador de precisión', ja: '最適化トレーニング' },
} satisfies Record<string, Translated>;

export type ModeId = keyof typeof MODE_TITLES;

function soloMode(id: ModeId, rank: Mode['rank'], medals: readonly number[]): Mode {
  return { id, title: MODE_TITLES[id], opts: { mode: id }, rank, medals };
}

export const SOLO_MODES: readonly Mode[] = [
  soloMode('marathon', 'score', [25_000, 1_700_000, 5_200_000]),
  soloMode('sprint', 'ticks', [17_100, 5400, 2340]),
  soloMode('score-attack', 'score', [4100, 46_000, 480_000]),
  // The level 1 bot never finishes, so bronze is the time of level 2.
  soloMode('dig', 'ticks', [10_200, 1980, 600]),
];

/** They count attack as League does. */
export const PRACTICE_MODES = (['endless', 'weightless', 'finesse'] as const).map((id) => {
  return { id, title: MODE_TITLES[id], opts: { mode: id, rules: 'league' } };
});
