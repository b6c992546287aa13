// The bar along the top of a game, and the banners over it.

import { type Translated, translate } from '../engine/text.ts';
import type { Renderer, Sprite, Text } from '../index.ts';

/** `drawHud` fills the top of the screen down to here. */
export const HUD_HEIGHT = 20;

const DEFAULT_WIDTH = 160;
const DEFAULT_HEIGHT = 192;
const MARGIN = 4;
const LABEL_SIZE = 6;
const VALUE_TOP = 11;
const BACKGROUND = '#0b0d1a';
const ACCENT = '#8f9bd0';
const WHITE = '#ffffff';

/** Words that many games show. */
export const HUD_WORDS = {
  score: { en: 'SCORE', es: 'PUNTOS', ja: 'スコア' },
  level: { en: 'LEVEL', es: 'NIVEL', ja: 'レベル' },
  wave: { en: 'WAVE', es: 'OLEADA', ja: 'ウェーブ' },
  lives: { en: 'LIVES', es: 'VIDAS', ja: 'ライフ' },
  time: { en: 'TIME', es: 'TIEMPO', ja: 'タイム' },
  moves: { en: 'MOVES', es: 'PASOS', ja: '手数' },
  bonus: { en: 'BONUS', es: 'EXTRA', ja: 'ボーナス' },
  streak: { en: 'STREAK', es: 'RACHA', ja: 'コンボ' },
  chain: { en: 'CHAIN', es: 'CADENA', ja: '連鎖' },
  ready: { en: 'READY!', es: '¡PREPÁRATE!', ja: 'レディ！' },
  clear: { en: 'CLEAR!', es: '¡SUPERADO!', ja: 'クリア！' },
  timeUp: { en: 'TIME UP', es: 'SIN TIEMPO', ja: 'タイムアップ' },
  youWin: { en: 'YOU WIN!', es: '¡HAS GANADO!', ja: '勝利！' },
} as const satisfies Record<string, Translated>;

/** Labels that many games give their `stats`. */
export const STAT_LABELS = {
  levels: { en: 'Levels cleared', es: 'Niveles superados', ja: 'クリアしたレベル' },
  waves: { en: 'Waves cleared', es: 'Oleadas superadas', ja: 'クリアしたウェーブ' },
  accuracy: { en: 'Accuracy (%)', es: 'Precisión (%)', ja: '命中率 (%)' },
  bestStreak: { en: 'Best streak', es: 'Mejor racha', ja: '最大コンボ' },
  longestChain: { en: 'Longest chain', es: 'Cadena más larga', ja: '最大連鎖' },
} as const satisfies Record<string, Translated>;

/** Hits as a whole percentage of tries, or 0 before the first. */
export function accuracyOf(hits: number, tries: number): number {
  return Math.round((100 * hits) / Math.max(1, tries));
}

/** One figure of a `Hud`. */
export interface HudField {
  readonly label: Text;
  readonly value: Text | number;
  readonly color?: string;
  /** Shows a number as that many of this sprite, which should be at most 8 pixels high. */
  readonly icon?: Sprite;
}

/** The bar shows whichever of these are given, in this order. Three fit in 160 pixels, and four if they are short. */
export interface Hud {
  readonly score?: number;
  readonly level?: number;
  readonly fields?: readonly HudField[];
  readonly lives?: number;
  /** Default: a heart. */
  readonly lifeIcon?: Sprite;
  /** The game's width. Default 160. */
  readonly width?: number;
  /** The colour of the labels. */
  readonly accent?: string;
  readonly background?: string;
}

const HEART: Sprite = {
  rows: ['.rr.rr.', 'rwrrrrr', 'rrrrrrr', '.rrrrr.', '..rrr..', '...r...'],
  colors: { r: '#ff4d6d', w: '#ffd6de' },
};

