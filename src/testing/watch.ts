import type { ArcadeGame } from '../engine/arcade.ts';
import type { Renderer, View } from '../engine/drawing.ts';
import type { Text } from '../engine/text.ts';

const VIEW: View = {
  language: 'en',
  blend: 0.5,
  portrait: false,
  reducedMotion: false,
  targetName: '',
  keyName: () => 'Z',
};

function isBadNumber(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(isBadNumber);
  return typeof value === 'number' && !Number.isFinite(value);
}

function method(name: keyof Renderer): (...values: unknown[]) => void {
  return (...values) => {
    if (!isBadNumber(values)) return;
    const shown = values.map((value) => (typeof value === 'object' ? '…' : String(value)));
    throw new RangeError(`r.${name}(${shown.join(', ')}) has a number that is not finite.`);
  };
}

const BLIND: Renderer = {
  clear: method('clear'),
  rect: method('rect'),
  line: method('line'),
  circle: method('circle'),
  polygon: method('polygon'),
  text: method('text'),
  sprite: method('sprite'),
  image: method('image'),
  camera: method('camera'),
  alpha: method('alpha'),
  effects: method('effects'),
};

/** Renders a frame with no canvas. Returns the words drawn, and throws on a number that is not finite. */
export function watch(game: ArcadeGame, changes: Partial<View> = {}): Text[] {
  const words: Text[] = [];
  const r: Renderer = {
    ...BLIND,
    text(text: Text | number, x?: number, y?: number): void {
      BLIND.text(text, x, y);
      if (typeof text !== 'number') words.push(text);
    },
  };
  const view = { ...VIEW, ...changes };
  game.render(r, view);
  game.renderMini?.(r, view);
  return words;
}
