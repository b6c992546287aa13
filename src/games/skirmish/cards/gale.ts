// The Gale Tinkers win on cards and timing.
import type { Design } from '../abilities.ts';
import {
  action,
  attacking,
  base,
  boost,
  damage,
  defeated,
  draw,
  ENEMY,
  event,
  FRIEND,
  leader,
  played,
  unit,
  upgrade,
} from './shorthand.ts';

export const GALE: readonly Design[] = [
  leader(
    ['Clockwork Pilot', 'Piloto de Cuerda', 'ぜんまいの操縦士'],
    'sky',
    [5, 4, 6],
    { swift: 1 },
    action(1, boost({ power: -2 }, ENEMY)),
  ),
  base(['Windmill Works', 'Taller del Molino', '風車工房'], 30),
  unit(['Wind-up Wren', 'Gorrión Mecánico', 'ねじ巻きの小鳥'], 'sky', [1, 2, 1], defeated(draw(1))),
  unit(['Cog Thief', 'Ladrón de Engranajes', '歯車泥棒'], 'ground', [2, 3, 2], { sly: 1 }),
  unit(['Weather Reader', 'Lectora del Tiempo', '天気読み'], 'ground', [2, 2, 3], {
    on: 'constant',
    target: 'self',
    bonus: { power: 2 },
    withInitiative: true,
  }),
  unit(['Glider Duelist', 'Duelista Planeador', '滑空の決闘者'], 'sky', [3, 3, 3], { swift: 1 }),
  unit(['Prying Magpie', 'Urraca Fisgona', 'のぞき屋カササギ'], 'sky', [3, 3, 3], played({ do: 'discard' })),
  unit(
    ['Tin Sniper', 'Tirador de Hojalata', 'ブリキの狙撃手'],
    'ground',
    [3, 3, 4],
    action(1, damage(2, ENEMY)),
  ),
  unit(
    ['Magnet Crane', 'Grúa Imantada', '磁石クレーン'],
    'ground',
    [4, 4, 5],
    played({ do: 'exhaust', target: ENEMY }),
  ),
  unit(['Gust Rider', 'Jinete de Ráfagas', '突風の乗り手'], 'sky', [5, 4, 5], {
    on: 'played',
    optional: true,
    effects: [{ do: 'return', target: { nonLeader: true, maxCost: 3 } }],
  }),
  unit(
    ['Storm Engine', 'Motor de Tormentas', '嵐の機関'],
    'sky',
    [6, 5, 5],
    { warded: 1 },
    attacking(draw(1)),
  ),
  unit(['Brass Colossus', 'Coloso de Latón', '真鍮の巨像'], 'ground', [7, 7, 7], { armor: 1 }),
  event(['Blueprints', 'Planos', '設計図'], 2, draw(2)),
  event(['Rust Cloud', 'Nube de Óxido', 'さびの雲'], 2, boost({ power: -3, health: -3 }, ENEMY)),
  event(['Crosswind', 'Viento Cruzado', '横風'], 3, { do: 'return', target: { nonLeader: true } }),
  event(['Rewind', 'Dar Cuerda', '巻き直し'], 3, { do: 'ready', target: { ...FRIEND, exhausted: true } }),
  upgrade(['Spring Boots', 'Botas de Muelle', 'ばねのブーツ'], [1, 1, 1], { swift: 1 }),
];
