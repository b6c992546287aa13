import { Rng } from 'coinop';
import { cellsOf, NOWHERE } from 'coinop/kit';
import { distancesAround, isAtTurn, safestWay } from '../shared/corridors.ts';
import type Maze from './index.ts';
import { FOOD, isOpenToPuffer, isWater, PEARL } from './reef.ts';

/**
 * For levels 1 to 5: how often it misses a turn, how far off it notices a hunter, how far it looks for an
 * escape, and how far it goes out of its way for prey or a chest.
 */
const SKILLS = [
  { lapses: 0.25, notice: 3, foresight: 1, detour: 2 },
  { lapses: 0.16, notice: 4, foresight: 2, detour: 4 },
  { lapses: 0.08, notice: 6, foresight: 3, detour: 6 },
  { lapses: 0.03, notice: 9, foresight: 4, detour: 9 },
  { lapses: 0, notice: 12, foresight: 6, detour: 12 },
];
/** With fewer ticks of puff than this, a scared hunter is a threat again. */
const LAST_TICKS = 24;

export function mazeBot(game: Maze, level: number): () => number {
  const { lapses, notice, foresight, detour } = SKILLS[level - 1];
  const rng = new Rng(game.foodLeft, level);
  return () => {
    const { map, puffer } = game;
    if (!game.playing || !isAtTurn(puffer, game.speed) || rng.chance(lapses)) return 0;
    const from = puffer.next;
    const isOpen = (cell: number): boolean => isOpenToPuffer(map, cell);
    const steps = distancesAround(map, [from], (cell) => isWater(map, cell));
    const about = game.hunters.filter(
      ({ mood, wait, nearest }) => mood !== 'beaten' && wait === 0 && steps[nearest] <= notice,
    );
    const prey = about.filter(({ mood }) => mood === 'scared' && game.puffed > LAST_TICKS);
    const threats = about.filter((hunter) => !prey.includes(hunter));
    // With several hunters about, a pearl is the best way out.
    const pearls = threats.length > 1 ? cellsOf(map, PEARL) : [];
    const treats = [game.chest, ...pearls, ...prey.map((hunter) => hunter.next)].filter(
      (cell) => cell !== NOWHERE && isOpen(cell) && steps[cell] <= detour,
    );
    const prizes = treats.length > 0 ? treats : cellsOf(map, FOOD);
    return safestWay(map, from, { isOpen, prizes, threats, foresight });
  };
}
