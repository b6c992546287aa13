import type { Sprite } from 'coinop';
import { mirrored } from 'coinop/kit';

export const COLORS = {
  ink: '#22283f',
  cloud: '#ffffff',
  peaks: '#8fb2dc',
  snow: '#e4f1ff',
  hills: '#79b88c',
  pines: '#4f9478',
  street: '#8c8496',
  cobble: '#6b647a',
  wood: '#b5713a',
  woodShade: '#6e3f24',
  water: '#3fc4ff',
  steam: '#ffffff',
  spark: '#ffe14d',
  ember: '#ff5a1f',
  gem: '#5cffc4',
  coal: '#2b2838',
  accent: '#9fd4ff',
};

/** From the top of the sky down to the horizon. */
export const SKY = ['#3567b8', '#3f78c8', '#4c8ad4', '#5f9ede', '#78b3e6', '#96c8ec', '#b8dcf0'];

const DRAGON_COLORS = {
  g: '#5fd65a',
  d: '#237a4a',
  y: '#ffe9a0',
  w: '#ffffff',
  k: '#1a1a2e',
  r: '#ff5a6e',
  m: '#b8f07a',
};
const WINGS = {
  up: [
    'dd.........',
    'dmddd......',
    '.dmmmdd....',
    '.dmdmmmd...',
    '..dmdmmmd..',
    '.dmmmddmd..',
    '...dmmmddd.',
    '..ddd.dmmd.',
    '.......ddd.',
  ],
  down: [
    '...........',
    '...........',
    '...........',
    '...........',
    '.....dddd..',
    '..dddmmmdd.',
    '.dmmmddmmd.',
    'dmmddmmdmd.',
    'dmd.dmd.dd.',
    'd...dd.....',
  ],
};
const BROW = ['.y......', '.yy.....', '..yydddd', '..dggggg', '.dgggggg'];
const FACES = {
  calm: ['.dgwwwgg', '.dgwkkgg', '.dgwkkgg', '..dggggr', '..dggkrr', '..dggggr', '...dwddd', '...ddggg'],
  sneeze: ['.dgkgggg', '.dggkkgg', '.dgkgggr', '..dggkrr', '..dggggr', '..dgwkkk', '..dgkkrr', '...ddkrr'],
  asleep: ['.dgggggg', '.dgkggkg', '.dggkkgg', '..dggggr', '..dggkrr', '..dggggr', '...dgggk', '...ddggg'],
};
const BELLY = ['..dggdyy', '.dggdyyy', '.dddgyyy', '...dggyy', '..dggddd', '..ydy...'];

export const DRAGON = {
  calm: mirrored([...BROW, ...FACES.calm, ...BELLY], DRAGON_COLORS),
  sneeze: mirrored([...BROW, ...FACES.sneeze, ...BELLY], DRAGON_COLORS),
  asleep: mirrored([...BROW, ...FACES.asleep, ...BELLY], DRAGON_COLORS),
};
/** The left wing, in its two beats. */
export const WING: Sprite[] = [WINGS.up, WINGS.down].map((rows) => ({ rows, colors: DRAGON_COLORS }));
export const TAIL: Sprite = {
  rows: ['rr......', 'rrr.....', '.dg.....', '.dggd...', '..dggggg', '...ddddd'],
  colors: DRAGON_COLORS,
};

export const EMBER: Sprite = {
  rows: [
    '....d....',
    '...drd...',
    '.d.drd...',
    'drddrrd..',
    'drrrorrd.',
    'drrooord.',
    'drooyoord',
    'droyyyord',
    'droywyord',
    '.droyord.',
    '..ddddd..',
  ],
  colors: { d: '#8f1d1d', r: COLORS.ember, o: '#ffa02e', y: COLORS.spark, w: '#ffffff' },
};

export const GEM = mirrored(['..ddd', '.dwwg', 'dwggw', 'dgggg', '.dssg', '..dsg', '...ds', '....d'], {
  d: '#0b5048',
  g: COLORS.gem,
  s: '#1fbf96',
  w: '#ffffff',
});

export const COAL: Sprite = {
  rows: [
    '...kkkk....',
    '.kkllkkkk..',
    '.kllkkkkkk.',
    'kklkkkklkkk',
    'kkkkkkllkkk',
    'kkkkkkkkkkk',
    '.kkklkkkkkk',
    '.kkkkkkkkk.',
    '...kkkkk...',
  ],
  colors: { k: COLORS.coal, l: '#77738c' },
};

const BUCKET_COLORS = {
  k: '#3a2418',
  b: COLORS.water,
  f: '#d8f6ff',
  w: COLORS.wood,
  l: '#dc9c5a',
  d: COLORS.woodShade,
  y: COLORS.spark,
};
/** The gold band marks dead centre. */
export const BUCKET_SPRITE = mirrored(
  [
    '.kbbfbbbbfbbbb',
    'kbbbbbbfbbbbbf',
    'kkkkkkkkkyyyyy',
    'klwdlwwdlwwdyy',
    '.kwdlwwdlwwdly',
    '.kkkkkkkkkkkkk',
    '..kdlwwdlwwdlw',
    '..kdlwwdlwwdlw',
    '...kkkkkkkkkkk',
  ],
  BUCKET_COLORS,
);
export const LIFE = mirrored(['bbbbb', 'wldlw', 'wldlw', '.dddd', '.wdlw', '.wdlw'], BUCKET_COLORS);

const MOUSE_COLORS = {
  r: '#e8362e',
  y: COLORS.spark,
  g: '#d8d2dc',
  p: '#ff9fb4',
  k: '#1a1a2e',
  n: '#2b4a9c',
};
const MOUSE_BODY = [
  '.gg...rrr',
  'gppg.rrry',
  'gppgrrrry',
  '.grrrrrrr',
  '...gggggg',
  '...ggkggg',
  '.g..ggggp',
  '.nn..gggg',
  '..nnnnnny',
  '....nnnnn',
  '....yyyyy',
];
/** The firefighter who carries the pole, in her two steps. */
export const MOUSE = [
  ['.....nn..', '....kkk..'],
  ['...nnn...', '..kkk....'],
].map((legs) => mirrored([...MOUSE_BODY, ...legs], MOUSE_COLORS));

export const COTTAGE = mirrored(
  [
    '........t',
    '......ttt',
    '.....ttst',
    '....tsttt',
    '...ttttts',
    '..ttsttst',
    '.tttttttt',
    'sssssssss',
    '.bwwwbwww',
    '.bwggbwbb',
    '.bwggbwbb',
    '.bwwwbwbb',
    '.bwwwbwbb',
  ],
  { t: '#d6c08a', s: '#b8a274', b: '#a08f88', w: '#e6e0d6', g: '#9ab8d0' },
);
