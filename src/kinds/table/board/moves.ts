// How picking one spot after another comes to a move.
type Spots = readonly string[];

export function sameSpots(one: Spots, other: Spots): boolean {
  return one.length === other.length && one.every((spot, at) => spot === other[at]);
}

/** The spots that can be picked after those that have been. */
export function nextSpots(moves: readonly Spots[], begun: Spots): string[] {
  const going = moves.filter((move) => begun.every((spot, at) => spot === move[at]));
  return [...new Set(going.flatMap((move) => move.at(begun.length) ?? []))];
}

/**
 * What picking a spot comes to: more of a move, a whole one, or a fresh start. A move that could also go further is
 * ended by picking its last spot again.
 */
export function pickSpot(
  moves: readonly Spots[],
  begun: Spots,
  spot: string,
): { begun: Spots; move?: Spots } {
  const isMove = (spots: Spots): boolean => moves.some((move) => sameSpots(move, spots));
  if (nextSpots(moves, begun).includes(spot)) {
    const spots = [...begun, spot];
    return nextSpots(moves, spots).length === 0 ? { begun: [], move: spots } : { begun: spots };
  }
  if (spot === begun.at(-1)) return { begun: [], move: isMove(begun) ? begun : undefined };
  const isAnotherStart = begun.length > 0 && nextSpots(moves, [spot]).length > 0;
  return { begun: isAnotherStart ? [spot] : [] };
}
