// The Lantern Wardens outlast whatever comes.
import type { Design } from '../abilities.ts';
import { action, base, draw, event, FRIEND, heal, leader, played, unit, upgrade } from './shorthand.ts';

export const LANTERN: readonly Design[] = [
  leader(
    ['Lamp Keeper', 'Farero Mayor', '灯台守'],
    'ground',
    [6, 4, 7],
    { guard: 1 },
    action(2, { do: 'shield', target: FRIEND }),
  ),
  base(['Last Lighthouse', 'Último Faro', '最果ての灯台'], 30),
  unit(['Wick Tender', 'Cuidamechas', '芯の番人'], 'ground', [1, 1, 3], { mend: 1 }),
  unit(['Harbor Watch', 'Vigía del Puerto', '港の見張り'], 'ground', [2, 2, 3], { guard: 1 }),
  unit(['Signal Moth', 'Polilla de Señales', '信号の蛾'], 'sky', [2, 2, 2], { warded: 1 }),
  unit(
    ['Lens Grinder', 'Pulidora de Lentes', 'レンズ磨き'],
    'ground',
    [3, 3, 3],
    played({ do: 'shield', target: { ...FRIEND, other: true } }),
  ),
  unit(['Fog Cutter', 'Cortanieblas', '霧払いの艇'], 'sky', [3, 3, 4], { guard: 1 }),
  unit(['Night Nurse', 'Enfermero Nocturno', '夜の看護師'], 'ground', [3, 3, 4], action(0, heal(3, FRIEND))),
  unit(['Dawn Lancer', 'Lancera del Alba', '暁の槍兵'], 'ground', [4, 3, 4], { warded: 1, mend: 1 }),
  unit(['Seawall Golem', 'Gólem del Dique', '防壁のゴーレム'], 'ground', [5, 4, 5], { guard: 1, armor: 1 }),
  unit(['Beacon Barge', 'Barcaza Baliza', 'かがり火のはしけ'], 'sky', [5, 4, 6], {
    on: 'baseWouldBeDamaged',
    less: 1,
  }),
  unit(
    ['Aurora Whale', 'Ballena Aurora', 'オーロラクジラ'],
    'sky',
    [7, 6, 7],
    { mend: 2 },
    played(heal(3, 'ownBase')),
  ),
  event(['Blinding Beam', 'Haz Cegador', 'まばゆい光線'], 4, {
    do: 'defeat',
    target: { nonLeader: true, maxCost: 5 },
  }),
  event(['Safe Mooring', 'Amarre Seguro', '安らぎの停泊'], 2, heal(4, 'ownBase'), draw(1)),
  upgrade(['Spare Flame', 'Llama de Reserva', '予備の灯'], [2, 1, 1], { on: 'wouldBeDefeated' }),
  upgrade(['Mirror Plate', 'Coraza de Espejos', '鏡の鎧'], [2, 1, 3], { guard: 1 }),
];
