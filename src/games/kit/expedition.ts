// A game of `Rounds` that has a last level to win, and a clock on every try.
import type { Effect, Renderer, Sprite } from '../../engine/index.ts';
import { clockText, drawHud, type HudField, WORDS } from './hud.ts';
import type { Point } from './motion.ts';
import { type RoundGame, Rounds } from './rounds.ts';

const SECOND = 30;
const HURRY_TICKS = 10 * SECOND;
const FIRST_EXTRA_LIFE = 5000;
const POINTS_PER_SPARE_SECOND = 10;
const POINTS_PER_SPARE_LIFE = 1000;

/** The part of such a game that is not its own rules. It runs at 30 ticks a second. */
export abstract class Expedition implements RoundGame {
  score = 0;
  over = false;
  won = false;
  level = 1;
  events: string[] = [];
  effects: Effect[] = [];
  /** Ticks left for this try. `beginLife` winds it. */
  clock = 0;
  readonly rounds = new Rounds(FIRST_EXTRA_LIFE);
  abstract readonly lastLevel: number;

  abstract beginLevel(): void;
  abstract beginLife(): void;
  /** Plays a tick of the level. */
  protected abstract play(mask: number): void;

  get tick(): number {
    return this.rounds.clock;
  }

  get phase(): Rounds['phase'] {
    return this.rounds.phase;
  }

  get lives(): number {
    return this.rounds.lives;
  }

  get cleared(): number {
    return this.phase === 'clear' ? this.level : this.level - 1;
  }

  update(mask: number): void {
    if (!this.over && this.cleared === this.lastLevel && this.rounds.rest === 1) {
      this.score += this.lives * POINTS_PER_SPARE_LIFE;
      this.won = true;
      this.over = true;
    }
    if (!this.rounds.advance(this)) return;
    this.clock--;
    if (this.clock <= HURRY_TICKS && this.clock % SECOND === 0) this.events.push('tick');
    this.play(mask);
  }

  /** Scores points, and shows them where they were won. */
  protected award(points: number, { x, y }: Point, color: string): void {
    this.score += points;
    this.effects.push({ type: 'text', text: `${points}`, x, y: y - 6, color });
  }

  /** Throws up debris that falls again. */
  protected burst({ x, y }: Point, color: string, count: number): void {
    this.effects.push({ type: 'burst', x, y, color, count, size: count > 8 ? 2 : 1, gravity: 90 });
  }

  protected fail(at: Point): void {
    if (this.rounds.playing) this.rounds.lose(this, at, '#ffffff', this.clock === 0 ? WORDS.timeUp : '');
  }

  protected succeed(): void {
    if (this.rounds.playing)
      this.rounds.clear(this, Math.ceil(this.clock / SECOND) * POINTS_PER_SPARE_SECOND);
  }
}

export interface ExpeditionStyle {
  readonly size: readonly number[];
  readonly accent: string;
  readonly background: string;
  readonly lifeIcon: Sprite;
  /** The middle of the banners, which should be clear of the start. */
  readonly bannerY: number;
}

/** Draws the bar, with one figure of the game's own, and any banner. */
export function drawExpedition(r: Renderer, game: Expedition, style: ExpeditionStyle, field: HudField): void {
  const { size, accent, background, lifeIcon, bannerY } = style;
  const { score, lives, clock } = game;
  const time = {
    label: WORDS.time,
    value: clockText(clock),
    color: clock <= HURRY_TICKS ? accent : undefined,
  };
  r.camera();
  drawHud(r, { score, lives, lifeIcon, accent, background, fields: [field, time], width: size[0] });
  game.rounds.announce(r, { size, color: accent, y: bannerY });
}
