import type { Sprite } from 'coinop';
import type { Ground } from './cave.ts';
import { type Loot, ORES, type Ore, type Place, type Supply } from './goods.ts';

export const COLORS = {
  dark: '#08060e',
  panel: '#1c1526',
  card: '#30243f',
  muted: '#a596b8',
  white: '#fff6e6',
  flame: '#ffc247',
  wood: '#9a6236',
  darkWood: '#5e3a22',
  boulder: '#b3a99c',
  gas: '#8dff6a',
  bat: '#c78bff',
  copper: '#ff9a52',
  silver: '#dbe6f5',
  gold: '#ffd83d',
  ruby: '#ff4570',
  diamond: '#7df3ff',
  bomb: '#7f86b0',
  oil: '#ffb02e',
  tonic: '#ff5d7d',
};

/** From the surface down to the vault. `back` is the wall behind a tunnel. */
export const STRATUM_COLORS = [
  { light: '#b0714a', base: '#8a5236', shade: '#6b3d2a', back: '#2e1b17' },
  { light: '#6f9158', base: '#4d6b43', shade: '#385036', back: '#17221a' },
  { light: '#5f84b5', base: '#425f8f', shade: '#31466e', back: '#141c30' },
  { light: '#8f62ab', base: '#684585', shade: '#4d3266', back: '#1f142d' },
  { light: '#a8483f', base: '#772f31', shade: '#572127', back: '#260e13' },
  { light: '#c9a04a', base: '#8f6d2e', shade: '#6b4f22', back: '#33200f' },
];

/** A sprite drawn as one block of text, so that it can be seen in the source. */
function drawn(picture: string, colors: Sprite['colors']): Sprite {
  return { rows: picture.trim().split(/\s+/), colors };
}

const SOIL = `
  bbbbbbbbbbbbbbbb bbllbbbbbbbbbsbb bbssbbbbbbbbbbbb bbbbbbbblbbbbbbb
  bbbbbbbbbbbbbbbb bbbbbsbbbbblllbb bbbbbbbbbbbsssbb blbbbbbbbbbbbbbb
  bbbbbbbbbbbbbbbb bbbbbbllbbbbbbbb bbbbbbssbbbbbbsb bbsbbbbbbbbbbbbb
  bbbbbbbbbbblbbbb bbbblbbbbbbbbbbb bbbbbbbbbssbbbbb bbbbbbbbbbbbbbbb`;
const STONE = `
  slllllllsslllllb lllbbbbbslllbbbs llbbbbbbslbbbbbs lbbbbbbsslbbbbbs
  lbbbbbsskbbbbbss bssssskkksssssss kkkkkkklllkkkkkk lllbsllllllllskl
  lbbbsllbbbbbbsll bbbbslbbbbbbbslb bbbsslbbbbbbbslb sssskbbbbbbssksb
  kkkkkksssssskkkk klllllkkkkkllllk lbbbbbbskllbbbbs ksssssskkssssssk`;
const GRANITE = `
  llllllllllllllls lbbbbbbbbbbbbbbs lblbbbbbbbbbblbs lbbbbbbbbsbbbbbs
  lbbbbbbbsbbbbbbs lbbbbbbsbbbbbbbs lbbbbbsbbbbsbbbs lbbbbsbbbbsbbbbs
  lbbbsbbbbsbbbbbs lbbbbbbbsbbbbbbs lbbbbbbsbbbbbbbs lbbbbbsbbbbbbbbs
  lbbbbbbbbbbbbbbs lblbbbbbbbbbblbs lbbbbbbbbbbbbbbs ssssssssssssssss`;
const LAVA = `
  bbbbbbbbbbbbbbbb bbllllbbbbbbssbb blbbbblbbbbbbbbb bbbbbbbbbbbbbbbb
  bbbbbbbbbblllbbb bssbbbbbblbwblbb bbbbbbbbbbbbbbbb bbbbbsssbbbbbbbb
  bbbbbbbbbbbbbbbb bblllbbbbbbbsssb blbwblbbbbbbbbbb bbbbbbbbbbbbbbbb
  bbbbbbbbllllbbbb bbbbbbblbbbblbbb bsssbbbbbbbbbbbb bbbbbbbbbbbbbbbb`;
const BUBBLES = `
  ..ggg....... .gw..g...g.. .g...g..gwg. .g...g...g.. ..ggg....... .......ggg..
  ......gw..g. ..g...g...g. .gwg..g...g. ..g....ggg..`;

