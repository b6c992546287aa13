// A bot is a player like any other: it looks at the game, and answers each tick with buttons.
import { Rng } from 'coinop';
import { DIRECTIONS, floodFill, NOWHERE, neighbour, stepsFrom } from 'coinop/kit';
import { isFloor } from './arena.ts';
import type Snake from './index.ts';

/** For levels 1 to 5: how often the bot misses its turn, and how many cells of room it looks for. */
const SKILLS = [
  { lapses: 0.07, foresight: 0 },
  { lapses: 0.025, foresight: 0 },
  { lapses: 0.008, foresight: 12 },
  { lapses: 0.003, foresight: 40 },
  { lapses: 0, foresight: Number.POSITIVE_INFINITY },
];
/** Below this much energy the bot stops circling, and risks a tight spot to eat. */
const DESPERATE_ENERGY = 0.15;
/** More than any distance, so that room always counts before food. */
const FAR = 100_000;

export function snakeBot(game: Snake, level: number): () => number {
  const { lapses, foresight } = SKILLS[level - 1];
  const rng = new Rng(game.fruit, level);
  return () => {
    // One choice a step is enough, and letting go in between makes each choice a new press.
    if (game.ticksSinceStep !== 1 || rng.chance(lapses)) return 0;
    const direction = bestDirection(game, game.energy < DESPERATE_ENERGY ? 0 : foresight);
    return direction === game.turns.heading ? 0 : direction;
  };
}

/** The safe step that leaves enough room and is nearest to food. */
function bestDirection(game: Snake, foresight: number): number {
  const { map, body } = game;
  const open = map.cells.map((_, cell) => isFloor(map, cell));
  for (const cell of body.slice(0, -1)) open[cell] = false;
  const toFood = stepsFrom(map, game.bonus === NOWHERE ? game.fruit : game.bonus, (cell) => open[cell]);

  const roomAfter = (head: number): number => {
    if (foresight === 0) return 0;
    const room = floodFill(map, head, (cell) => open[cell]);
    // A snake that can reach its own tail can follow it for ever.
    return Math.min(foresight, room.includes(body[body.length - 1]) ? open.length : room.length);
  };

  let best = { direction: game.turns.heading, worth: Number.NEGATIVE_INFINITY };
  for (const direction of DIRECTIONS) {
    const head = neighbour(map, body[0], direction);
    if (!open[head]) continue;
    const distance = toFood[head] === NOWHERE ? FAR - 1 : toFood[head];
    const straightOn = direction === game.turns.heading ? 0.5 : 0;
    const worth = roomAfter(head) * FAR - distance + straightOn;
    if (worth > best.worth) best = { direction, worth };
  }
  return best.direction;
}
