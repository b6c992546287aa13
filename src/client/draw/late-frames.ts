/** A frame and a half at 60 a second. A 50 Hz screen stays under it. */
const LATE_MS = 25;
const SECOND_MS = 1000;
/** Even an idle page loses a frame or two in a second to the rest of the machine. */
const LATE_IN_BAD_SECOND = 3;
/** A single bad second is usually a game's start, while its code is compiled. */
const BAD_SECONDS = 2;

/** Tells a device that cannot keep up from one that stumbles. A pause, however long, is just one late frame. */
export class LateFrames {
  private last: number | undefined;
  private elapsedMs = 0;
  private late = 0;
  private badSeconds = 0;

  /** Once true, it stays so. */
  get areChronic(): boolean {
    return this.badSeconds >= BAD_SECONDS;
  }

  /** Takes the time of every frame, in milliseconds. */
  count(now: number): void {
    if (this.areChronic) return;
    const gap = now - (this.last ?? now);
    this.last = now;
    if (gap > LATE_MS) this.late++;
    // The first second begins at a late frame, or else one stumble could fall across two.
    if (this.late === 0 && this.badSeconds === 0) return;
    this.elapsedMs += gap;
    if (this.elapsedMs < SECOND_MS) return;
    this.badSeconds = this.late >= LATE_IN_BAD_SECOND ? this.badSeconds + 1 : 0;
    this.elapsedMs = 0;
    this.late = 0;
  }
}