const GRANITE_TILE = drawn(GRANITE, { l: '#4d4a5c', b: '#282633', s: '#14131c' });
const LAVA_TILE = drawn(LAVA, { b: '#f2571f', l: '#ffb02e', s: '#b8301c', w: '#fff2a8' });

/** What fills a cell, by stratum. Gas and boulders are drawn over soil. */
export const TILES = STRATUM_COLORS.map(({ light, base, shade, back }): Record<Ground, Sprite> => {
  const soil = drawn(SOIL, { l: light, b: base, s: shade });
  return {
    open: drawn(SOIL, { l: `${shade}55`, s: `${COLORS.dark}55` }),
    soil,
    gas: soil,
    boulder: soil,
    stone: drawn(STONE, { l: '#9a97a3', b: '#706d7d', s: shade, k: back }),
    granite: GRANITE_TILE,
    lava: LAVA_TILE,
  };
});

/** Mirroring some of the soil hides the repeat. */
const MIRRORED = [true, false, false, true, false];
export const SOIL_RUN = MIRRORED.length;

/** Several tiles of soil side by side, by stratum. Most of the screen is soil, and each sprite drawn has its cost. */
export const SOIL_RUNS = TILES.map(({ soil: { rows, colors } }): Sprite => {
  const widen = (row: string): string =>
    MIRRORED.map((flip) => (flip ? [...row].reverse().join('') : row)).join('');
  return { rows: rows.map(widen), colors };
});

export const GAS = drawn(BUBBLES, { g: COLORS.gas, w: COLORS.white });

export const BOULDER = drawn(
  `.....kkkkkk..... ...kkllllbbkk... ..kllwwllbbbbk.. .kllwllbbbbbbsk. .kllllbbbbsbbsk. kllllbbbbbbsbssk
   kllbbbbbbbbbbssk klbbbsbbbbbbbssk kbbbbbsbbbbbsssk kbbbbbbbbbbbsssk .kbbbbbbbbssssk. .ksbbbbbssssssk.
   ..kssssssssssk.. ...kksssssskk... .....kkkkkk.....`,
  { k: '#241d22', w: COLORS.white, l: '#d9d0c2', b: COLORS.boulder, s: '#7a7069' },
);

/** From a first chip to nearly broken. */
export const CRACKS = [
  '............ ............ ............ ....k....... .....k.k.... .....kk..... ....k..k.... ............',
  '............ ...k........ ...k.....k.. ....k...k... .....k.k.... .....kk..... ..kkk..k.... .......kk...',
  '..k.......k. ...k..k..k.. k..k..k..k.. .kk.kk..k..k .....k.kkkk. .....kk..... ..kkk..k.... kk..k..kkkk.',
].map((picture) => drawn(picture, { k: COLORS.dark }));

const NUGGETS = `
  ..kkk....... .kwaak...... kwaaask.kk.. kaaasskkwak. .kssskkwaask ..kkk.kaassk ...kkk.kssk. ..kwaak.kk..
  ..kaask..... ...kkk......`;
const GEM = `
  ...kkkkkk... ..kwwaaask.. .kwwaaaassk. kwaawaasaask kssssssssssk .kawaaaassk. ..kawaassk.. ...kaassk...
  ....kask.... .....kk.....`;
const ORE_SHADES: Record<Ore, string> = {
  copper: '#c75b24',
  silver: '#8c9bb8',
  gold: '#cc8f14',
  ruby: '#b01c48',
  diamond: '#2fa8d6',
};
const INK = { k: '#1a1018', w: COLORS.white, h: COLORS.wood, f: COLORS.flame };

const SUPPLY_ICONS: Record<Supply, Sprite> = {
  bomb: drawn(
    '.......wf. ......h.f. ....kkh... ..kkaakk.. .kawaaask. .kwaaaask. .kaaaassk. .kaaasssk. ..kssssk.. ...kkkk...',
    { ...INK, a: COLORS.bomb, s: '#4a4e75' },
  ),
  oil: drawn(
    '....kk.... ...kaak... ...kaak... ..kaaaak.. .kawaaask. .kwaaaask. .kaaaaask. .kaaaassk. ..kssssk.. ...kkkk...',
    { ...INK, a: COLORS.oil, s: '#c7731a' },
  ),
  tonic: drawn(
    '...khhk... ...kwwk... ..kkwwkk.. .kaaaaaak. kaaawwaask kaawwwwask kaaawwaask kaaaaaassk .kssssssk. ..kkkkkk..',
    { ...INK, a: COLORS.tonic, s: '#b8305a' },
  ),
};

