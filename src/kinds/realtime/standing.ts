/** How a seat, or its team, stands while a match is on. */
export interface Standing {
  /** Its place, were the match to stop now. */
  readonly place: number;
  /** Its points over the side just ahead, or for a leader the next best. Missing where points do not part them. */
  readonly lead?: number;
}

/** A side that a standing is measured against. `order` is above 0 if it is ahead, and 0 if it is level. */
export interface Opponent {
  readonly order: number;
  readonly score: number;
}

export function standingAmong(score: number, opponents: readonly Opponent[]): Standing {
  const ahead = opponents.filter(({ order }) => order > 0);
  const rivals = ahead.length > 0 ? ahead : opponents;
  const byPoints = rivals.filter((other) => Math.sign(other.score - score) === Math.sign(other.order));
  const scores = byPoints.map((other) => other.score);
  const place = ahead.length + 1;
  if (scores.length === 0) return { place };
  return { place, lead: score - (ahead.length > 0 ? Math.min(...scores) : Math.max(...scores)) };
}
