// The rhythm of a game of levels and lives: get ready, play, and pause after a loss or a cleared level.
import type { Effect, Renderer, Text } from '../../engine/index.ts';
import { floatingText } from './blasts.ts';
import { type BannerStyle, drawBanner, WORDS, withNumber } from './hud.ts';
import type { Point } from './motion.ts';
import { Waves } from './waves.ts';

const READY_TICKS = 45;
const LOST_TICKS = 40;
const CLEAR_TICKS = 55;
const FIRST_LIVES = 3;
const MOST_LIVES = 5;
/** Points appear this far above where they were won, so that they do not hide the player. */
const FIGURE_LIFT = 9;

/** The part of a game that points and losses touch. */
export interface Scorer {
  score: number;
  events: string[];
  effects: Effect[];
}

export interface RoundGame extends Scorer {
  over: boolean;
  level: number;
  /** Lays out `level`. `beginLife` follows. */
  beginLevel(): void;
  /** Puts everyone on their marks. */
  beginLife(): void;
}

/** Adds points, with a sound, sparks and the figure floating up. */
export function award(game: Scorer, points: number, sound: string, { x, y }: Point, color: string): void {
  game.score += points;
  game.events.push(sound);
  game.effects.push({ type: 'burst', x, y, color }, floatingText({ x, y: y - FIGURE_LIFT }, points, color));
}

export class Rounds extends Waves {
  phase: 'ready' | 'play' | 'lost' | 'clear' = 'ready';
  lives = FIRST_LIVES;
  /** Ticks since the run began, pauses and all, for animation. */
  clock = 0;
  /** What the banner says of the latest loss or cleared level. */
  private remark: Text = '';
  private livesEarned = 0;
  private readonly pointsPerLife: number;

  constructor(pointsPerLife: number) {
    super(READY_TICKS);
    this.pointsPerLife = pointsPerLife;
  }

  get playing(): boolean {
    return this.phase === 'play';
  }

  /** How much of the pause after a loss has passed, from 0 to 1. */
  get fall(): number {
    return this.phase === 'lost' ? 1 - this.rest / LOST_TICKS : 0;
  }

  /** Call it first on each tick. Returns whether the game should play this one. */
  advance(game: RoundGame): boolean {
    game.events.length = 0;
    if (game.over) return false;
    this.clock++;
    this.giveLife(game);
    if (this.playing) return true;
    this.tick();
    if (this.resting) return false;
    if (this.phase === 'ready') {
      this.phase = 'play';
      game.events.push('go');
    } else if (this.lives === 0) game.over = true;
    else this.resume(game);
    return false;
  }

  /** Takes a life, with a blast where it happened. `cause` is for a loss that the picture does not explain. */
  lose(game: Scorer, { x, y }: Point, color: string, cause: Text = ''): void {
    this.lives--;
    this.phase = 'lost';
    this.rest = LOST_TICKS;
    this.remark = cause;
    game.events.push('die');
    game.effects.push({ type: 'burst', x, y, color, count: 26, speed: 60 }, { type: 'shake', strength: 3 });
  }

  clear(game: Scorer, bonus: number): void {
    this.phase = 'clear';
    this.rest = CLEAR_TICKS;
    this.remark = withNumber(WORDS.bonus, bonus);
    game.score += bonus;
    game.events.push('levelUp');
  }

  /** Draws the banner of a pause, if this is one. */
  announce(r: Renderer, style: BannerStyle): void {
    const level = withNumber(WORDS.level, this.number);
    if (this.phase === 'ready') drawBanner(r, WORDS.ready, { detail: level, ...style });
    else if (this.phase === 'clear') drawBanner(r, WORDS.clear, { ...style, detail: this.remark });
    else if (this.phase === 'lost' && this.remark !== '') drawBanner(r, this.remark, style);
  }

  private resume(game: RoundGame): void {
    if (this.phase === 'clear') {
      this.next();
      game.level = this.number;
      game.beginLevel();
    }
    this.phase = 'ready';
    this.rest = READY_TICKS;
    game.beginLife();
  }

  private giveLife(game: Scorer): void {
    // Each life takes twice the score of the last, so that a good run still ends.
    if (game.score < this.pointsPerLife * (1 << this.livesEarned)) return;
    this.livesEarned++;
    this.lives = Math.min(MOST_LIVES, this.lives + 1);
    game.events.push('extraLife');
  }
}
