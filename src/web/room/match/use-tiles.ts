import { type CSSProperties, type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { type Looks, screenSize } from '../../../client/draw/painter.ts';
import { type Box, TAG_HEIGHT, TILE_GAP, tile } from './tiles.ts';

interface Tiles {
  /** For the element that the boards fill. */
  readonly area: RefObject<HTMLElement | null>;
  /** Its style, as Rivals.module.css reads it. */
  readonly sizes: CSSProperties;
  readonly scrolls: boolean;
}

/** Sizes some of a game's small boards to be as large as they all fit. */
export function useTiles(Game: Looks, count: number): Tiles {
  const area = useRef<HTMLElement>(null);
  const [box, setBox] = useState<Box>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setBox(contentRect));
    if (area.current) observer.observe(area.current);
    return () => observer.disconnect();
  }, []);

  const [width, height] = screenSize(Game, { mini: true });
  const tiling = tile(count, width / height, box);
  const sizes = {
    '--columns': tiling.columns,
    '--tile-width': `${tiling.width}px`,
    '--tile-height': `${Math.round((tiling.width * height) / width) + TAG_HEIGHT}px`,
    '--tile-gap': `${TILE_GAP}px`,
    '--tag-height': `${TAG_HEIGHT}px`,
  };
  return { area, sizes: sizes as CSSProperties, scrolls: tiling.scrolls };
}
