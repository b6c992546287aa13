/** A token bucket: a steady rate, with room for a burst. */
export class Allowance {
  private readonly perSecond: number;
  private readonly burst: number;
  private tokens: number;
  private countedAt: number;

  constructor(perSecond: number, burst: number, now: number) {
    this.perSecond = perSecond;
    this.burst = burst;
    this.tokens = burst;
    this.countedAt = now;
  }

  /** Says whether there were so many tokens to take. */
  take(now: number, count: number = 1): boolean {
    this.tokens = Math.min(this.burst, this.tokens + ((now - this.countedAt) * this.perSecond) / 1000);
    this.countedAt = now;
    if (this.tokens < count) return false;
    this.tokens -= count;
    return true;
  }
}
