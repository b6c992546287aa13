import { Rng } from '../engine/rng.ts';
import type { Member } from './members.ts';

/** Puts each seated member who is in none of so many teams into the smallest. With no teams, takes everyone out. */
export function fillTeams(members: readonly Member[], teams: number): void {
  for (const member of members) if (member.watching || (member.team ?? 0) >= teams) member.team = undefined;
  if (teams === 0) return;
  const sizes = Array.from(
    { length: teams },
    (_, team) => members.filter((member) => member.team === team).length,
  );
  for (const member of members) {
    if (member.watching || member.team !== undefined) continue;
    member.team = sizes.indexOf(Math.min(...sizes));
    sizes[member.team]++;
  }
}

/** Evens out the people as well as the numbers: bots are dealt after them. */
export function shuffleTeams(members: readonly Member[], teams: number, seed: number): void {
  for (const member of members) member.team = undefined;
  const shuffled = new Rng(seed).shuffle([...members]);
  fillTeams(
    shuffled.sort((one, other) => (one.bot ?? 0) - (other.bot ?? 0)),
    teams,
  );
}
