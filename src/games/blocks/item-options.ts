import type { OptionSpec, OptionsSpec } from 'coinop';
import type { Translated } from 'coinop/kit';
import { ITEMS, type ItemId } from './items.ts';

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

const ITEM_RULES: Translated = { en: 'Items', es: 'Objetos', ja: 'アイテム' };
const WEIGHTS: Translated = { en: 'Item weights', es: 'Peso de los objetos', ja: 'アイテムの出やすさ' };
const NEVER: Translated = { en: 'never', es: 'nunca', ja: 'なし' };
export const SECONDS: Translated = { en: 's', es: 's', ja: '秒' };
export const PARTY_ONLY = { rules: ['party'] };

type NumberOption = Extract<OptionSpec, { type: 'number' }>;

const WEIGHT_OPTIONS = Object.fromEntries(
  ITEMS.map(({ id, name }): [string, NumberOption] => [
    `${id}Weight`,
    {
      type: 'number',
      group: WEIGHTS,
      when: PARTY_ONLY,
      label: name,
      default: DEFAULT_WEIGHTS[id],
      min: 0,
      max: 20,
      names: { 0: NEVER },
    },
  ]),
) as Record<`${ItemId}Weight`, NumberOption>;

export const ITEM_OPTIONS = {
  items: { type: 'toggle', group: ITEM_RULES, when: PARTY_ONLY, label: ITEM_RULES, default: true },
  itemChance: {
    type: 'number',
    group: ITEM_RULES,
    when: PARTY_ONLY,
    label: { en: 'Chance per block', es: 'Probabilidad por bloque', ja: 'ブロックごとの確率' },
    default: 5,
    min: 0,
    max: 100,
    unit: '%',
  },
  inventorySize: {
    type: 'number',
    group: ITEM_RULES,
    when: PARTY_ONLY,
    label: { en: 'Inventory size', es: 'Tamaño del inventario', ja: '持てる数' },
    default: 10,
    min: 1,
    max: 20,
  },
  blackoutSeconds: {
    type: 'number',
    group: ITEM_RULES,
    when: PARTY_ONLY,
    label: { en: 'Blackout lasts', es: 'Duración del apagón', ja: '暗闇の長さ' },
    default: 4,
    min: 1,
    max: 30,
    unit: SECONDS,
  },
  transformSeconds: {
    type: 'number',
    group: ITEM_RULES,
    when: PARTY_ONLY,
    label: { en: 'Transform lasts', es: 'Duración de la mutación', ja: '変形の長さ' },
    default: 8,
    min: 1,
    max: 30,
    unit: SECONDS,
  },
  ...WEIGHT_OPTIONS,
} satisfies OptionsSpec;
