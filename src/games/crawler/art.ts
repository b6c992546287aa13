import type { Sprite } from 'coinop';
import { mirrored } from 'coinop/kit';
import type { Species } from './visitors.ts';

export const COLORS = {
  water: ['#0e5c78', '#0a3953', '#06202f'],
  sunbeam: '#b8fff0',
  rock: '#072236',
  kelp: '#0b4a4c',
  sand: '#4a4a40',
  ripple: '#5a5847',
  dunes: ['#414540', '#373e3d'],
  hud: '#051a29',
  accent: '#6fe0d8',
  shrimp: '#ff9a5c',
  bubble: '#d6faff',
  pearl: '#fff2fa',
  worm: '#c6f24e',
  coral: '#ff7d9c',
  crab: '#ff5d4a',
  urchin: '#b48cff',
  jellyfish: '#8df3ff',
};
const INK = '#0a1622';

export const SHRIMP = [
  [
    'cc...a...a.',
    'cwc...a.a..',
    'ccc..ekake.',
    'ccc..aaaaa.',
    '.cbbbawaab.',
    '....bawaa.b',
    '.....bbbb..',
    '....b.aaa.b',
    '......bbb..',
    '......aa...',
    '.....aaaa..',
    '....aa..aa.',
  ],
  [
    'c.c..a...a.',
    'c.c...a.a..',
    'cwc..ekake.',
    'ccc..aaaaa.',
    '.cbbbawaab.',
    '.....awaab.',
    '....bbbbb.b',
    '......aaa..',
    '.....bbbb..',
    '.......aa..',
    '......aaaa.',
    '.....aa..aa',
  ],
].map(
  (rows): Sprite => ({
    // The padding puts its body, rather than its big claw, in the middle.
    rows: rows.map((row) => `${row}....`),
    colors: { a: COLORS.shrimp, b: '#d9603c', c: '#ffd45e', w: '#ffffff', e: '#ffffff', k: INK },
  }),
);
export const LIFE = mirrored(['a.a.', 'aa.w', '.aaa', '..aa', '...a', '..aa'], {
  a: COLORS.shrimp,
  w: '#ffffff',
});

/** Facing right, in two poses each. */
const HEAD = [
  [
    '.l..l.....',
    '..bbbbb.ww',
    '.baaaekb.w',
    'bahaaeeab.',
    'baaaaaaab.',
    'baaaaaaab.',
    'baaaaeeab.',
    '.baaaekb.w',
    '..bbbbb.ww',
    '.l..l.....',
  ],
  [
    '..l..l....',
    '..bbbbb...',
    '.baaaekbw.',
    'bahaaeeabw',
    'baaaaaaabw',
    'baaaaaaabw',
    'baaaaeeabw',
    '.baaaekbw.',
    '..bbbbb...',
    '..l..l....',
  ],
];
const BODY = [
  [
    '..l...l...',
    '...l...l..',
    '.bbbbbbbb.',
    'bahhabaaab',
    'baaaabaaab',
    'baaaabaaab',
    'baaaabaaab',
    '.bbbbbbbb.',
    '...l...l..',
    '..l...l...',
  ],
  [
    '....l...l.',
    '...l...l..',
    '.bbbbbbbb.',
    'bahhabaaab',
    'baaaabaaab',
    'baaaabaaab',
    'baaaabaaab',
    '.bbbbbbbb.',
    '...l...l..',
    '....l...l.',
  ],
];

function worm(a: string, b: string, head: string): { head: Sprite[]; body: Sprite[] } {
  const colors = { a, b, h: '#ffffff', l: '#fff2c4', w: '#ffffff', e: '#ffffff', k: INK };
  return {
    head: HEAD.map((rows) => ({ rows, colors: { ...colors, a: head } })),
    body: BODY.map((rows) => ({ rows, colors })),
  };
}

/** Waves take these in turn. */
export const WORMS = [
  worm(COLORS.worm, '#4c8a2a', '#ffb02e'),
  worm('#ffe14d', '#a8701c', '#ff5d4a'),
  worm('#6ff7d2', '#1f8f86', '#ff8de0'),
];

/** From nearly broken to whole. */
const CORAL_SHAPES = [
  ['.....', '.....', '.....', '.....', '.....', '..h..', '..a.h', '...aa', '..bbb'],
  ['.....', '.....', '.....', 'h...h', 'a.h.a', 'aaa.a', '.baaa', '...ab', '..bbb'],
  ['..h.h', 'h.a.a', 'a.aaa', 'aa.ba', '.aa.a', 'h.aaa', 'aabaa', '...ab', '..bbb'],
];
const THORN_SHAPES = [
  ['.....', '.....', '.....', '.....', '.....', '....h', '..h.a', '..aaa', '.bbbb'],
  ['.....', '.....', '....h', '....a', '.h..a', '..aaa', 'h.abb', '.aabk', '.bbbb'],
  ['....h', 'h...a', '.a.aa', '.aaab', '..abk', 'haabk', '..abb', '.aaaa', 'hbbbb'],
];
const CLAM_SHAPES = [
  ['..aaa', '.abab', 'ababa', '.kkkw', 'kkkww', 'kkkww', 'aaaaa', '.abab', '..aaa'],
  ['.....', '..aaa', '.abab', 'ababa', 'kkkww', 'kkkww', 'aaaaa', '.abab', '..aaa'],
  ['.....', '.....', '..aaa', '.abab', 'ababa', 'kkkww', 'aaaaa', '.abab', '..aaa'],
];

