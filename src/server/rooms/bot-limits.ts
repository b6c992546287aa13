import type { Logger } from 'pino';
import type { GameInfo } from '../../room/protocol.ts';
import { Refusal } from '../../room/refusal.ts';
import { type Holder, pastLimit, SCOPES } from '../guards/quota.ts';
import type { Settings } from '../settings.ts';

/** So many of each room's bots are not counted, so that no crowd elsewhere denies anyone a game. */
const FREE_BOTS = 3;
/** A bot cannot be interrupted, so every room waits for it. The slowest built-in one needs a small part of this. */
const SLOW_MS = 500;
const SUSPENSION_MINUTES = 10;

/** The bots of one room's match. */
export interface BotUse {
  /** Whoever opened the room. */
  readonly holder: Holder;
  readonly bots: number;
}

function counted(bots: number): number {
  return Math.max(0, bots - FREE_BOTS);
}

/** Refuses bots past the limits, and the bots of a game that has held up the process. */
export class BotLimits {
  private readonly limits: Settings['limits'];
  private readonly log: Logger;
  /** Until when, by bundle. */
  private readonly suspended = new Map<string, number>();

  constructor(limits: Settings['limits'], log: Logger) {
    this.limits = limits;
    this.log = log;
  }

  /** Throws a `Refusal` unless a match can have its bots, beside those that are playing. */
  check(game: GameInfo, wanted: BotUse, playing: readonly BotUse[]): void {
    if (wanted.bots > 0 && this.isSuspended(game.bundle)) {
      const message = `The bots of "${game.id}" are off for ${SUSPENSION_MINUTES} minutes, since one held up the server.`;
      throw new Refusal('slow-bot', message);
    }
    if (counted(wanted.bots) === 0) return;
    for (const scope of SCOPES) {
      const sharing = [wanted, ...playing].filter(({ holder }) => holder[scope] === wanted.holder[scope]);
      if (sharing.reduce((sum, { bots }) => sum + counted(bots), 0) <= this.limits[scope].bots) continue;
      throw new Refusal('too-many-bots', pastLimit(this.limits, scope, 'bots').message);
    }
  }

  isSuspended(bundle: string): boolean {
    return Date.now() < (this.suspended.get(bundle) ?? 0);
  }

  /** Runs a piece of a game's bots' work, and suspends them if it takes too long. */
  watch(room: string, { game, bundle }: { game: string; bundle: string }, think: () => boolean): boolean {
    const [began, cpu] = [performance.now(), process.cpuUsage()];
    const thought = think();
    const elapsed = performance.now() - began;
    if (elapsed <= SLOW_MS) return thought;
    const { user, system } = process.cpuUsage(cpu);
    // Both clocks, since a process that was paused has used no CPU, and other threads use it too.
    if ((user + system) / 1000 > SLOW_MS) {
      this.suspended.set(bundle, Date.now() + SUSPENSION_MINUTES * 60_000);
      const message = `A bot held up every room. Its game's bots are off for ${SUSPENSION_MINUTES} minutes.`;
      this.log.error({ room, game, bundle, milliseconds: Math.round(elapsed) }, message);
    }
    return thought;
  }
}
