import type { Effect, Renderer } from '../../engine/drawing.ts';
import { Rng } from '../../engine/rng.ts';
import type { CanvasRenderer } from './renderer.ts';

/** How long each kind lasts, in milliseconds. */
const LIFETIMES = { burst: 600, ring: 380, flash: 220, text: 900, shake: 260 };
const MAX_EFFECTS = 64;
const MAX_PARTICLES = 48;
const TEXT_RISE = 14;
const FLASH_OPACITY = 0.75;

// Large areas that flash more than three times a second can cause seizures (WCAG 2.3.1).
const LARGE_SHARE_OF_SCREEN = 0.1;
const LARGE_FLASH_GAP = 340;

interface Running {
  readonly effect: Effect;
  readonly start: number;
  /** Gives a burst the same particles on every frame, so that none has to be stored. */
  readonly seed: number;
}

/** Animates a game's effects. Each frame is worked out from the time alone, so any frame rate will do. */
export class VisualEffects {
  private readonly largeArea: number;
  private waiting: Effect[] = [];
  private running: Running[] = [];
  private started = 0;
  private lastLargeFlash = Number.NEGATIVE_INFINITY;
  private now = 0;
  private reducedMotion = false;

  /** `screenArea` is in square logical pixels. */
  constructor(screenArea: number) {
    this.largeArea = screenArea * LARGE_SHARE_OF_SCREEN;
  }

  /** Whether any is yet to be drawn, or was on the last frame. */
  get active(): boolean {
    return this.waiting.length > 0 || this.running.length > 0;
  }

  /** They start on the next frame. */
  add(effects: readonly Effect[]): void {
    if (effects.length > 0) this.waiting = this.waiting.concat(effects).slice(-MAX_EFFECTS);
  }

  /** Of those that have not started, keeps only the shakes, which have no place on the screen. */
  dropPlaced(): void {
    if (this.waiting.length > 0) this.waiting = this.waiting.filter(({ type }) => type === 'shake');
  }

  /** Moves on to the time of the frame that is about to be drawn. */
  advance(now: number, reducedMotion: boolean): void {
    this.now = now;
    this.reducedMotion = reducedMotion;
    if (now < this.lastLargeFlash) this.lastLargeFlash = now;
    if (this.waiting.length > 0) this.start(this.waiting.splice(0));
    if (this.running.length === 0) return;
    this.running = this.running
      .filter((running) => now >= running.start && this.progressOf(running) < 1)
      .slice(-MAX_EFFECTS);
  }

  /** How far the screen is shaken just now, in whole canvas pixels, of which `scale` make a logical one. */
  shake(scale: number): { x: number; y: number } {
    let strength = 0;
    for (const running of this.running) {
      if (running.effect.type !== 'shake') continue;
      strength = Math.max(strength, running.effect.strength * (1 - this.progressOf(running)) || 0);
    }
    const reach = strength * scale;
    return {
      x: Math.round(Math.sin(this.now * 0.11) * reach),
      y: Math.round(Math.cos(this.now * 0.083) * reach),
    };
  }

  draw(r: CanvasRenderer): void {
    for (const running of this.running) {
      const { effect } = running;
      const progress = this.progressOf(running);
      const travel = this.reducedMotion ? 1 : easeOut(progress);
      if (effect.type === 'burst') {
        drawBurst(r, effect, progress, new Rng(running.seed));
      } else if (effect.type === 'ring') {
        r.alpha(1 - progress);
        r.circle(effect.x, effect.y, effect.radius * travel, effect.color, 2 - progress);
      } else if (effect.type === 'flash') {
        r.alpha(FLASH_OPACITY * (1 - progress));
        r.rect(effect.x, effect.y, effect.width, effect.height, effect.color);
      } else if (effect.type === 'text') {
        const { text, x, color, size = 8 } = effect;
        const y = effect.y - size / 2 - (this.reducedMotion ? 0 : TEXT_RISE * travel);
        r.alpha(3 * (1 - progress));
        r.text(text, x + size / 8, y + size / 8, { color: '#000', size, align: 'center', inside: true });
        r.text(text, x, y, { color, size, align: 'center', inside: true });
      }
    }
  }

  private start(effects: readonly Effect[]): void {
    // Flashes that start together are seen as one, so their areas add up.
    const area = effects.reduce((sum, one) => sum + (one.type === 'flash' ? one.width * one.height : 0), 0);
    const large = area >= this.largeArea;
    const tooBright = large && (this.reducedMotion || this.now - this.lastLargeFlash < LARGE_FLASH_GAP);
    if (large && !tooBright) this.lastLargeFlash = this.now;
    for (const effect of effects) {
      if (effect.type === 'flash' && tooBright) continue;
      if (this.reducedMotion && (effect.type === 'shake' || effect.type === 'burst')) continue;
      this.running.push({ effect, start: this.now, seed: this.started++ });
    }
  }

  private progressOf({ effect, start }: Running): number {
    return (this.now - start) / LIFETIMES[effect.type];
  }
}

function easeOut(progress: number): number {
  return 1 - (1 - progress) * (1 - progress);
}

function drawBurst(r: Renderer, burst: Effect & { type: 'burst' }, progress: number, rng: Rng): void {
  const { count = 12, speed = 40, size = 1, gravity = 0 } = burst;
  const lifetime = LIFETIMES.burst / 1000;
  const seconds = progress * lifetime;
  const fall = (gravity * seconds * seconds) / 2;
  r.alpha(2 * (1 - progress));
  for (let particle = 0; particle < Math.min(count, MAX_PARTICLES); particle++) {
    const angle = rng.float(0, Math.PI * 2);
    const distance = rng.float(0.3, 1.2) * speed * lifetime * easeOut(progress);
    const x = burst.x + Math.cos(angle) * distance - size / 2;
    const y = burst.y + Math.sin(angle) * distance - size / 2 + fall;
    r.rect(x, y, size, size, burst.color);
  }
}
