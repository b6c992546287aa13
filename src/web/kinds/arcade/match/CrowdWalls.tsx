import { type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { BoardGrid, type Grid } from '../../../../client/draw/board-grid.ts';
import type { ArcadeGameClass } from '../../../../kinds/arcade/contract.ts';
import { gameImageUrl } from '../../../config.ts';
import type { Crowd } from './crowd.ts';
import styles from './Rivals.module.css';
import { patchesOf } from './tiles.ts';
import type { Tiles } from './use-tiles.ts';

interface Props {
  readonly Game: ArcadeGameClass;
  readonly crowd: Crowd;
  /** In the order of their tiles. */
  readonly seats: readonly number[];
  readonly tiling: Tiles['tiling'];
}

interface SectionProps extends Props {
  /** The place of its first board among all the tiles. */
  readonly first: number;
  readonly columns: number;
}

function CrowdSection({ Game, crowd, seats, tiling, first, columns }: SectionProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  // Boards change places as players go out, and the same wall serves on.
  const seated = useRef(seats);
  useLayoutEffect(() => {
    seated.current = seats;
  });

  const { width, height, gap, tag } = tiling;
  const rows = Math.ceil(seats.length / columns);
  const grid = useMemo<Grid>(
    () => ({ columns, rows, width, height, across: width + gap, down: height + tag + gap }),
    [columns, rows, width, height, gap, tag],
  );

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const section = {
      wall: new BoardGrid(canvas.current, Game, grid, { imageUrl: (name) => gameImageUrl(Game, name) }),
      get seats(): readonly number[] {
        return seated.current;
      },
    };
    let remove: (() => void) | undefined;
    const observer = new IntersectionObserver((changes) => {
      remove?.();
      remove = changes.at(-1)?.isIntersecting ? crowd.add(section) : undefined;
    });
    observer.observe(canvas.current);
    return () => {
      observer.disconnect();
      remove?.();
    };
  }, [Game, crowd, grid]);

  const gridArea = `${Math.floor(first / tiling.columns) + 1} / ${(first % tiling.columns) + 1}`;
  return <canvas ref={canvas} className={styles.wall} style={{ gridArea }} />;
}

/** The few canvases that lie under a crowd's tiles, and show their boards. */
export function CrowdWalls({ seats, ...shared }: Props): ReactNode {
  return patchesOf(seats.length, shared.tiling.columns).map(({ first, end, columns }) => (
    <CrowdSection key={first} {...shared} {...{ first, columns }} seats={seats.slice(first, end)} />
  ));
}
