import type { Sprite } from 'coinop';
import { mirrored, mirroredDown, SCORE_STRIP_HEIGHT } from 'coinop/kit';

export const SIZE = [256, 256 + SCORE_STRIP_HEIGHT];

export const COLORS = {
  space: '#0c0f26',
  grid: '#151a3c',
  star: '#39427a',
  wall: '#6672c9',
  closing: '#ff5470',
  lost: '#2a0f24',
  spark: '#ffd98a',
  white: '#ffffff',
  ghost: '#c9b8ff',
  rush: '#ffd84d',
  slow: '#7be08a',
  wipe: '#5ce1ff',
};

/** It is tinted with its seat's colour. */
export const HEAD = mirroredDown(['..www..', '.wwwww.', 'wwwwwww', 'wwwwwww'], { w: COLORS.white });
/** Its corners, as `[ahead, aside]` of a head. A sprite would blur as it turned. */
export const ARROW = [
  [5.5, -1],
  [9, -1],
  [9, -3],
  [13.5, 0],
  [9, 3],
  [9, 1],
  [5.5, 1],
];
export const WRECK: Sprite = {
  rows: ['ww...ww', 'www.www', '.wwwww.', '..www..', '.wwwww.', 'www.www', 'ww...ww'],
  colors: { w: COLORS.white },
};

export const PICKUPS = {
  ghost: mirrored(['..ggg', '.gggg', 'ggggg', 'ggkgg', 'ggkgg', 'ggggg', 'ggggg', 'ggggg', 'g.g.g'], {
    g: COLORS.ghost,
    k: COLORS.space,
  }),
  rush: {
    rows: ['...yyy.', '..yyy..', '.yyy...', 'yyyyyyy', '.wwyyy.', '...yy..', '..yy...', '.yy....', '.y.....'],
    colors: { y: COLORS.rush, w: COLORS.white },
  },
  slow: {
    rows: ['.sss..g.g', 'sddds.g.g', 'sdsds.ggg', 'sdsss.gg.', '.sdddggg.', 'gggggggg.'],
    colors: { s: '#ffb066', d: '#b3602e', g: COLORS.slow },
  },
  wipe: mirrored(['....b', '....b', '.b.bb', '..bbw', 'bbbww', '..bbw', '.b.bb', '....b', '....b'], {
    b: COLORS.wipe,
    w: COLORS.white,
  }),
} satisfies Record<string, Sprite>;
