import type { CardFace } from '../../../../../kinds/table/contract.ts';

export const CORNERS = ['topLeft', 'topRight', 'bottomLeft', 'bottomRight'] as const;

const DEFAULT_COLOR = '#8f86d9';

export function tintOf({ color = DEFAULT_COLOR }: CardFace): string {
  return color;
}

/** Whether it is drawn as a playing card, whose sign is its picture. */
export function isPlain({ art, symbol }: CardFace): boolean {
  return art === undefined && symbol !== undefined;
}

/** Whether it has rules, which a player cannot be expected to know at sight. */
export function needsReading(face: CardFace): boolean {
  return face.text !== undefined && !isPlain(face);
}
