import type { OptionSpec, OptionsOf, OptionsSpec } from 'coinop';
import type { Translated } from 'coinop/kit';
import { ITEMS, type ItemId } from './items.ts';
import { MODE_TITLES } from './modes.ts';
import { MAX_LEVEL } from './timing.ts';

export const MAX_PREVIEWS = 6;
/** The soft drop setting that stands for no delay at all. */
export const INSTANT_SOFT_DROP = 41;

const DEFAULT_WEIGHTS: Record<ItemId, number> = {
  addLine: 10,
  clearLine: 8,
  nuke: 1,
  swap: 1,
  blackout: 3,
  transform: 3,
  quake: 2,
  gravity: 2,
  scatter: 3,
  wipe: 3,
};

const HANDLING: Translated = { en: 'Handling', es: 'Manejo', ja: '操作感' };
const RULES: Translated = { en: 'Rules', es: 'Reglas', ja: 'ルール' };
const ITEM_RULES: Translated = { en: 'Items', es: 'Objetos', ja: 'アイテム' };
const WEIGHTS: Translated = { en: 'Item weights', es: 'Peso de los objetos', ja: 'アイテムの出やすさ' };
const INSTANT: Translated = { en: 'instant', es: 'instantáneo', ja: '瞬時' };
const NEVER: Translated = { en: 'never', es: 'nunca', ja: 'なし' };
const SECONDS: Translated = { en: 's', es: 's', ja: '秒' };

type NumberOption = Extract<OptionSpec, { type: 'number' }>;

const WEIGHT_OPTIONS = Object.fromEntries(
  ITEMS.map(({ id, name }): [string, NumberOption] => [
    `${id}Weight`,
    {
      type: 'number',
      group: WEIGHTS,
      label: name,
      default: DEFAULT_WEIGHTS[id],
      min: 0,
      max: 20,
      names: { 0: NEVER },
    },
  ]),
) as Record<`${ItemId}Weight`, NumberOption>;

export const OPTIONS = {
  mode: {
    type: 'choice',
    scope: 'mode',
    label: { en: 'Mode', es: 'Modo', ja: 'モード' },
    default: 'battle',
    choices: MODE_TITLES,
  },
  das: {
    type: 'number',
    scope: 'player',
    group: HANDLING,
    label: { en: 'Repeat delay (DAS)', es: 'Espera de repetición (DAS)', ja: 'リピート開始 (DAS)' },
    help: {
      en: 'How long you hold a direction before the piece slides.',
      es: 'Cuánto mantienes una dirección antes de que la pieza se deslice.',
      ja: '押し続けてからピースが滑り出すまでの時間です。',
    },
    default: 167,
    min: 0,
    max: 500,
    unit: 'ms',
  },
  arr: {
    type: 'number',
    scope: 'player',
    group: HANDLING,
    label: { en: 'Repeat rate (ARR)', es: 'Ritmo de repetición (ARR)', ja: 'リピート間隔 (ARR)' },
    help: {
      en: 'How long a sliding piece takes over each cell.',
      es: 'Cuánto tarda en cada casilla una pieza que se desliza.',
      ja: '滑っているピースが1マス進む時間です。',
    },
    default: 33,
    min: 0,
    max: 200,
    unit: 'ms',
    names: { 0: INSTANT },
  },
  softDrop: {
    type: 'number',
    scope: 'player',
    group: HANDLING,
    label: { en: 'Soft drop speed', es: 'Velocidad de caída suave', ja: 'ソフトドロップの速さ' },
    default: 20,
    min: 1,
    max: INSTANT_SOFT_DROP,
    unit: '×',
    names: { [INSTANT_SOFT_DROP]: INSTANT },
  },
  startLevel: {
    type: 'number',
    group: RULES,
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
  items: { type: 'toggle', group: ITEM_RULES, label: ITEM_RULES, default: true },
  itemChance: {
    type: 'number',
    group: ITEM_RULES,
    label: { en: 'Chance per block', es: 'Probabilidad por bloque', ja: 'ブロックごとの確率' },
    default: 5,
    min: 0,
    max: 100,
    unit: '%',
  },
  inventorySize: {
    type: 'number',
    group: ITEM_RULES,
    label: { en: 'Inventory size', es: 'Tamaño del inventario', ja: '持てる数' },
    default: 10,
    min: 1,
    max: 20,
  },
  blackoutSeconds: {
    type: 'number',
    group: ITEM_RULES,
    label: { en: 'Blackout lasts', es: 'Duración del apagón', ja: '暗闇の長さ' },
    default: 4,
    min: 1,
    max: 30,
    unit: SECONDS,
  },
  transformSeconds: {
    type: 'number',
    group: ITEM_RULES,
    label: { en: 'Transform lasts', es: 'Duración de la mutación', ja: '変形の長さ' },
    default: 8,
    min: 1,
    max: 30,
    unit: SECONDS,
  },
  ...WEIGHT_OPTIONS,
} satisfies OptionsSpec;

export type Settings = OptionsOf<typeof OPTIONS>;

export function weightOf(id: ItemId, settings: Settings): number {
  return settings[`${id}Weight`];
}
