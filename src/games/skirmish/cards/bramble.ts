// The Bramble Kin grow: more resources, more units, bigger units.
import type { Design } from '../abilities.ts';
import {
  action,
  attacking,
  base,
  boost,
  damage,
  defeated,
  ENEMY,
  event,
  FRIEND,
  leader,
  played,
  summon,
  unit,
  upgrade,
} from './shorthand.ts';

export const SPROUT: Design = { ...unit(['Sprout', 'Brote', '若芽'], 'ground', [0, 1, 1]), token: true };

export const BRAMBLE: readonly Design[] = [
  leader(['Root Mother', 'Madre Raíz', '根の母'], 'ground', [6, 5, 7], { overrun: 1 }, action(2, summon(1))),
  base(['Hanging Orchard', 'Huerto Colgante', '空中果樹園'], 29),
  SPROUT,
  unit(['Seed Carrier', 'Portasemillas', '種運び'], 'sky', [1, 1, 2], defeated(summon(1))),
  unit(['Thorn Hare', 'Liebre Espinosa', 'いばらのウサギ'], 'ground', [2, 3, 2], { swift: 1 }),
  unit(
    ['Pollen Swarm', 'Enjambre de Polen', '花粉の群れ'],
    'sky',
    [2, 2, 2],
    attacking(boost({ power: 1, health: 1 }, { ...FRIEND, other: true })),
  ),
  unit(['Moss Gardener', 'Jardinero del Musgo', '苔の庭師'], 'ground', [3, 2, 3], played({ do: 'gather' })),
  unit(['Burr Boar', 'Jabalí de Abrojos', 'いがのイノシシ'], 'ground', [3, 4, 3], { overrun: 1 }),
  unit(['Hedge Shepherd', 'Pastora de Setos', '生け垣の羊飼い'], 'ground', [4, 3, 4], {
    on: 'constant',
    target: { ...FRIEND, each: true, other: true, lane: 'ground' },
    bonus: { power: 1 },
  }),
  unit(['Nesting Stork', 'Cigüeña del Nido', '巣作りのコウノトリ'], 'sky', [4, 3, 4], played(summon(1))),
  unit(['Canopy Roc', 'Roc de las Copas', '樹冠のロック鳥'], 'sky', [5, 5, 5], { overrun: 1 }),
  unit(
    ['Old Oakback', 'Viejo Lomorroble', '樫背の古老'],
    'ground',
    [6, 5, 7],
    { guard: 1 },
    defeated(summon(2)),
  ),
  unit(['Walking Island', 'Isla Andante', '歩く島'], 'ground', [8, 8, 9], { pounce: 1, overrun: 1 }),
  event(['Forage', 'Forrajear', '採集'], 1, { do: 'search', amount: 5 }),
  event(['Sudden Spring', 'Primavera Súbita', '突然の春'], 3, summon(3)),
  event(['Stampede', 'Estampida', '大暴走'], 3, boost({ power: 2 }, { ...FRIEND, each: true })),
  event(
    ['Strangling Vine', 'Liana Estranguladora', '絞め殺しのつる'],
    3,
    damage(5, { ...ENEMY, exhausted: true }),
  ),
  upgrade(['Bark Mantle', 'Manto de Corteza', '樹皮のマント'], [3, 3, 3]),
];
