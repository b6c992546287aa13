import type { Members } from './members.ts';
import type { Results, SeriesState, Standing } from './protocol.ts';

/** The members who won a match. When rivals all share first place it is a draw, and nobody has. */
function winnersOf(standings: readonly Standing[]): number[] {
  if (standings.some(({ won }) => won !== undefined))
    return standings.flatMap(({ member, won }) => (won ? member : []));
  const first = standings.filter(({ place, ending }) => place === 1 && ending !== 'error');
  return first.length < standings.length ? first.map(({ member }) => member) : [];
}

/** Counts a room's wins, and knows whether another match of a series is to come. */
export class Series {
  /** Undefined when none is on. */
  state?: SeriesState;

  private readonly members: Members;

  constructor(members: Members, state: SeriesState | undefined) {
    this.members = members;
    this.state = state;
  }

  /** Whether its next match will start by itself. */
  get goesOn(): boolean {
    return this.state === 'running' || this.state === 'waiting';
  }

  /** A match goes on with the series if two of those who played the last are in it. Otherwise it begins a new one. */
  beginMatch(players: readonly number[], last: Results | undefined, winsNeeded: number): void {
    const staying = last?.standings.filter(({ member }) => players.includes(member)) ?? [];
    if (!this.state || staying.length < 2) for (const member of this.members.known) member.seriesWins = 0;
    this.state = winsNeeded > 1 && players.length > 1 ? 'running' : undefined;
  }

  /** Counts a match's winners. Gives those who have won the series with it, if any have. */
  endMatch(standings: readonly Standing[], winsNeeded: number): number[] | undefined {
    const won = winnersOf(standings);
    const winners = this.members.known.filter(({ id }) => won.includes(id));
    for (const member of winners) {
      member.wins++;
      member.seriesWins++;
    }
    const champions = winners.filter(({ seriesWins }) => seriesWins >= winsNeeded);
    if (!this.state || champions.length === 0) return undefined;
    this.state = undefined;
    return champions.map(({ id }) => id);
  }

  /** Between two matches: it waits for a player who is away, and pauses when too few are left to play. */
  review(last: Results | undefined, [fewest, most]: readonly [number, number], now: number): void {
    if (!this.goesOn) return;
    const { seated } = this.members;
    const ready = this.members.ready(now);
    const isAwaited = last?.standings.some(({ member }) =>
      seated.some((other) => other.id === member && !ready.includes(other)),
    );
    const { length } = isAwaited ? seated : ready;
    const playable = length >= Math.max(2, fewest) && length <= most && this.members.people.length > 0;
    this.state = !playable ? 'paused' : isAwaited ? 'waiting' : 'running';
  }
}
