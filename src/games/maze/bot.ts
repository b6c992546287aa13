import { Rng } from '../../engine/index.ts';
import { cellsOf, isAtTurn, safestWay } from '../kit/corridors.ts';
import { NOWHERE, stepsBetween } from '../kit/grid.ts';
import type Maze from './index.ts';
import { DEN, FOOD, isOpenToPuffer } from './reef.ts';

/**
 * For levels 1 to 5: how often it misses a turn, how far off it notices a hunter, how far it looks for an
 * escape, and how far it goes out of its way for prey or a chest.
 */
const SKILLS = [
  { lapses: 0.25, notice: 3, foresight: 1, detour: 2 },
  { lapses: 0.16, notice: 4, foresight: 2, detour: 4 },
  { lapses: 0.08, notice: 5, foresight: 3, detour: 6 },
  { lapses: 0.03, notice: 7, foresight: 4, detour: 9 },
  { lapses: 0, notice: 9, foresight: 5, detour: 12 },
];
/** With fewer ticks of puff than this, a scared hunter is a threat again. */
const LAST_TICKS = 24;

export function mazeBot(game: Maze, level: number): () => number {
  const { lapses, notice, foresight, detour } = SKILLS[level - 1];
  const rng = new Rng(game.foodLeft, level);
  return () => {
    const { map, puffer } = game;
    if (!game.rounds.playing || !isAtTurn(puffer, game.speed) || rng.chance(lapses)) return 0;
    const from = puffer.next;
    const about = game.hunters.filter(
      ({ mood, wait, nearest }) =>
        mood !== 'beaten' && wait === 0 && stepsBetween(map, from, nearest) <= notice,
    );
    const prey = about.filter(({ mood }) => mood === 'scared' && game.puffed > LAST_TICKS);
    const treats = [game.chest, ...prey.map((hunter) => hunter.next)].filter(
      (cell) => cell !== NOWHERE && map.cells[cell] !== DEN && stepsBetween(map, from, cell) <= detour,
    );
    return safestWay(map, from, {
      isOpen: (cell) => isOpenToPuffer(map, cell),
      prizes: treats.length > 0 ? treats : cellsOf(map, FOOD),
      threats: about.filter((hunter) => !prey.includes(hunter)),
      foresight,
    });
  };
}
