import { A, type ButtonSpec } from 'coinop';

export const PLANT_BUTTON: ButtonSpec = { bit: A, label: { en: 'Plant', es: 'Plantar', ja: '置く' } };
