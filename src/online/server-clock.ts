const KEPT_SAMPLES = 8;
/** Allows for coarse timers when judging whether two samples can both be true. */
const SLACK_MS = 25;

interface Sample {
  /** The server's time less ours. It is wrong by at most half the round trip. */
  readonly offset: number;
  readonly roundTrip: number;
}

/** A page's estimate of the server's time, from the quickest of its recent pings. */
export class ServerClock {
  private samples: Sample[] = [];
  private offset = 0;

  /** The last round trip, in milliseconds. */
  get roundTrip(): number | undefined {
    return this.samples.at(-1)?.roundTrip;
  }

  /** Starts afresh from a time that the server gave. That errs on the early side, which is the safe one. */
  reset(serverTime: number, now: number): void {
    this.samples = [];
    this.offset = serverTime - now;
  }

  pong(sent: number, serverTime: number, now: number): void {
    const sample = { offset: serverTime - (sent + now) / 2, roundTrip: now - sent };
    // A sleeping device stops its clock, which makes every earlier sample false.
    const agrees = (other: Sample): boolean =>
      Math.abs(other.offset - sample.offset) <= (other.roundTrip + sample.roundTrip) / 2 + SLACK_MS;
    this.samples = [...this.samples.filter(agrees), sample].slice(-KEPT_SAMPLES);
    this.offset = this.samples.reduce((best, other) =>
      other.roundTrip < best.roundTrip ? other : best,
    ).offset;
  }

  toServer(now: number): number {
    return now + this.offset;
  }

  toLocal(serverTime: number): number {
    return serverTime - this.offset;
  }
}
