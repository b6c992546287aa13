import type { Translated } from 'coinop/kit';

/** What a capsule may hold. */
export const PRIZE_NAMES = {
  rapid: { en: 'RAPID FIRE', es: 'RÁFAGA', ja: '連射' },
  lance: { en: 'LANCE', es: 'LANZA', ja: '貫通弾' },
  repair: { en: 'REPAIR', es: 'REPARACIÓN', ja: '修復' },
} as const satisfies Record<string, Translated>;

export type PrizeKind = keyof typeof PRIZE_NAMES;
