// What a `Campaign` shows over its playfield.
import type { Renderer, Sprite, Text } from '../index.ts';
import { type Campaign, HURRY_TICKS } from './campaign.ts';
import {
  type BannerStyle,
  clockText,
  drawBanner,
  drawHud,
  HUD_WORDS,
  type HudField,
  withNumber,
} from './hud.ts';

/** Draws the banner of a pause, if this is one. A `goal` is shown before each level. */
export function drawPhaseBanner(
  r: Renderer,
  { phase, level, clearBonus, cause }: Campaign,
  { goal, ...style }: BannerStyle & { readonly goal?: Text },
): void {
  if (phase === 'ready') {
    const name = withNumber(HUD_WORDS.level, level);
    drawBanner(r, goal ? name : HUD_WORDS.ready, { detail: goal ?? name, ...style });
  } else if (phase === 'clear') {
    drawBanner(r, HUD_WORDS.clear, { ...style, detail: withNumber(HUD_WORDS.bonus, clearBonus) });
  } else if (phase === 'lost' && cause !== '') drawBanner(r, cause, style);
}

/** How `drawTimedHud` looks. */
export interface TimedHudStyle {
  readonly size: readonly number[];
  readonly accent: string;
  readonly background: string;
  readonly lifeIcon: Sprite;
  /** The middle of the banners, which should be clear of the start. */
  readonly bannerY: number;
}

/** For a campaign with a clock: draws the bar, with one figure of the game's own, and any banner. */
export function drawTimedHud(r: Renderer, game: Campaign, style: TimedHudStyle, field: HudField): void {
  const { size, bannerY, ...look } = style;
  const { score, lives, clock } = game;
  const time = {
    label: HUD_WORDS.time,
    value: clockText(clock),
    color: clock <= HURRY_TICKS ? look.accent : undefined,
  };
  r.camera();
  drawHud(r, { ...look, score, lives: lives.left, fields: [field, time], width: size[0] });
  drawPhaseBanner(r, game, { size, color: look.accent, y: bannerY });
}
