import type { Renderer } from '../../engine/drawing.ts';
import type { DrawRecorder } from './draw-recorder.ts';
import type { Context, Surface } from './surface.ts';

/** When a new copy is worth making. */
export interface BackdropTerms {
  /** For how many frames a call must have stood still. */
  readonly steadyFrames: number;
  /** How many more calls the new copy must stand for than the last. */
  readonly leastGain: number;
}

/** Long enough to leave out a sprite that changes its pose, since each change costs a new copy. */
const USUAL_TERMS: BackdropTerms = { steadyFrames: 30, leastGain: 1 };

/** A copy of what a game draws first and leaves unchanged, such as its sky and walls, which then costs one call a frame. */
export class Backdrop {
  private readonly context: Context;
  private readonly surface: Surface;
  private readonly terms: BackdropTerms;
  private copy: Context | undefined;
  /** How many calls the copy stands for, and of which frame. */
  private count = 0;
  private frame = 0;

  constructor(context: Context, surface: Surface, terms: BackdropTerms = USUAL_TERMS) {
    this.terms = terms;
    this.context = context;
    this.surface = surface;
  }

  /** Paints the whole of the recorded frame, by way of `r`, which is shaken by so many canvas pixels. */
  paint(recorder: DrawRecorder, r: Renderer, shake: { x: number; y: number }): void {
    const isShaken = shake.x !== 0 || shake.y !== 0;
    if (recorder.steadySince(this.frame) < this.count) this.count = 0;
    if (this.copy && this.count > 0) {
      this.context.drawImage(this.copy.canvas, 0, 0);
      // The first still shows along the edges that this one leaves bare.
      if (isShaken) this.context.drawImage(this.copy.canvas, shake.x, shake.y);
      recorder.skip(r, this.count);
    } else {
      r.clear();
    }
    const steady = recorder.steadySince(recorder.frame - this.terms.steadyFrames);
    if (steady - this.count >= this.terms.leastGain && !isShaken) {
      recorder.play(r, this.count, steady);
      this.takeCopy();
      this.count = steady;
      this.frame = recorder.frame;
    }
    recorder.play(r, this.count);
  }

  private takeCopy(): void {
    const { canvas } = this.context;
    if (this.copy?.canvas.width !== canvas.width || this.copy.canvas.height !== canvas.height) {
      // With no alpha it is copied back, which is quicker than blending it.
      this.copy = this.surface.createContext(canvas.width, canvas.height, { alpha: false });
    }
    // Clearing lets a browser drop the last copy, which it may not have got round to painting.
    this.copy.clearRect(0, 0, canvas.width, canvas.height);
    this.copy.drawImage(canvas, 0, 0);
  }
}
