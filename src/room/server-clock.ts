const KEPT_SAMPLES = 8;
/** Allows for coarse timers and drift when judging whether two samples can both be true. */
const SLACK_MS = 25;
/** A slow ping may have been slow in one direction only, and a page that runs ahead has its input refused. */
const MOST_ONE_WAY_MS = 250;

/** What one message proves about the server's time less ours. */
interface Bounds {
  readonly least: number;
  readonly most: number;
}

/** A page's estimate of the server's time: the middle of what its recent pings leave possible. */
export class ServerClock {
  /** The last round trip, in milliseconds. */
  roundTrip?: number;
  /** How long a message takes to arrive when nothing holds it up. */
  oneWay = 0;

  private samples: Bounds[] = [];
  private offset = 0;

  /** Starts afresh from a time that the server gave. That errs on the early side, which is the safe one. */
  reset(serverTime: number, now: number): void {
    this.offset = serverTime - now;
    this.samples = [{ least: this.offset, most: Number.POSITIVE_INFINITY }];
  }

  pong(sent: number, serverTime: number, now: number): void {
    const sample = { least: serverTime - now, most: serverTime - sent };
    // A sleeping device stops its clock, which makes every earlier sample false.
    const agrees = ({ least, most }: Bounds): boolean =>
      least <= sample.most + SLACK_MS && most >= sample.least - SLACK_MS;
    this.samples = [...this.samples.filter(agrees), sample].slice(-KEPT_SAMPLES);
    const least = Math.max(...this.samples.map((bounds) => bounds.least));
    const most = Math.min(...this.samples.map((bounds) => bounds.most));
    this.oneWay = Math.min((most - least) / 2, MOST_ONE_WAY_MS);
    this.offset = least + this.oneWay;
    this.roundTrip = now - sent;
  }

  toServer(now: number): number {
    return now + this.offset;
  }

  toLocal(serverTime: number): number {
    return serverTime - this.offset;
  }
}
