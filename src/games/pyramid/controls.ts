import { type ControlsSpec, DOWN, LEFT, RIGHT, UP } from 'coinop';

/** Bits of their own rather than the directions', so that each thumb gets the two hops on its side. */
export const HOPS = [
  {
    way: LEFT,
    bit: 64,
    icon: '↖',
    touch: 'left',
    keys: ['ArrowLeft', 'KeyQ', 'Numpad7'],
    pad: [14],
    label: { en: 'Up left', es: 'Arriba izquierda', ja: '左上' },
  },
  {
    way: DOWN,
    bit: 128,
    icon: '↙',
    touch: 'left',
    keys: ['ArrowDown', 'KeyA', 'Numpad1'],
    pad: [13],
    label: { en: 'Down left', es: 'Abajo izquierda', ja: '左下' },
  },
  {
    way: UP,
    bit: 256,
    icon: '↗',
    touch: 'right',
    keys: ['ArrowUp', 'KeyW', 'Numpad9'],
    pad: [12],
    label: { en: 'Up right', es: 'Arriba derecha', ja: '右上' },
  },
  {
    way: RIGHT,
    bit: 512,
    icon: '↘',
    touch: 'right',
    keys: ['ArrowRight', 'KeyS', 'Numpad3'],
    pad: [15],
    label: { en: 'Down right', es: 'Abajo derecha', ja: '右下' },
  },
] as const;

export const CONTROLS: ControlsSpec = { buttons: HOPS.map(({ way: _, ...button }) => button) };

/** The way on the grid of the first hop in a mask, or 0. */
export function wayOf(mask: number): number {
  return HOPS.find(({ bit }) => mask & bit)?.way ?? 0;
}

/** The button that hops a way on the grid, or 0. */
export function buttonOf(way: number): number {
  return HOPS.find((hop) => hop.way === way)?.bit ?? 0;
}
