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

function soloMode(id: ModeId, rank: Mode['rank']): Mode {
  return { id, title: MODE_TITLES[id], opts: { mode: id }, rank };
}

export const SOLO_MODES: readonly Mode[] = [
  soloMode('marathon', 'score'),
  soloMode('sprint', 'ticks'),
  soloMode('score-attack', 'score'),
  soloMode('dig', 'ticks'),
];

/** They count attack as League does. */
export const PRACTICE_MODES = (['endless', 'weightless', 'finesse'] as const).map((id) => {
  return { id, title: MODE_TITLES[id], opts: { mode: id, rules: 'league' } };
});
