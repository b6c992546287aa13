import type { ArcadeGame } from '../../../kinds/arcade/contract.ts';

/** Plays a game on for some ticks, with the same buttons held throughout. */
export function playFor(game: Pick<ArcadeGame, 'update'>, ticks: number, mask: number = 0): void {
  for (let tick = 0; tick < ticks; tick++) game.update(mask);
}
