import type { Sprite } from 'coinop';
import type { FoeKind } from './foes.ts';
import type { Upgrade } from './weapons.ts';

export const COLORS = {
  hud: '#12081c',
  accent: '#ffb0c8',
  ship: '#e8f4ff',
  flame: '#5ee6ff',
  nova: '#9df4ff',
  spark: '#ffe08a',
  plasma: '#ff5470',
  pulse: '#c8f8ff',
  fan: '#ffd84a',
  beam: '#5ee6ff',
  seeker: '#8dff7a',
  dart: '#6df0b8',
  rock: '#b09a90',
  turret: '#ffb347',
  lancer: '#ff7ad9',
  barge: '#ffb347',
  pod: '#c9d3e8',
  core: '#ff5470',
};

/** Sectors take these in turn. */
export const SCENES = [
  {
    sky: '#1c0c2a',
    haze: '#7a2458',
    planet: '#a8504c',
    band: '#c4725a',
    far: '#2c1238',
    rock: '#5a2a4c',
    rim: '#f08a6a',
  },
  {
    sky: '#06162a',
    haze: '#14607a',
    planet: '#38689c',
    band: '#5a94bc',
    far: '#0c2440',
    rock: '#24507c',
    rim: '#a8e8ff',
  },
  {
    sky: '#12160c',
    haze: '#56601c',
    planet: '#7c7434',
    band: '#a09448',
    far: '#1e2612',
    rock: '#44502a',
    rim: '#d0e060',
  },
];
export type Scene = (typeof SCENES)[number];

const STEEL = { s: '#8a90b0', d: '#4a4c70', h: '#dfe4f8', k: '#14101e', e: '#ff5470', w: '#ffffff' };

/** A sprite from its top half and middle row. */
function reflected(half: readonly string[], colors: Sprite['colors']): Sprite {
  return { rows: [...half, ...half.slice(0, -1).reverse()], colors };
}

export const SHIP: Sprite = {
  rows: [
    '.oo.................',
    '.owo................',
    '..wwo....ccc........',
    '.dwwwwwwcwccc.......',
    'dswwwwwwcccccwwww...',
    'dsssoooossswwwwwwwoo',
    '.ddsssssssssssddd...',
    '...swwwwwd..........',
    '..owwwod............',
    '.oooo...............',
  ],
  colors: { w: COLORS.ship, s: '#9cb0d0', d: '#56648c', o: '#ff8a3c', c: '#2cc4f0' },
};
export const LIFE: Sprite = {
  rows: ['oo......', '.wwcc...', 'wwwwwwwo', '.sss....', 'oo......'],
  colors: SHIP.colors,
};
export const NOVA = reflected(['...a...', '.a.a.a.', '..awa..', 'aawwwaa'], { a: COLORS.nova, w: '#ffffff' });
export const PLASMA = reflected(['..kkk..', '.kaaak.', 'kawwwak', 'kawwwak'], {
  a: COLORS.plasma,
  w: '#ffffff',
  k: '#4a0820',
});
export const MISSILE = reflected(['aa.....', 'fwwwwaa'], { a: COLORS.seeker, w: '#ffffff', f: '#ff8a3c' });

const GLYPHS: Record<Upgrade, readonly string[]> = {
  fan: ['....ww.', '....ww.', '.......', 'ww...ww'],
  beam: ['.......', 'wwwwwww', 'wwwwwww', '.......'],
  seeker: ['..www..', '.w...w.', 'w.....w', 'w..w..w'],
};

export const CAPSULES = Object.fromEntries(
  Object.entries(GLYPHS).map(([upgrade, glyph]) => {
    const rows = [
      '...aaaaaaa...',
      '.aakkkkkkkaa.',
      '.akkkkkkkkka.',
      ...glyph.map((row) => `akk${row.replaceAll('.', 'k')}kka`),
    ];
    return [upgrade, reflected(rows, { a: COLORS[upgrade as Upgrade], k: STEEL.k, w: '#ffffff' })];
  }),
) as Record<Upgrade, Sprite>;

