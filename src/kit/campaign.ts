// The frame of a game that is a series of levels, played with lives: the pauses between them, and the end.
import type { Text, View } from '../index.ts';
import { BaseGame } from './base-game.ts';
import { burst, explosion, floatingText } from './effects.ts';
import { HUD_WORDS } from './hud.ts';
import { Lives } from './lives.ts';
import type { Point } from './motion.ts';
import { ramp } from './waves.ts';

/** A campaign's clock counts 30 ticks a second. */
const SECOND = 30;
/** The last ten seconds of the clock. */
export const HURRY_TICKS = 300;
const NO_CLOCK = -1;
const START_LIVES = 3;
const MOST_LIVES = 5;
const POINTS_PER_SPARE_SECOND = 10;
const FIGURE_SIZE = 7;
/** Points appear this far above where they were won, so that they do not hide the player. */
const FIGURE_LIFT = 6;
const PICK_UP_SPARKS = 10;

/** How a campaign deals with lives and levels. Start from `CARRY_ON` or `START_OVER`. */
export interface CampaignRules {
  /** In ticks. */
  readonly pauses: { readonly ready: number; readonly lost: number; readonly clear: number };
  /** The phase that follows the pause for a lost life. */
  readonly afterLoss: 'ready' | 'play';
  /** How long the player cannot be hurt after that. */
  readonly safeTicks: number;
  /** A life is given each time that this many levels have been cleared. */
  readonly levelsPerLife?: number;
  /** A life is given at this score, and each time that it doubles, so that a good run still ends. */
  readonly firstExtraLife?: number;
  /** Clearing this level wins. Without one, levels go on for ever. */
  readonly lastLevel?: number;
  /** What each life that is left adds to a win. */
  readonly pointsPerSpareLife: number;
}

/** After a loss, play goes straight on, and the player is safe for a moment. */
export const CARRY_ON: CampaignRules = {
  pauses: { ready: 45, lost: 36, clear: 60 },
  afterLoss: 'play',
  safeTicks: 75,
  levelsPerLife: 3,
  pointsPerSpareLife: 2000,
};

/** After a loss, everyone goes back to their marks and gets ready again. */
export const START_OVER: CampaignRules = {
  pauses: { ready: 45, lost: 40, clear: 55 },
  afterLoss: 'ready',
  safeTicks: 0,
  firstExtraLife: 5000,
  pointsPerSpareLife: 1000,
};

/**
 * A game of levels and lives, whose `clock` counts 30 ticks a second. It fills in how a level is set up and played,
 * and ends its constructor with `beginLevel` and `beginLife`.
 */
export abstract class Campaign extends BaseGame {
  /** Only a campaign with a last level is won or lost. */
  won?: boolean;
  level = 1;

  phase: 'play' | keyof CampaignRules['pauses'] = 'ready';
  /** Ticks since the phase began. */
  phaseTicks = 0;
  /** Ticks left for this try, if `beginLife` winds it. The game says what happens at 0. */
  clock = NO_CLOCK;
  /** What the latest clear was worth. */
  clearBonus = 0;
  /** Why the latest life was lost, if the picture does not explain it. */
  cause: Text = '';
  readonly lives: Lives;
  private livesEarned = 0;
  private readonly terms: CampaignRules;

  constructor(terms: CampaignRules) {
    super();
    this.terms = terms;
    if (terms.lastLevel) this.won = false;
    this.lives = new Lives(START_LIVES, MOST_LIVES, terms.safeTicks);
  }

  /** Lays out `this.level`. `beginLife` follows. */
  abstract beginLevel(): void;
  /** Puts the player on their mark, for a new level or after a loss. */
  abstract beginLife(): void;
  /** Plays a tick of the level. */
  protected abstract play(mask: number): void;
  /** Hears the buttons on every tick, so that one held through a pause is neither lost nor a new press. */
  protected listen?(mask: number): void;

  get playing(): boolean {
    return this.phase === 'play';
  }

  get levelsCleared(): number {
    return this.phase === 'clear' ? this.level : this.level - 1;
  }