function oreIcon(ore: Ore): [Ore, Sprite] {
  const picture = ore === 'ruby' || ore === 'diamond' ? GEM : NUGGETS;
  return [ore, drawn(picture, { ...INK, a: COLORS[ore], s: ORE_SHADES[ore] })];
}

export const LOOT = { ...SUPPLY_ICONS, ...Object.fromEntries(ORES.map(oreIcon)) } as Record<Loot, Sprite>;

export const HEARTSTONE_GEM = drawn(
  `..kkk...kkk.. .kwwak.kaask. kwwaaakaaassk kwaawaaasassk kaaaawasaassk .kaaaawaassk. ..kaaaaassk..
   ...kaaassk... ....kassk.... .....ksk..... ......k......`,
  { ...INK, a: COLORS.ruby, s: ORE_SHADES.ruby },
);

const GRADE_COLORS = ['#b08d6a', '#c3ccd9', '#6fc3ff', COLORS.gold];

function inGrades(picture: string): Sprite[] {
  return GRADE_COLORS.map((a) => drawn(picture, { ...INK, a }));
}

/** By grade. */
export const GEAR: Record<Place, Sprite[]> = {
  pick: inGrades(
    '..aaaaa... ....aaaah. ......aaa. .....hhaaa ....hh..aa ...hh...aa ..hh.....a .hh......a hh........ h.........',
  ),
  sack: inGrades(
    '..a.aa.a.. ...aaaa... ...hhhh... ..aaaaaa.. .aawaaaaa. aawaaaaaaa aaaaaahhaa aaaaaahhaa .aaaaaaaa. ..aaaaaa..',
  ),
  lamp: inGrades(
    '...aaaa... ..a....a.. ...aaaa... ..aaaaaa.. ..affffa.. ..afwwfa.. ..afwwfa.. ..affffa.. ..aaaaaa.. .aaaaaaaa.',
  ),
  boots: inGrades(
    '.wwwww.... .aaaaa.... .aaahh.... .aaaaa.... .aaahh.... .aaaaaaa.. .aaaaaaaaa .aaaaaaaaa .hhhhhhhhh .hh..hhhh.',
  ),
};

export const COIN = drawn('.aaaa. awaaas awasas aaasas aaaaas .ssss.', {
  ...INK,
  a: COLORS.gold,
  s: ORE_SHADES.gold,
});

const MINER_TOP = `
  ...yyyyy.... ..yyyyyyww.. ..yyyyyyww.. .ooooooooo.. ..hhsssks... ..hssssksn.. ..hhhssss... ...hhhhhh...
  ..tbbhhhb... .ttbbbbbbt.. .ssbbybbbs.. ...bbbbbb...`;
const MINER_COLORS = {
  ...INK,
  y: COLORS.gold,
  o: '#d98f14',
  h: '#c4562d',
  s: '#ffc99e',
  n: '#f29a7a',
  b: '#2f9bd6',
  t: '#e8e2d4',
  d: '#5e3a22',
};

/** Standing, then the two steps of a walk. */
export const MINER = [
  '...bb..bb... ...ddd.ddd..',
  '..bb....bb.. ..dd....ddd.',
  '....bbbb.... ....ddddd...',
].map((legs) => drawn(`${MINER_TOP} ${legs}`, MINER_COLORS));

/** The mole who keeps every camp's shop. */
export const KEEPER = drawn(
  `...mmmmmm... ..mmmmmmmm.. .mmwwmmwwmm. .mmwkmmkwmm. .mmmmppmmmm. .mmmlpplmmm. ..mmlwwlmm.. .mmmrrrrmmm.
   pmmrrrrrrmmp ppmrrrrrrmpp`,
  { ...INK, m: '#7d6f8f', l: '#a596b8', p: '#ff9fb0', r: '#3fae7c' },
);

const BAT_COLORS = { a: COLORS.bat, s: '#7a4bb8', e: COLORS.gold };

export const BAT_ASLEEP = drawn('..s.s.. ..sss.. .sasas. .sasas. .saaas. ..aaa.. ..a.a..', BAT_COLORS);
export const BAT_FLYING = [
  's...........s ss..a...a..ss sss.aaaaa.sss .sssaeaeasss. ..ssaaaaass.. .....aaa..... ......a......',
  '............. ....a...a.... ....aaaaa.... ..ssaeaeass.. .sssaaaaasss. sss..aaa..sss s.....a.....s',
].map((picture) => drawn(picture, BAT_COLORS));
