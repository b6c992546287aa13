import { Walker } from 'coinop/kit';
import { describe, expect, it } from 'vitest';
import { LEFT, type Renderer, RIGHT, readMap, type Sprite } from '../../../index.ts';
import { distancesAround, safestWay } from './corridors.ts';
import { drawWalls, wallTiles } from './walls.ts';

describe('corridors', () => {
  const map = readMap('xxxxxxxxxxxx\n....p.......\nxxxxxxxxxxxx');
  const isOpen = (cell: number) => map.cells[cell] !== 'x';

  it('are measured through the edges', () => {
    expect(distancesAround(map, [13], isOpen).slice(12, 24)).toEqual([1, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2]);
  });

  it('lead a bot to a prize, unless an enemy is coming that way', () => {
    const wayPast = (heading: number) =>
      safestWay(map, map.start, {
        isOpen,
        prizes: [map.start + 1],
        threats: [new Walker(map, 10, map.start + 3, heading)],
        foresight: 2,
      });
    expect(wayPast(RIGHT)).toBe(RIGHT);
    expect(wayPast(LEFT)).toBe(LEFT);
  });
});

describe('walls', () => {
  it('have an outline only where they meet the floor', () => {
    const tiles = wallTiles({
      tile: 4,
      rounding: 0,
      colors: {},
      paint: ({ depth, front }) => (depth > 1 ? 'x' : front ? 'f' : 'o'),
    });
    const drawn: string[] = [];
    const r = { sprite: (sprite: Sprite) => drawn.push(sprite.rows.join(' ')) };
    drawWalls(r as unknown as Renderer, readMap('....\n.xx.\n....'), tiles, 4);
    expect(tiles.size).toBe(47);
    expect(drawn).toEqual(['oooo oxxx oxxx ffff', 'oooo xxxo xxxo ffff']);
  });
});
