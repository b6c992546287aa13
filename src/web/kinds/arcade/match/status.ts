// What the page shows around the canvases. It changes a few times a second at most, so React can draw it.
import type { Aim, Flash } from '../../../../kinds/arcade/contract.ts';
import type { Board, FrameOutput } from '../../../../kinds/arcade/match/boards.ts';
import type { ArcadeMirror } from '../../../../kinds/arcade/match/mirror.ts';

export const FLASH_MS = 1400;
const FLASHES_A_BOARD = 3;
const GO_MS = 700;

interface ShownFlash extends Flash {
  readonly key: string;
  readonly until: number;
}

export interface BoardStatus extends Readonly<Pick<Board, 'ending' | 'place' | 'frozen' | 'by'>> {
  /** It aims at the player. */
  readonly threatens?: boolean;
  readonly flashes: readonly ShownFlash[];
}

export interface MatchStatus {
  /** Whole seconds until play; 0 once it is on. */
  readonly countdown: number;
  /** When "GO!" comes down again, while it is up. */
  readonly goUntil?: number;
  readonly secondsLeft: number;
  readonly target: number;
  /** How the player aims, and the rival whom that finds. */
  readonly aim?: Aim;
  readonly aimsAt?: number;
  readonly boards: readonly BoardStatus[];
}

export type StatusSource = Pick<ArcadeMirror, 'startsIn' | 'timeLeft' | 'target'> &
  Partial<Pick<ArcadeMirror, 'seat' | 'aim'>> & {
    readonly boards: readonly Omit<Board, 'game' | 'blend'>[];
  };

/** `last` itself when nothing differs, so that React can skip it. */
function unlessSame<Shape extends object>(last: Shape | undefined, next: Shape): Shape {
  if (!last || Object.keys(last).length !== Object.keys(next).length) return next;
  return Object.entries(next).every(([key, value]) => last[key as keyof Shape] === value) ? last : next;
}

/** The status of a match at one frame, sharing with the `last` whatever has not changed. */
export function look(
  match: StatusSource,
  now: number,
  last?: MatchStatus,
  flashes: FrameOutput['flashes'] = [],
): MatchStatus {
  // In a duel, who aims at whom is no news.
  const own = match.boards.length > 2 ? match.boards[match.seat ?? -1] : undefined;
  const boards = match.boards.map(({ seat, ending, place, frozen, by, aimsAt }) => {
    const threatens = own !== undefined && !own.ending && !ending && aimsAt === own.seat;
    const before = last?.boards[seat];
    // A large match asks this of a hundred boards a frame, and nearly all of them are quiet.
    const quiet = before?.flashes.length === 0 && flashes.length === 0;
    const isSame = quiet && before.ending === ending && before.place === place && before.frozen === frozen;
    if (isSame && before.threatens === threatens) return before;
    const kept = before?.flashes.filter(({ until }) => now < until) ?? [];
    const fresh = flashes
      .filter((update) => update.seat === seat)
      .map(({ flash }, index) => ({ ...flash, key: `${now}:${index}`, until: now + FLASH_MS }));
    const shown = unlessSame(before?.flashes, [...kept, ...fresh].slice(-FLASHES_A_BOARD));
    return unlessSame(before, { ending, place, frozen, by, threatens, flashes: shown });
  });
  const countdown = Math.ceil(match.startsIn(now) / 1000);
  const goUntil = last?.countdown && !countdown ? now + GO_MS : last?.goUntil;
  return unlessSame(last, {
    countdown,
    goUntil: goUntil !== undefined && now < goUntil ? goUntil : undefined,
    secondsLeft: Math.ceil(match.timeLeft(now) / 1000),
    target: match.target,
    aim: match.aim,
    aimsAt: own?.ending ? undefined : own?.aimsAt,
    boards: last && boards.every((board, seat) => board === last.boards[seat]) ? last.boards : boards,
  });
}

/** The match's own sounds between two statuses, for the player in `seat`. */
export function cuesBetween(last: MatchStatus, next: MatchStatus, seat: number | null): string[] {
  const cues: string[] = [];
  if (next.countdown !== last.countdown) cues.push(next.countdown > 0 ? 'countdown' : 'go');
  next.boards.forEach(({ ending, place }, other) => {
    const before = last.boards[other];
    if (other !== seat) {
      if (ending && !before.ending && ending !== 'survived' && ending !== 'time') cues.push('knockout');
    } else if (place && !before.place) {
      cues.push(place === 1 && next.boards.length > 1 ? 'win' : 'lose');
    }
  });
  return cues;
}
