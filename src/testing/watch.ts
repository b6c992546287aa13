import colorString from 'color-string';
import { PLAIN_VIEW, type Renderer, type View } from '../engine/drawing.ts';
import type { Text } from '../engine/text.ts';
import type { ArcadeGame } from '../kinds/arcade/contract.ts';
import { meantName } from './check/meant-name.ts';
import { MEMBERS } from './check/members.ts';
import { isRecord } from './check/shapes.ts';

/** What each method must be given, in order. It may take more. */
const NEEDS: Record<keyof Renderer, readonly string[]> = {
  clear: [],
  rect: ['x', 'y', 'width', 'height', 'color'],
  line: ['x1', 'y1', 'x2', 'y2', 'color'],
  circle: ['x', 'y', 'radius', 'color'],
  polygon: ['points', 'color'],
  text: ['text'],
  sprite: ['sprite', 'x', 'y'],
  image: ['name', 'x', 'y', 'width', 'height'],
  camera: [],
  alpha: [],
  effects: [],
};

/** The arguments that are not numbers. */
const KINDS: Record<string, readonly [wanted: string, fits: (value: unknown) => boolean]> = {
  color: ["a CSS colour, such as '#ffd23f'", isColor],
  name: ['a string', (value) => typeof value === 'string'],
  points: ['[x0, y0, x1, y1, …]', (value) => Array.isArray(value) && value.every(isNumber)],
  sprite: ['{ rows, colors }', (value) => Array.isArray(Object(value).rows) && Boolean(Object(value).colors)],
  text: ['a text or a number', (value) => value !== undefined && value !== null],
};

/** CSS has more functions for colours than the parser knows, so only names and hexadecimal are judged. */
function isColor(value: unknown): boolean {
  return (
    typeof value === 'string' && (value.includes('(') || colorString.get(value.trim().toLowerCase()) !== null)
  );
}

function isNumber(value: unknown): boolean {
  return typeof value === 'number';
}

function isBadNumber(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(isBadNumber);
  return isNumber(value) && !Number.isFinite(value);
}

function holdStyle(style: unknown, known: readonly string[], call: () => string): void {
  if (style === undefined) return;
  const offered = `A style may have ${known.join(', ')}.`;
  if (!isRecord(style)) throw new TypeError(`${call()} ends in something that is no style. ${offered}`);
  const stray = Object.keys(style).find((name) => !known.includes(name));
  if (stray) {
    const meant = meantName(stray, known);
    throw new TypeError(
      `In ${call()}, "${stray}" is ignored. ${meant ? `Did you mean "${meant}"?` : offered}`,
    );
  }
  const { from = [0, 0, 0, 0], color } = style;
  if (color !== undefined && !isColor(color))
    throw new TypeError(`In ${call()}, "color" must be ${KINDS.color[0]}.`);
  if (!(Array.isArray(from) && from.length === 4 && from.every(Number.isFinite)))
    throw new TypeError(`In ${call()}, "from" must be [x, y, width, height].`);
}

/** A canvas draws nothing for a wrong call, and says nothing. */
function holdCall(method: keyof Renderer, values: readonly unknown[]): void {
  const call = (): string =>
    `r.${method}(${values.map((value) => (typeof value === 'object' ? '…' : String(value))).join(', ')})`;
  if (isBadNumber(values)) throw new RangeError(`${call()} has a number that is not finite.`);
  if (method === 'image' && typeof values[5] === 'number') {
    const right = 'r.image(name, x, y, width, height, { from: [x, y, width, height] })';
    throw new TypeError(
      `${call()} has the arguments of a canvas. To draw a part of an image, write ${right}.`,
    );
  }
  if (method in MEMBERS.styles) holdStyle(values[method === 'image' ? 5 : 3], MEMBERS.styles[method], call);
  for (const [index, name] of NEEDS[method].entries()) {
    const [wanted, fits] = KINDS[name] ?? ['a number', isNumber];
    if (!fits(values[index])) throw new TypeError(`In ${call()}, "${name}" must be ${wanted}.`);
  }
}

/** A canvas's methods that makers reach for, and the renderer's own for each. */
const OF_A_CANVAS = {
  drawImage: 'image',
  fillRect: 'rect',
  strokeRect: 'rect',
  clearRect: 'clear',
  fillText: 'text',
  arc: 'circle',
  beginPath: 'polygon',
  translate: 'camera',
} as const;

const REFUSED = Object.fromEntries(
  Object.entries(OF_A_CANVAS).map(([theirs, ours]) => [
    theirs,
    () => {
      throw new TypeError(
        `The renderer is no canvas, and has no ${theirs}. Use r.${ours}(${NEEDS[ours].join(', ')}).`,
      );
    },
  ]),
);

const BLIND = Object.fromEntries(
  (Object.keys(NEEDS) as (keyof Renderer)[]).map((method) => [
    method,
    (...values: unknown[]) => holdCall(method, values),
  ]),
) as Record<keyof Renderer, (...values: unknown[]) => void>;

/** The images of an imported map end in a hash. */
const MAP_IMAGE = /-[0-9a-f]{6}$/;
const FOR_A_MAP = ' For a map, write: static assets = { images: map.images }.';

/** Renders a frame with no canvas. Returns the words drawn, and throws on a wrong call, or an image not in `images`. */
export function watch(
  game: Pick<ArcadeGame, 'render' | 'renderMini'>,
  changes: Partial<View> = {},
  images?: object,
): Text[] {
  const words: Text[] = [];
  const r: Renderer = {
    ...REFUSED,
    ...BLIND,
    text(text: Text | number, ...rest: unknown[]): void {
      BLIND.text(text, ...rest);
      if (typeof text !== 'number') words.push(text);
    },
    image(name: string, ...place: unknown[]): void {
      BLIND.image(name, ...place);
      if (images && !Object.hasOwn(images, name))
        throw new RangeError(`"${name}" is not in "assets.images".${MAP_IMAGE.test(name) ? FOR_A_MAP : ''}`);
    },
  };
  const view = { ...PLAIN_VIEW, blend: 0.5, ...changes };
  game.render(r, view);
  game.renderMini?.(r, view);
  return words;
}