/** Draws a bar of figures along the top. Call it after the playfield, with no camera set. */
export function drawHud(r: Renderer, hud: Hud): void {
  const { width = DEFAULT_WIDTH, accent = ACCENT, background = BACKGROUND } = hud;
  const fields: HudField[] = [];
  if (hud.score !== undefined) fields.push({ label: HUD_WORDS.score, value: hud.score });
  if (hud.level !== undefined) fields.push({ label: HUD_WORDS.level, value: hud.level });
  fields.push(...(hud.fields ?? []));
  if (hud.lives !== undefined)
    fields.push({ label: HUD_WORDS.lives, value: hud.lives, icon: hud.lifeIcon ?? HEART });

  r.rect(0, 0, width, HUD_HEIGHT, background);
  const column = (width - MARGIN) / fields.length;
  const maxWidth = column - MARGIN;
  for (const [index, { label, value, color = WHITE, icon }] of fields.entries()) {
    // The outer fields hug the edges, so that the bar looks balanced with any number of them.
    const share = index === 0 ? 0 : index === fields.length - 1 ? 1 : 0.5;
    const align = share === 0 ? 'left' : share === 1 ? 'right' : 'center';
    const x = Math.round(MARGIN + index * column + share * maxWidth);
    r.text(label, x, 2, { color: accent, size: LABEL_SIZE, align, maxWidth });
    const pitch = icon ? icon.rows[0].length + 1 : 0;
    if (icon && typeof value === 'number' && value > 0 && value * pitch <= maxWidth) {
      const left = Math.round(x - share * (value * pitch - 1));
      for (let count = 0; count < value; count++) r.sprite(icon, left + count * pitch, VALUE_TOP);
    } else {
      r.text(value, x, VALUE_TOP, { color, align, maxWidth });
    }
  }
}

/** How a banner looks. */
export interface BannerStyle {
  /** A smaller line below. */
  readonly detail?: Text;
  readonly color?: string;
  /** The game's size. Default 160 by 192. */
  readonly size?: readonly number[];
  /** Where its middle goes. Default: half way down. */
  readonly y?: number;
}

/** Draws words on a dark band across the game, such as `HUD_WORDS.ready`. */
export function drawBanner(r: Renderer, text: Text, style: BannerStyle = {}): void {
  const { detail, color = WHITE, size: [width, height] = [DEFAULT_WIDTH, DEFAULT_HEIGHT] } = style;
  const bandHeight = detail === undefined ? 24 : 36;
  const top = Math.round((style.y ?? height / 2) - bandHeight / 2);
  const maxWidth = width - 2 * MARGIN;
  r.alpha(0.82);
  r.rect(0, top, width, bandHeight, BACKGROUND);
  r.alpha();
  r.rect(0, top, width, 1, color);
  r.rect(0, top + bandHeight - 1, width, 1, color);
  r.text(text, width / 2, top + 6, { color, size: 12, align: 'center', maxWidth });
  if (detail !== undefined) r.text(detail, width / 2, top + 22, { align: 'center', maxWidth });
}

/** Draws a bar that is `share` full, from 0 to 1, as for fuel or time. */
export function drawMeter(
  r: Renderer,
  x: number,
  y: number,
  width: number,
  height: number,
  share: number,
  color: string,
): void {
  r.rect(x, y, width, height, '#ffffff26');
  r.rect(x, y, width * Math.max(0, Math.min(1, share)), height, color);
}

/** Words followed by a figure, such as "LEVEL 3", in each language. */
export function withNumber(words: Text, value: number | string): Translated {
  const inLanguage = (language: string): string => `${translate(words, language)} ${value}`;
  return { en: inLanguage('en'), es: inLanguage('es'), ja: inLanguage('ja') };
}

/** Ticks as minutes and seconds, such as "1:05". It rounds up, so a countdown shows 0:00 only at its end. */
export function clockText(ticks: number, tickRate: number = 30): string {
  const seconds = Math.max(0, Math.ceil(ticks / tickRate));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
