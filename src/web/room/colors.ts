/** Stepping round the colour wheel by this many degrees keeps any few neighbours far apart. */
const GOLDEN_ANGLE = 137.5;

/** The colour that marks a member in the player list, in chat and over their board. */
export function colorOf(member: number): string {
  return `hsl(${(50 + member * GOLDEN_ANGLE) % 360} 95% 76%)`;
}
