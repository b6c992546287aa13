// Named animations, from the JSON that Aseprite exports beside a sheet.
import { cos, type ImageStyle, type Renderer, sin } from '../index.ts';
import type { Area } from './camera.ts';

interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

interface ExportedFrame {
  readonly frame: Rectangle;
  readonly rotated?: boolean;
  readonly spriteSourceSize?: Rectangle;
  readonly sourceSize?: { readonly w: number; readonly h: number };
  readonly duration?: number;
}

interface ExportedTag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly direction?: string;
  readonly repeat?: string | number;
}

interface Export {
  readonly frames: readonly ExportedFrame[] | { readonly [file: string]: ExportedFrame };
  readonly meta?: { readonly frameTags?: readonly ExportedTag[] };
}

export interface SheetFrame {
  /** Its part of the image. */
  readonly from: readonly number[];
  /** Where that part goes within the untrimmed frame. */
  readonly x: number;
  readonly y: number;
  /** The size of the untrimmed frame. */
  readonly width: number;
  readonly height: number;
  readonly milliseconds: number;
}

export interface SheetAnimation {
  /** In the order of play. */
  readonly frames: readonly SheetFrame[];
  readonly milliseconds: number;
  /** Otherwise it stays on its last frame. */
  readonly loops: boolean;
}

export interface SpriteSheet {
  /** A key of the game's `assets.images`. */
  readonly image: string;
  /** By tag. The one named '' is every frame. */
  readonly animations: ReadonlyMap<string, SheetAnimation>;
}

export interface AnimationStyle extends Omit<ImageStyle, 'from'> {
  /** Logical pixels to one of the sheet's. Default 1. */
  readonly scale?: number;
  /** Places the frame's middle, rather than its top left corner. */
  readonly centered?: boolean;
}

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];
const DEFAULT_MILLISECONDS = 100;
const MOST_REPEATS = 65535;

function readFrame(exported: ExportedFrame, fault: (message: string) => Error): SheetFrame {
  const {
    frame,
    rotated,
    spriteSourceSize,
    sourceSize,
    duration = DEFAULT_MILLISECONDS,
  } = Object(exported) as ExportedFrame;
  const from = [frame?.x, frame?.y, frame?.w, frame?.h];
  if (!from.every(Number.isFinite)) throw fault('has no "frame" with x, y, w and h.');
  if (rotated) throw fault('is rotated, which is not supported. Export with no rotation.');
  if (!(duration > 0)) throw fault('needs a "duration" above 0.');
  const { w: width, h: height } = sourceSize ?? frame;
  return {
    from,
    x: spriteSourceSize?.x ?? 0,
    y: spriteSourceSize?.y ?? 0,
    width,
    height,
    milliseconds: duration,
  };
}

function animationOf(all: readonly SheetFrame[], tag: ExportedTag): SheetAnimation {
  const { from, to, direction = 'forward' } = tag;
  const repeat = Math.min(Number(tag.repeat ?? 0), MOST_REPEATS);
  let pass = all.slice(from, to + 1);
  if (direction.endsWith('reverse')) pass.reverse();
  const turns = direction.startsWith('pingpong') && pass.length > 1;
  const frames = [...pass];
  // Each way of a ping-pong counts as a repeat, and the frame at which it turns shows once.
  for (let count = 1; count < (repeat || (turns ? 2 : 1)); count++) {
    if (turns) pass = [...pass].reverse();
    frames.push(...pass.slice(turns ? 1 : 0));
  }
  if (turns && !repeat) frames.pop();
  return { frames, milliseconds: frames.reduce((sum, frame) => sum + frame.milliseconds, 0), loops: !repeat };
}

/** Reads an export in its hash or its array form. `image` is the sheet's name in `assets.images`. */
export function readSpriteSheet(image: string, json: unknown): SpriteSheet {
  const fault = (message: string): Error => new TypeError(`In the sheet "${image}", ${message}`);
  const exported = Object(json) as Export;
  const frames = Object.values(Object(exported.frames) as Export['frames']).map((frame, index) =>
    readFrame(frame, (message) => fault(`frame ${index} ${message}`)),
  );
  if (frames.length === 0) throw fault('there are no "frames". Give it the JSON data that Aseprite exports.');
  const animations = new Map<string, SheetAnimation>();
  const tags = exported.meta?.frameTags ?? [];
  if (!Array.isArray(tags)) throw fault('"frameTags" is not a list.');
  for (const tag of [{ name: '', from: 0, to: frames.length - 1 }, ...tags]) {
    const { name, from, to, direction = 'forward' } = Object(tag) as ExportedTag;
    if (!([from, to].every((index) => Number.isInteger(index) && frames[index]) && from <= to)) {
      throw fault(
        `the tag "${name}" runs from frame ${from} to ${to}, and there are ${frames.length}. Export with "Ignore Empty" off.`,
      );
    }
    if (!DIRECTIONS.includes(direction))
      throw fault(`the tag "${name}" has an unknown direction, "${direction}".`);
    if (name && animations.has(name)) throw fault(`two tags are named "${name}".`);
    animations.set(name, animationOf(frames, tag));
  }
  return { image, animations };
}

function frameOf({ image, animations }: SpriteSheet, name: string, seconds: number): SheetFrame {
  const animation = animations.get(name);
  if (!animation) {
    const names = [...animations.keys()].filter(Boolean).join(', ');
    throw new RangeError(`The sheet "${image}" has no animation "${name}". It has: ${names || 'no tags'}.`);
  }
  const { frames, milliseconds, loops } = animation;
  let left = Math.max(0, seconds * 1000) % (loops ? milliseconds : Infinity);
  for (const frame of frames) {
    left -= frame.milliseconds;
    if (left < 0) return frame;
  }
  return frames[frames.length - 1];
}

/** Where a trimmed frame's pixels go, from the corner of the whole frame, which is what flips and turns. */
function placeOf(
  { from, x, y, width, height }: SheetFrame,
  { flipX, flipY, angle = 0 }: AnimationStyle,
): Area {
  const across = (x + (from[2] - width) / 2) * (flipX ? -1 : 1);
  const down = (y + (from[3] - height) / 2) * (flipY ? -1 : 1);
  return {
    x: (width - from[2]) / 2 + across * cos(angle) - down * sin(angle),
    y: (height - from[3]) / 2 + across * sin(angle) + down * cos(angle),
    width: from[2],
    height: from[3],
  };
}

/** Draws what an animation shows so many seconds after it began, with the frame's top left corner at `x, y`. */
export function drawAnimation(
  r: Renderer,
  sheet: SpriteSheet,
  name: string,
  seconds: number,
  x: number,
  y: number,
  style: AnimationStyle = {},
): void {
  const { scale = 1, centered, ...look } = style;
  const frame = frameOf(sheet, name, seconds);
  const place = placeOf(frame, style);
  const left = x + (place.x - (centered ? frame.width / 2 : 0)) * scale;
  const top = y + (place.y - (centered ? frame.height / 2 : 0)) * scale;
  r.image(sheet.image, left, top, place.width * scale, place.height * scale, { ...look, from: frame.from });
}