  /** Ticks until this pause ends. */
  get rest(): number {
    return this.phase === 'play' ? 0 : this.terms.pauses[this.phase] - this.phaseTicks;
  }

  /** How much of the pause after a loss has passed, from 0 to 1. */
  get fall(): number {
    return this.phase === 'lost' ? this.phaseTicks / this.terms.pauses.lost : 0;
  }

  /** What the time left on the clock is worth. */
  protected get timeBonus(): number {
    return Math.ceil(this.clock / SECOND) * POINTS_PER_SPARE_SECOND;
  }

  protected step(mask: number): void {
    this.phaseTicks++;
    this.listen?.(mask);
    this.giveLifeForScore();
    if (this.playing) {
      this.lives.tick();
      if (this.clock > 0 && --this.clock <= HURRY_TICKS && this.clock % SECOND === 0)
        this.events.push('tick');
      this.play(mask);
    } else if (this.rest <= 0) this.resume();
  }

  /** A difficulty, given as its value in level 1, its change a level, and its limit. */
  ramp(slope: readonly number[]): number {
    return ramp(slope, this.level);
  }

  /** The blend to draw bodies with. Nothing moves in a pause, so their last move must not be drawn again. */
  blendOf(view: View): number {
    return this.playing && this.phaseTicks > 0 ? view.blend : 1;
  }

  /** Takes a life and pauses, unless the player is safe. Returns whether it did. */
  protected hurt(place: Point, color: string = '#ffffff', cause: Text = ''): boolean {
    if (!this.playing || !this.lives.lose()) return false;
    this.mourn(place, color, this.clock === 0 ? HUD_WORDS.timeUp : cause);
    return true;
  }

  /** Takes every life at once. */
  protected defeat(place: Point, color: string): void {
    this.lives.left = 0;
    this.mourn(place, color, '');
  }

  protected clearLevel(bonus: number): void {
    if (!this.playing) return;
    const { lastLevel, levelsPerLife, pointsPerSpareLife } = this.terms;
    this.score += bonus;
    this.giveLifeForScore();
    const forLives = this.level === lastLevel ? pointsPerSpareLife * this.lives.left : 0;
    this.score += forLives;
    this.clearBonus = bonus + forLives;
    this.events.push('levelUp');
    if (levelsPerLife && this.level % levelsPerLife === 0) this.giveLife();
    this.beginPhase('clear');
  }

  /** Scores points, and shows them where they were won. */
  protected award(points: number, { x, y }: Point, color: string = '#ffffff'): void {
    this.score += points;
    this.effects.push(floatingText({ x, y: y - FIGURE_LIFT }, `+${points}`, color, FIGURE_SIZE));
  }

  /** Like `award`, with a sound and sparks. */
  protected celebrate(points: number, sound: string, place: Point, color: string): void {
    this.events.push(sound);
    this.effects.push(burst(place, color, PICK_UP_SPARKS));
    this.award(points, place, color);
  }

  private giveLifeForScore(): void {
    const { firstExtraLife } = this.terms;
    if (!firstExtraLife || this.score < firstExtraLife * (1 << this.livesEarned)) return;
    this.livesEarned++;
    this.giveLife();
  }

  private giveLife(): void {
    if (this.lives.gain()) this.events.push('extraLife');
  }

  private mourn(place: Point, color: string, cause: Text): void {
    this.cause = cause;
    this.effects.push(...explosion(place, color));
    this.events.push('die');
    this.beginPhase('lost');
  }

  private resume(): void {
    if (this.phase === 'ready') {
      this.events.push('go');
      this.beginPhase('play');
    } else if (this.phase === 'lost') {
      this.over = this.lives.left === 0;
      if (this.over) return;
      this.beginLife();
      this.beginPhase(this.terms.afterLoss);
    } else if (this.level === this.terms.lastLevel) {
      this.over = true;
      this.won = true;
      this.events.push('win');
    } else {
      this.level++;
      this.lives.safe = 0;
      this.beginLevel();
      this.beginLife();
      this.beginPhase('ready');
    }
  }

  private beginPhase(phase: Campaign['phase']): void {
    this.phase = phase;
    this.phaseTicks = 0;
  }
}