/** Each has one pose or two. */
export const RAIDERS: Record<Exclude<FoeKind, 'core'>, readonly Sprite[]> = {
  dart: [
    ['.......aaaa.', '.....aabb...', '...aaabb....', '.aahaabdd...', 'aaekaabsdf..', 'hhekaassdff.'],
    ['............', '......aaaaaa', '...aaaabbb..', '.aahaabdd...', 'aaekaabsdff.', 'hhekaassdfff'],
  ].map((half) => reflected(half, { ...STEEL, a: COLORS.dart, b: '#22907c', f: '#ffb347' })),
  rock: [
    {
      rows: [
        '.....hhaaa......',
        '...hhhaaaaaab...',
        '..hhaaaaabbaab..',
        '.hhaabbaabdaaab.',
        '.haabddbaaaaaab.',
        'haaabddhaaaaabbb',
        'haaaahhaaaaaabbd',
        'aaaaaaaaabbaabbd',
        'aaaaaaaabddbabbd',
        '.aabbaaabddhbbd.',
        '.aabdaaaahhbbbd.',
        '..aaaaaabbbbbdd.',
        '..bbaabbbbbddd..',
        '....bbbbdddd....',
        '......dddd......',
      ],
      colors: { a: COLORS.rock, h: '#dcc8b8', b: '#7c6868', d: '#4c3c48' },
    },
  ],
  turret: [
    {
      rows: [
        '....aaaaa....',
        '..aawwaaaab..',
        '.aawakkkaabb.',
        '.aaakeeekabb.',
        '.aaakkkkkbbb.',
        'hhhhhhhhhhhhh',
        'sdsdsdsdsdsds',
        'ddddddddddddd',
        'ddddddddddddd',
        '.ddddddddddd.',
      ],
      colors: { ...STEEL, a: COLORS.turret, b: '#b8642a' },
    },
  ],
  lancer: [
    reflected(
      [
        '..............aaaaa',
        '...........aaabb...',
        '.......aaaaabbdd...',
        '...hhhhaekaassddf..',
        'wwwhhssaekaassdffff',
      ],
      {
        ...STEEL,
        a: COLORS.lancer,
        b: '#9c348c',
        f: '#ffe08a',
      },
    ),
  ],
  barge: [
    reflected(
      [
        '..........hhhhhhhhhh......',
        '...ddddddhssssssssssdddf..',
        '.........ddddddddddddddff.',
        '......aaaaaaaaaaaaaabd....',
        '....aawwaakaakaakaaabdd...',
        '...aawaaaakaakaakaaabsdf..',
        '..hhhhhssbbbbbbbbbbbbsdff.',
        '.hkeeksssdhhhhhhhhhdssdfff',
        'dhkewksssdsesesesesdssdfff',
      ],
      { ...STEEL, a: COLORS.barge, b: '#b8642a', f: COLORS.flame },
    ),
  ],
  pod: [
    reflected(
      [
        '.........hhhhhh.....',
        '.......hhssssssdd...',
        '......hsssddddssdd..',
        'hhhhhhssdkkkkdssddf.',
        'ddddddsdkeeeekdsddff',
        '.....hsdkewwekdsddf.',
        '.....hsdkewwekdsdd..',
      ],
      { ...STEEL, f: COLORS.flame },
    ),
  ],
};

/** A ram, a wheel and a crescent. They are drawn at twice this size. */
export const FLAGSHIPS = [
  reflected(
    [
      '............hhhhhh....',
      '.........hhhaaaaabd...',
      '......hhhaaaaaabbbddf.',
      '...hhhaaaaabbbbbdddff.',
      'hhhaaaabbbbdddddsd....',
      '..bbbbbddhhhhssssdd...',
      '......dhhskkksssdsddf.',
      '.....dhsskeeekssdsdfff',
      '....dhsskewweeksdsddf.',
      '....dhsskewweeksssdd..',
    ],
    { ...STEEL, a: '#e0784c', b: '#96403c', f: COLORS.flame },
  ),
  reflected(
    [
      '.........hhh.........',
      '...hh...haaab...hh...',
      '...haahhaaaaabbbab...',
      '....aaaabbbbbaaab....',
      '....haabddsddbaab....',
      '...haabdshhhsdbaab...',
      '...aabdshkkkssdbab...',
      '.hhaabdhkeeeksdbabbb.',
      'haaaabskewweeksbaaabb',
      'haeeabskewweeksbaeeab',
    ],
    { ...STEEL, a: '#9c8cf0', b: '#5448a8' },
  ),
  reflected(
    [
      '.....hhhhhhhh.........',
      '..hhhaaaaaaaahh.......',
      'hhaaaabbbbaaaaahh.....',
      'w.bbbb...bbbaaaaab.f..',
      '..........dbbaeaabdff.',
      '......dhhhssdbaaabbd..',
      '...w.dhskkkssdbaeabd..',
      '...hhhskeeekssdbaabdf.',
      '.....dkewweeksdbaabdff',
      '.....dkewweeksdbeebdff',
    ],
    { ...STEEL, a: '#48c8a0', b: '#1c7868', f: '#ffb347' },
  ),
];
