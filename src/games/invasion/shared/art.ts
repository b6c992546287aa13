import type { Sprite } from 'coinop';
import { mirrored } from 'coinop/kit';
import type { Species } from './fleet.ts';
import type { PrizeKind } from './prizes.ts';

export const COLORS = {
  sky: '#090a20',
  glow: '#141238',
  hills: '#221a4d',
  ground: '#33266b',
  shield: '#3fe0b0',
  shieldShade: '#22a08c',
  ship: '#8fdcff',
  shot: '#fff7c2',
  bomb: '#ff6b57',
  seeker: '#ffb347',
  armour: '#c9d3e8',
  moth: '#ff6fb5',
  jelly: '#b08cff',
  beetle: '#a5e84a',
  rapid: '#ffd84a',
  lance: '#ff6fb5',
  repair: '#3fe0b0',
};

const POSES: Record<Species, readonly string[][]> = {
  moth: [
    ['aa..b..', 'aaa..b.', 'awaa.bb', 'aaaabeb', '.aaabbb', '..bbbbb', '.aaa.bb', '.aa..bb', '......b'],
    ['....b..', '.....b.', '..aa.bb', '.aaabeb', 'awaabbb', 'aaabbbb', 'aa.a.bb', '..aa.bb', '......b'],
  ],
  jelly: [
    ['....aaa', '..aawaa', '.aawaaa', '.aaaaee', '.aaaaek', 'bbbbbbb', '.a..a..', 'a..a..a', '.a..a..'],
    ['.......', '...aaaa', '.aawaaa', 'aawaaee', 'aaaaaek', 'bbbbbbb', '..a..a.', '..a..a.', '.a..a..'],
  ],
  beetle: [
    ['b...aab', '.baawab', '..awaab', 'bbaaaab', '..aaaab', '.bbbbbb', 'b..bebb', '...a.bb', '....a..'],
    ['....aab', '..aawab', 'bbawaab', '..aaaab', 'bbaaaab', '..bbbbb', '.b.bebb', '...a.bb', '..a....'],
  ],
};
const SHADES = { moth: '#a83a86', jelly: '#6a4fc9', beetle: '#4d9a3a' };
const FACE = { w: '#ffffff', e: '#fff7c2', k: '#090a20' };

function posesOf(species: Species): Record<'plain' | 'armoured', Sprite[]> {
  const painted = (a: string): Sprite[] =>
    POSES[species].map((half) => mirrored(half, { ...FACE, a, b: SHADES[species] }));
  return { plain: painted(COLORS[species]), armoured: painted(COLORS.armour) };
}

export const INVADERS = { moth: posesOf('moth'), jelly: posesOf('jelly'), beetle: posesOf('beetle') };

const HULL = { w: '#ffffff', a: COLORS.ship, b: '#3b78d8', c: '#ffd84a', r: '#ff6b57' };

export const SHIP = mirrored(
  [
    '.......w',
    '.......w',
    '......aw',
    '.r...aac',
    '.a...acc',
    '.a..aaac',
    '.aaaaaaa',
    'aabbaaba',
    'ab..bb.b',
  ],
  HULL,
);
export const LIFE = mirrored(['...w', '...w', '..ac', 'r.ac', 'aaaa', 'ab.b'], HULL);

export const COURIER = mirrored(
  ['.......www', '..r...wccc', '..a..aaaaa', 'aaaaaaaaaa', 'abcbbcbbcb', '.aaaaaaaaa', '..rr....bb'],
  { w: '#ffffff', a: '#ffb347', b: '#a85a24', c: '#8fdcff', r: '#ff6b57' },
);

export const BOMB = mirrored(['a.', '.a', 'aa', 'aw', 'aw', '.a'], { a: COLORS.bomb, w: '#ffffff' });
export const SEEKER = mirrored(['..a', '.aa', 'aaw', '.aa', '..a'], { a: COLORS.seeker, w: '#ffffff' });

/** Each has a mark of its own, so that colour is not the only sign. */
function capsule(kind: PrizeKind, mark: readonly string[]): Sprite {
  const half = ['..www', '.waaa', ...mark.map((row) => `wa${row}`), '.waaa', '..www'];
  return mirrored(half, { w: '#ffffff', a: COLORS[kind], k: COLORS.sky });
}

export const CAPSULES: Record<PrizeKind, Sprite> = {
  rapid: capsule('rapid', ['aak', 'aka', 'kak', 'aka', 'kaa']),
  lance: capsule('lance', ['aak', 'akk', 'aak', 'aak', 'aak']),
  repair: capsule('repair', ['aak', 'aak', 'kkk', 'aak', 'aak']),
};
