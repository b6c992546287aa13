// The Cinder Corsairs hit first and hardest.
import type { Design } from '../abilities.ts';
import {
  ANY_UNIT,
  action,
  attacking,
  base,
  damage,
  defeated,
  ENEMY,
  event,
  leader,
  played,
  unit,
  upgrade,
} from './shorthand.ts';

export const CINDER: readonly Design[] = [
  leader(
    ['Ember Captain', 'Capitana Ascua', '残り火の船長'],
    'ground',
    [5, 4, 6],
    { fury: 1 },
    action(1, damage(1, 'enemyBase')),
  ),
  base(['Smelter Rock', 'Peñón del Horno', '溶鉱の岩島'], 25),
  unit(['Spark Imp', 'Diablillo Chispa', '火花の小鬼'], 'ground', [1, 1, 2], { fury: 2 }),
  unit(['Soot Kite', 'Cometa de Hollín', 'すすの凧'], 'sky', [1, 2, 1], defeated(damage(1, 'enemyBase'))),
  unit(['Powder Runner', 'Mozo de Pólvora', '火薬運び'], 'ground', [2, 3, 2], defeated(damage(1, ENEMY))),
  unit(['Ash Skiff', 'Esquife de Ceniza', '灰の小舟'], 'sky', [2, 2, 2], attacking(damage(1, 'enemyBase'))),
  unit(['Boarding Gang', 'Banda de Abordaje', '斬り込み隊'], 'ground', [3, 3, 3], { pounce: 1 }),
  unit(['Furnace Hound', 'Sabueso de Fragua', 'かまどの猟犬'], 'ground', [3, 2, 5], { spite: 1 }),
  unit(
    ['Flare Gunner', 'Artillera de Bengalas', '照明弾の砲手'],
    'ground',
    [4, 4, 4],
    played(damage(2, { ...ENEMY, lane: 'sky' })),
  ),
  unit(['Smoke Raider', 'Asaltante de Humo', '煙の襲撃艇'], 'sky', [4, 4, 3], { sly: 1, fury: 1 }),
  unit(
    ['Slag Titan', 'Titán de Escoria', '鉱滓の巨人'],
    'ground',
    [6, 6, 6],
    { overrun: 1 },
    attacking(damage(1, { ...ENEMY, each: true, lane: 'ground' })),
  ),
  unit(
    ['Firestorm Galleon', 'Galeón Incendiario', '火嵐のガレオン'],
    'sky',
    [7, 6, 6],
    played({ do: 'spread', amount: 4 }),
  ),
  event(['Heated Shot', 'Bala Roja', '焼け玉'], 2, damage(3, ANY_UNIT)),
  event(['All Hands', 'Zafarrancho', '総員突撃'], 1, {
    do: 'attack',
    bonus: { power: 2, keywords: { overrun: 1 } },
  }),
  event(['Stoke the Boiler', 'Avivar la Caldera', 'ボイラー全開'], 1, { do: 'blast', target: ENEMY }),
  upgrade(['Glowing Cutlass', 'Alfanje Candente', '赤熱のカトラス'], [2, 3, 1]),
];
