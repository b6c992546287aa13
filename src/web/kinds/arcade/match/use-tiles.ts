import { type CSSProperties, type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { type Looks, screenSize } from '../../../../client/draw/painter.ts';
import { type TileBox, type Tiling, tile } from './tiles.ts';

export interface Tiles {
  /** For the element that the boards fill. */
  readonly area: RefObject<HTMLElement | null>;
  /** Its style, as Rivals.module.css reads it. */
  readonly sizes: CSSProperties;
  /** With a board's height. */
  readonly tiling: Tiling & { readonly height: number };
}

/** Sizes some of a game's small boards to be as large as they all fit. */
export function useTiles(Game: Looks, count: number): Tiles {
  const area = useRef<HTMLElement>(null);
  const [box, setBox] = useState<TileBox>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setBox(contentRect));
    if (area.current) observer.observe(area.current);
    return () => observer.disconnect();
  }, []);

  const [width, height] = screenSize(Game, { mini: true });
  const fitted = tile(count, width / height, box);
  const tiling = { ...fitted, height: Math.round((fitted.width * height) / width) };
  const sizes = {
    '--columns': tiling.columns,
    '--tile-width': `${tiling.width}px`,
    '--tile-height': `${tiling.height + tiling.tag}px`,
    '--tile-gap': `${tiling.gap}px`,
    '--tag-height': `${tiling.tag}px`,
  };
  return { area, sizes: sizes as CSSProperties, tiling };
}
