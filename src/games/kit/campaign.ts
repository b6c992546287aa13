// The frame of a game that is a series of levels, played with lives: the pauses between them, and the end.
import type { Effect, Renderer, Text, View } from '../../engine/index.ts';
import { drawBanner, WORDS, withNumber } from './hud.ts';
import { Lives } from './lives.ts';
import { clamp, type Point } from './motion.ts';

/** In ticks, at 30 a second. */
const PAUSES = { ready: 45, lost: 36, clear: 60 };
const SAFE_TICKS = 75;
const START_LIVES = 3;
const MOST_LIVES = 5;
const LEVELS_PER_LIFE = 3;
const CAPTION_SIZE = 7;
const POINTS_PER_SPARE_LIFE = 2000;

/** A game fills in how a level is set up and played. Its constructor ends by calling `setUp`. */
export abstract class Campaign {
  score = 0;
  over = false;
  won = false;
  level = 1;
  events: string[] = [];
  effects: Effect[] = [];
  tick = 0;

  phase: 'play' | keyof typeof PAUSES = 'ready';
  /** Ticks since the phase began. */
  phaseTicks = 0;
  /** What the latest clear was worth. */
  clearBonus = 0;
  readonly lives = new Lives(START_LIVES, MOST_LIVES, SAFE_TICKS);
  private readonly lastLevel: number;

  constructor(lastLevel: number) {
    this.lastLevel = lastLevel;
  }

  /** The left and right edges of the playfield, where effects are placed. */
  protected abstract get span(): readonly number[];
  /** Lays out `this.level`. */
  protected abstract setUp(): void;
  /** Puts the player back after a life is lost. */
  protected abstract revive(): void;
  /** Hears the buttons on every tick, so that one held through a pause is neither lost nor a new press. */
  protected abstract listen(mask: number): void;
  /** Plays a tick of the level. */
  protected abstract play(mask: number): void;

  get levelsCleared(): number {
    return this.phase === 'clear' ? this.level : this.level - 1;
  }

  update(mask: number): void {
    this.events.length = 0;
    if (this.over) return;
    this.tick++;
    this.phaseTicks++;
    this.listen(mask);
    if (this.phase === 'play') {
      this.lives.tick();
      this.play(mask);
    } else if (this.phaseTicks >= PAUSES[this.phase]) this.resume();
  }

  /** A difficulty that is `first` in level 1 and changes by `step` a level, until it reaches `limit`. */
  ramp([first, step, limit]: readonly number[]): number {
    const value = first + step * (this.level - 1);
    return step < 0 ? Math.max(limit, value) : Math.min(limit, value);
  }

  /** The blend to draw bodies with. Nothing moves in a pause, so their last move must not be drawn again. */
  blendOf(view: View): number {
    return this.phase === 'play' && this.phaseTicks > 0 ? view.blend : 1;
  }

  /** Takes a life and pauses, unless the player is safe. Returns whether it did. */
  protected hurt(place: Point, color: string): boolean {
    if (this.phase !== 'play' || !this.lives.lose()) return false;
    this.mourn(place, color);
    return true;
  }

  /** Takes every life at once. */
  protected defeat(place: Point, color: string): void {
    this.lives.left = 0;
    this.mourn(place, color);
  }

  protected clearLevel(bonus: number): void {
    if (this.phase !== 'play') return;
    this.clearBonus = bonus + (this.level === this.lastLevel ? POINTS_PER_SPARE_LIFE * this.lives.left : 0);
    this.score += this.clearBonus;
    this.events.push('levelUp');
    if (this.level % LEVELS_PER_LIFE === 0 && this.lives.gain()) this.events.push('extraLife');
    this.enter('clear');
  }

  protected award(points: number, place: Point, color: string = '#ffffff'): void {
    this.score += points;
    this.caption(`+${points}`, place, color);
  }

  /** Floats words up from a place, or from as near it as they fit in every language. */
  protected caption(text: Text, { x, y }: Point, color: string): void {
    const versions = typeof text === 'string' ? [text] : Object.values(text);
    const half = (CAPTION_SIZE * Math.max(...versions.map(({ length }) => length))) / 2;
    const [left, right] = this.span;
    this.effects.push({
      type: 'text',
      x: clamp(x, left + half, right - half),
      y,
      text,
      size: CAPTION_SIZE,
      color,
    });
  }

  protected burst({ x, y }: Point, color: string, count: number): void {
    this.effects.push({ type: 'burst', x, y, color, count, speed: 25 + count * 2, size: count > 10 ? 2 : 1 });
  }

  private mourn({ x, y }: Point, color: string): void {
    this.burst({ x, y }, color, 28);
    this.effects.push({ type: 'ring', x, y, color, radius: 24 }, { type: 'shake', strength: 4 });
    this.events.push('die');
    this.enter('lost');
  }

  private resume(): void {
    if (this.phase === 'ready') {
      this.events.push('go');
      this.enter('play');
    } else if (this.phase === 'lost') {
      this.over = this.lives.left === 0;
      if (this.over) return;
      this.revive();
      this.enter('play');
    } else if (this.level === this.lastLevel) {
      this.over = true;
      this.won = true;
      this.events.push('win');
    } else {
      this.level++;
      this.lives.safe = 0;
      this.setUp();
      this.enter('ready');
    }
  }

  private enter(phase: Campaign['phase']): void {
    this.phase = phase;
    this.phaseTicks = 0;
  }
}

/** The result that every campaign has, for `stats`. */
export const LEVELS_CLEARED = { en: 'Levels cleared', es: 'Niveles superados', ja: 'クリアしたレベル' };

/** Draws the banner before a level, with its `goal`, and the one after it. */
export function drawPhaseBanner(
  r: Renderer,
  game: Campaign,
  style: {
    readonly size: readonly number[];
    readonly color: string;
    readonly goal: Text;
    readonly y?: number;
  },
): void {
  if (game.phase === 'ready')
    drawBanner(r, withNumber(WORDS.level, game.level), { ...style, detail: style.goal });
  if (game.phase === 'clear') {
    drawBanner(r, WORDS.clear, { ...style, detail: withNumber(WORDS.bonus, game.clearBonus) });
  }
}
