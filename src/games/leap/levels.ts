// The levels are made in Tiled. Tiles and objects say what they are by their class.
import {
  layerNamed,
  type MapObject,
  type Point,
  type Terrain,
  type TileMap,
  terrainOf,
  tileAt,
} from 'coinop/kit';
import brook from './maps/brook.tmj';
import gorge from './maps/gorge.tmj';
import meadow from './maps/meadow.tmj';
import orchard from './maps/orchard.tmj';
import pines from './maps/pines.tmj';
import summit from './maps/summit.tmj';

export const TICK_RATE = 60;

/** A map, and what the rules need from it. It never changes, so the game keeps only its number. */
export interface Level {
  readonly map: TileMap;
  /** In pixels. */
  readonly size: readonly number[];
  readonly terrain: Terrain;
  objects(...types: string[]): MapObject[];
  /** The class of the tile at a point, such as `'thorns'`. */
  tileTypeAt(point: Point): string | undefined;
}

function levelOf(map: TileMap): Level {
  const layer = layerNamed(map, 'ground');
  const ground = terrainOf(map, 'ground', ({ type }) =>
    type === 'solid' || type === 'platform' ? type : undefined,
  );
  return {
    map,
    size: [map.width * map.tileWidth, map.height * map.tileHeight],
    // Both ends of a level are walls.
    terrain: {
      ...ground,
      at: (column, row) => (column < 0 || column >= map.width ? 'solid' : ground.at(column, row)),
    },
    objects: (...types) => map.objects.filter(({ type }) => types.includes(type)),
    tileTypeAt: ({ x, y }) =>
      tileAt(map, layer, Math.floor(x / map.tileWidth), Math.floor(y / map.tileHeight))?.type,
  };
}

export const LEVELS: readonly Level[] = [meadow, brook, orchard, gorge, pines, summit].map(levelOf);
