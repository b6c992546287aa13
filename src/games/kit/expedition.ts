// A run through a fixed number of levels, each against a clock, in which a mishap costs a life and another try.
import type { Effect, Renderer, Sprite, Text } from '../../engine/index.ts';
import { clockText, drawBanner, drawHud, type HudField, WORDS, withNumber } from './hud.ts';
import type { Point } from './motion.ts';

const SECOND = 30;
const PAUSES = { ready: 45, lost: 40, cleared: 55 };
const STARTING_LIVES = 3;
const MOST_LIVES = 5;
const LEVELS_PER_LIFE = 3;
const HURRY_TICKS = 10 * SECOND;
const POINTS_PER_SPARE_SECOND = 10;
const POINTS_PER_SPARE_LIFE = 1000;

/** The part of such a game that is not its own rules. It runs at 30 ticks a second. */
export abstract class Expedition {
  score = 0;
  over = false;
  won = false;
  level = 1;
  events: string[] = [];
  effects: Effect[] = [];
  tick = 0;
  lives = STARTING_LIVES;
  phase: 'playing' | keyof typeof PAUSES = 'ready';
  /** Ticks until a phase other than play ends. */
  pause = PAUSES.ready;
  /** Ticks left for this try. */
  clock = 0;
  /** What the latest level's spare time was worth. */
  bonus = 0;
  abstract readonly lastLevel: number;

  /** Sets out `level` and winds the clock, either afresh or for another try. */
  protected abstract begin(again: boolean): void;

  /** Plays a tick of the level. */
  protected abstract play(mask: number): void;

  get cleared(): number {
    return this.phase === 'cleared' ? this.level : this.level - 1;
  }

  update(mask: number): void {
    this.tick++;
    if (this.phase !== 'playing') {
      if (--this.pause === 0) this.resume();
      return;
    }
    this.clock--;
    if (this.clock <= HURRY_TICKS && this.clock % SECOND === 0) this.events.push('tick');
    this.play(mask);
  }

  /** Scores points, and shows them where they were won. */
  protected award(points: number, { x, y }: Point, color: string): void {
    this.score += points;
    this.effects.push({ type: 'text', text: `${points}`, x, y: y - 6, color });
  }

  protected burst({ x, y }: Point, color: string, count: number): void {
    this.effects.push({ type: 'burst', x, y, color, count, size: count > 8 ? 2 : 1, gravity: 90 });
  }

  protected fail(at: Point): void {
    if (this.phase !== 'playing') return;
    this.lives--;
    this.events.push('die');
    this.burst(at, '#ffffff', 18);
    this.effects.push({ type: 'shake', strength: 3 });
    this.enter('lost');
  }

  protected succeed(): void {
    if (this.phase !== 'playing') return;
    this.bonus = Math.ceil(this.clock / SECOND) * POINTS_PER_SPARE_SECOND;
    this.score += this.bonus;
    this.events.push('levelUp');
    if (this.level % LEVELS_PER_LIFE === 0 && this.lives < MOST_LIVES) {
      this.lives++;
      this.events.push('extraLife');
    }
    this.enter('cleared');
  }

  private enter(phase: keyof typeof PAUSES): void {
    this.phase = phase;
    this.pause = PAUSES[phase];
  }

  private resume(): void {
    if (this.phase === 'ready') {
      this.phase = 'playing';
      this.events.push('go');
      return;
    }
    const again = this.phase === 'lost';
    this.won = !again && this.level === this.lastLevel;
    this.over = this.won || this.lives === 0;
    if (this.won) this.score += this.lives * POINTS_PER_SPARE_LIFE;
    if (this.over) return;
    if (!again) this.level++;
    this.begin(again);
    this.enter('ready');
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

/** Draws the bar, with one figure of the game's own, and any banner. `detail` goes under the level's number. */
export function drawExpedition(
  r: Renderer,
  game: Expedition,
  style: ExpeditionStyle,
  field: HudField,
  detail: Text,
): void {
  const { size, accent, background, lifeIcon, bannerY } = style;
  const { score, lives, clock, phase } = game;
  const time = {
    label: WORDS.time,
    value: clockText(clock),
    color: clock <= HURRY_TICKS ? accent : undefined,
  };
  r.camera();
  drawHud(r, { score, lives, lifeIcon, accent, background, fields: [field, time], width: size[0] });
  const banner = { size, color: accent, y: bannerY };
  if (phase === 'ready') {
    drawBanner(r, withNumber(WORDS.level, `${game.level}/${game.lastLevel}`), { ...banner, detail });
  } else if (phase === 'cleared') {
    drawBanner(r, WORDS.clear, { ...banner, detail: withNumber(WORDS.bonus, game.bonus) });
  } else if (phase === 'lost' && clock === 0) {
    drawBanner(r, WORDS.timeUp, banner);
  }
}