export const CORALS = [
  { a: COLORS.coral, b: '#b8446e', h: '#ffd0dc' },
  { a: '#f59ad8', b: '#9c4a9c', h: '#ffe0f6' },
  { a: '#ff8f7a', b: '#b84c50', h: '#ffdcc8' },
].map((colors) => CORAL_SHAPES.map((half) => mirrored(half, colors)));
export const THORNS = THORN_SHAPES.map((half) =>
  mirrored(half, { a: COLORS.jellyfish, b: '#3a7bd5', h: '#ffffff', k: INK }),
);
export const CLAMS = CLAM_SHAPES.map((half) =>
  mirrored(half, { a: '#d8d2ff', b: '#8a7fd0', k: '#33204a', w: '#ffffff' }),
);
export const PEARL: Sprite = {
  rows: ['..aaa..', '.awwaa.', 'awwaaab', 'awaaaab', 'aaaaabb', '.aabbb.', '..bbb..'],
  colors: { a: '#ffe0f2', b: '#d09ad0', w: '#ffffff' },
};

const VISITOR_POSES: Record<Species, readonly string[][]> = {
  crab: [
    [
      '....aa.....',
      '...a.aa.e..',
      '.bb..a..k..',
      'b..b..aaaaa',
      'b.bbbaahhaa',
      '.b...aaaaaa',
      '.b.bbbaaaab',
      'b.b...bbbbb',
      'b.b..b.....',
      '..b..b.....',
    ],
    [
      '.....aa....',
      '....aaa.e..',
      '.....a..k..',
      '.bbb..aaaaa',
      'b...baahhaa',
      'b.bbbaaaaaa',
      '.b..bbaaaab',
      '.b.b..bbbbb',
      'b..b..b....',
      '...b...b...',
    ],
  ],
  urchin: [
    [
      '.....h',
      '.h...a',
      '..a.bb',
      '...baa',
      '..baea',
      'habaka',
      '..baaa',
      '...baa',
      '..a.bb',
      '.h...a',
      '.....h',
    ],
    [
      '...h..',
      '...a..',
      '....bb',
      'ha.baa',
      '..baea',
      '..baka',
      '..baaa',
      'ha.baa',
      '....bb',
      '...a..',
      '...h..',
    ],
  ],
  jellyfish: [
    [
      '...aaaa',
      '.aahhaa',
      'aahaaaa',
      'aaaakaa',
      'aaaaaaa',
      'bbbbbbb',
      '.h..a.h',
      '.h.a..h',
      'h..a..h',
      'h...a..',
      '.h..a..',
    ],
    [
      '....aaa',
      '..aahha',
      '.aahaaa',
      '.aaakaa',
      '.aaaaaa',
      '.bbbbbb',
      '..h.a.h',
      '..h.a.h',
      '.h.a..h',
      '.h.a..h',
      '..h.a..',
    ],
  ],
};

function poses(species: Species, b: string): Sprite[] {
  const colors = { a: COLORS[species], b, h: '#fff0f0', e: '#ffffff', k: INK };
  return VISITOR_POSES[species].map((half) => mirrored(half, colors));
}

export const VISITORS: Record<Species, Sprite[]> = {
  crab: poses('crab', '#ffa98a'),
  urchin: poses('urchin', '#6a44c0'),
  jellyfish: poses('jellyfish', '#4a9be0'),
};

export const FISH: Sprite = {
  rows: ['....aaa..', 'a.aaaaaa.', 'aaaaaaaaa', 'a.aaaaaa.', '....aa...'],
  colors: { a: '#14657e' },
};

/** Dull, so that nobody takes them for creatures. */
export const SHELLS = [
  ['...a', '...a', 'aaaa', '.aaa', '..ab', '.ab.'],
  ['..aa', '.aba', 'abab', '.aba', '...a'],
].map((half) => mirrored(half, { a: '#6b6450', b: '#55503f' }));

export const MORAY = mirrored(
  [
    '.gg...',
    'gggw..',
    'gyg...',
    'gggw..',
    'ggrrrr',
    'gggrrr',
    '.ggggg',
    '.gdggg',
    '..gggd',
    '..gdgg',
    '..gggg',
  ],
  { g: '#7fb23c', d: '#3f6b24', y: '#ffe14d', w: '#ffffff', r: '#8c1c33' },
);
