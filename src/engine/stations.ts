export const MOST_AT_SCREEN = 4;

export const KEYBOARD_PARTS = ['wasd', 'ijkl', 'arrows', 'numpad'] as const;

/** What one of the people at a screen plays with: a part of the keyboard, a pad by its index, or the mouse and the touch screen. */
export type Station = (typeof KEYBOARD_PARTS)[number] | `pad${number}` | 'pointer';

export function isStation(name: unknown): name is Station {
  return [...KEYBOARD_PARTS, 'pointer'].includes(name as string) || /^pad\d{1,2}$/.test(String(name));
}
