import type { OptionsOf, OptionsSpec } from 'coinop';
import type { Translated } from 'coinop/kit';
import { HANDLING_OPTIONS } from './handling-options.ts';
import { ITEM_OPTIONS, PARTY_ONLY, SECONDS } from './item-options.ts';
import type { ItemId } from './items.ts';
import { MODE_TITLES } from './modes.ts';
import { MAX_LEVEL } from './timing.ts';

export const MAX_PREVIEWS = 6;
export const MAX_HANDICAP = 3;

const RULES: Translated = { en: 'Rules', es: 'Reglas', ja: 'ルール' };
const LEAGUE_ONLY = { rules: ['league', 'royale'] };
const MARGIN = {
  type: 'number',
  group: RULES,
  when: LEAGUE_ONLY,
  min: 0,
  max: 600,
  step: 10,
  unit: SECONDS,
} as const;

export const OPTIONS = {
  mode: {
    type: 'choice',
    scope: 'mode',
    label: { en: 'Mode', es: 'Modo', ja: 'モード' },
    default: 'battle',
    choices: MODE_TITLES,
  },
  ...HANDLING_OPTIONS,
  rules: {
    type: 'choice',
    prominent: true,
    label: { en: 'Rule set', es: 'Reglamento', ja: 'ルールセット' },
    help: {
      en: 'Party has items. League is skill alone: combos, spins and back-to-backs. Royale adds badges for knock-outs, and suits a crowd.',
      es: 'Fiesta tiene objetos. Liga es pura habilidad: combos, giros y consecutivos. Royale añade insignias por eliminar, y es ideal para muchos.',
      ja: 'パーティーはアイテムあり。リーグはコンボやスピンの実力勝負。ロワイヤルは撃破でバッジが増える大人数向けです。',
    },
    default: 'party',
    choices: {
      party: { en: 'Party', es: 'Fiesta', ja: 'パーティー' },
      league: { en: 'League', es: 'Liga', ja: 'リーグ' },
      royale: { en: 'Royale', es: 'Royale', ja: 'ロワイヤル' },
    },
  },
  handicap: {
    type: 'number',
    scope: 'seat',
    label: { en: 'Handicaps', es: 'Ventajas', ja: 'ハンデ' },
    help: {
      en: 'Plus helps a beginner, who sends more garbage and takes less. Minus holds an expert back.',
      es: 'Más ayuda a quien empieza: envía más basura y recibe menos. Menos frena a un experto.',
      ja: 'プラスは初心者向けで、送るおじゃまが増え、受ける量が減ります。マイナスは上級者向けです。',
    },
    default: 0,
    min: -MAX_HANDICAP,
    max: MAX_HANDICAP,
    names: { 0: { en: 'none', es: 'ninguna', ja: 'なし' }, 1: '+1', 2: '+2', 3: '+3' },
  },
  startLevel: {
    type: 'number',
    group: RULES,
    when: PARTY_ONLY,
    label: { en: 'Starting level', es: 'Nivel inicial', ja: '開始レベル' },
    default: 1,
    min: 1,
    max: MAX_LEVEL,
  },
  previews: {
    type: 'number',
    group: RULES,
    label: { en: 'Previews', es: 'Piezas a la vista', ja: 'ネクストの数' },
    default: 5,
    min: 0,
    max: MAX_PREVIEWS,
  },
  lockDelay: {
    type: 'number',
    group: RULES,
    label: { en: 'Lock delay', es: 'Espera de fijado', ja: '固定までの時間' },
    default: 500,
    min: 100,
    max: 2000,
    step: 50,
    unit: 'ms',
  },
  risingAfter: {
    type: 'number',
    group: RULES,
    label: { en: 'Rising garbage after', es: 'La basura sube tras', ja: 'せり上がり開始' },
    help: {
      en: 'From then on every floor rises faster and faster, so that the match ends.',
      es: 'Desde entonces el suelo sube cada vez más rápido, para que la partida termine.',
      ja: 'この時間を過ぎると床がどんどん速くせり上がり、試合が必ず終わります。',
    },
    default: 5,
    min: 1,
    max: 30,
    unit: { en: 'min', es: 'min', ja: '分' },
  },
  garbageCap: {
    type: 'number',
    group: RULES,
    label: { en: 'Garbage rows a piece', es: 'Filas de basura por pieza', ja: '一度に上がるおじゃま' },
    default: 8,
    min: 1,
    max: 20,
  },
  garbageTravel: {
    type: 'number',
    group: RULES,
    when: LEAGUE_ONLY,
    label: { en: 'Garbage travels for', es: 'La basura viaja durante', ja: 'おじゃまの猶予' },
    default: 330,
    min: 0,
    max: 3000,
    step: 10,
    unit: 'ms',
  },
  gravityMargin: {
    ...MARGIN,
    label: { en: 'Gravity grows after', es: 'La gravedad crece tras', ja: '落下加速の開始' },
    default: 120,
  },
  attackMargin: {
    ...MARGIN,
    label: { en: 'Attacks grow after', es: 'Los ataques crecen tras', ja: '攻撃増加の開始' },
    default: 180,
  },
  iKicks: {
    type: 'toggle',
    group: RULES,
    label: { en: 'Half-turn kicks for the I', es: 'Rebotes de media vuelta de la I', ja: 'Iの180度回転補正' },
    default: true,
    formerly: false,
  },
  ...ITEM_OPTIONS,
} satisfies OptionsSpec;

export type Settings = OptionsOf<typeof OPTIONS>;

export function weightOf(id: ItemId, settings: Settings): number {
  return settings[`${id}Weight`];
}
