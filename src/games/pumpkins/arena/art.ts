import type { Sprite } from 'coinop';
import { mirrored, type Tintable, tintable } from 'coinop/kit';
import { COLORS, GHOST, WITCH } from '../shared/art.ts';

/** Her hair is dyed too, since it is most of her from behind. */
function robed(poses: readonly Sprite[]): Tintable[] {
  return poses.map(({ rows, colors }) =>
    tintable({ rows: rows.map((row) => row.replace(/[od]/g, 'u')), colors }, 'v', 'u'),
  );
}

export const WITCHES = { front: robed(WITCH.front), back: robed(WITCH.back), side: robed(WITCH.side) };
export const GHOSTS = GHOST.map((pose) => tintable(pose, 'c', 's'));

export const STAR = mirrored(['..y', '.yy', 'yyw', '.yy', '..y'], { y: COLORS.glow, w: '#ffffff' });

const COURSE = ['llllllllllllllkl', 'mmmmmmmmmmmmmdkl', 'mmmdmmmmmmmmmdkl', 'ddddddddddddddkd'];
const OFFSET_COURSE = COURSE.map((row) => row.slice(8) + row.slice(0, 8));

export const WALL: Sprite = {
  rows: [...COURSE, ...OFFSET_COURSE, ...COURSE, ...OFFSET_COURSE],
  colors: { k: '#1d1436', l: '#5b4890', m: COLORS.fence, d: '#332757' },
};
