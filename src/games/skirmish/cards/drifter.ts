// Drifters sail with any crew.
import type { Design } from '../abilities.ts';
import { attacking, damage, draw, ENEMY, event, FRIEND, heal, played, unit, upgrade } from './shorthand.ts';

export const DRIFTER: readonly Design[] = [
  unit(['Stray Goat', 'Cabra Perdida', '迷いヤギ'], 'ground', [1, 1, 3], { spite: 1 }),
  unit(['Mail Balloon', 'Globo Correo', '郵便気球'], 'sky', [2, 1, 2], played(draw(1))),
  unit(['Hired Blade', 'Espada a Sueldo', '雇われ剣士'], 'ground', [3, 3, 4], { fury: 1 }),
  unit(['Cloud Ferry', 'Transbordador de Nubes', '雲の渡し船'], 'sky', [4, 3, 5], { guard: 1 }),
  unit(['Thunder Eel', 'Anguila del Trueno', '雷ウナギ'], 'sky', [5, 4, 5], { pounce: 1 }),
  event(['Patch Kit', 'Kit de Remiendos', '修理道具'], 2, heal(2, { ...FRIEND, each: true }), {
    do: 'shield',
    target: FRIEND,
  }),
  event(['Rockfall', 'Desprendimiento', '落石'], 4, damage(3, { each: true, lane: 'ground' })),
  upgrade(['Grappling Hook', 'Garfio', 'かぎ縄'], [2, 1, 1], attacking(damage(1, ENEMY))),
];
