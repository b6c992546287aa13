/** A match's seats in the order of their numbers on screen: the player is 1, and the rivals follow. */
export function seatsBySlot(seats: number, own: number | null): number[] {
  const all = Array.from({ length: seats }, (_, seat) => seat);
  return own === null ? all : [own, ...all.filter((seat) => seat !== own)];
}
