import { UNMAPPED_FROM } from './buttons.ts';
import { shorten, type Vector } from './stick.ts';

/** The part of a `Gamepad` that is read. */
export interface Pad {
  readonly index?: number;
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
  /** `'standard'`, the default, or `''` when the browser does not know where this pad's buttons lie. */
  readonly mapping?: string;
}

/** Every pad as one. */
export interface PadState {
  readonly buttons: readonly number[];
  readonly tilt: Vector;
}

/** The standard layout's Start button, which pauses and starts games. */
export const PAD_START = 9;

/** Nearly every pad begins with its four face buttons, in some order, and with its left stick's two axes. */
const FACE_BUTTONS = 4;
const DEAD_ZONE = 0.25;
/** Pads send no events, and once a frame would be too coarse for a quick tap. */
const POLL_MS = 8;
const PLUG_POLL_MS = 250;

function isStandard({ mapping = 'standard' }: Pad): boolean {
  return mapping === 'standard';
}

/** Merges pads: the buttons down on any of them, and the left stick that is tilted furthest. */
export function readPads(pads: readonly (Pad | null)[], dead: number = DEAD_ZONE): PadState {
  const buttons = new Set<number>();
  let tilt = { x: 0, y: 0 };
  for (const pad of pads) {
    if (!pad) continue;
    for (const [number, { pressed }] of pad.buttons.entries()) {
      if (pressed) buttons.add(isStandard(pad) || number < FACE_BUTTONS ? number : UNMAPPED_FROM + number);
    }
    const [x = 0, y = 0] = pad.axes;
    if (Math.hypot(x, y) > Math.max(dead, Math.hypot(tilt.x, tilt.y))) tilt = shorten({ x, y });
  }
  return { buttons: [...buttons], tilt };
}

function pluggedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Pads are missing on plain HTTP in some browsers, and forbidden in some frames.
    return [];
  }
}

/** Keeps calling back with whichever pads are plugged in, until the function that it returns is called. */
export function watchPads(listener: (pads: readonly Pad[]) => void): () => void {
  const centred = new Set<number>();
  /** A pedal or a throttle rests at one end, so an unknown device steers only once its axes have been seen centred. */
  function withoutPedals(pad: Gamepad): Pad {
    if (Math.hypot(...pad.axes.slice(0, 2)) <= DEAD_ZONE) centred.add(pad.index);
    if (isStandard(pad) || centred.has(pad.index)) return pad;
    return { index: pad.index, mapping: pad.mapping, buttons: pad.buttons, axes: [] };
  }

  let timer = setTimeout(poll);
  function poll(): void {
    const pads = pluggedPads().map(withoutPedals);
    timer = setTimeout(poll, pads.length > 0 ? POLL_MS : PLUG_POLL_MS);
    listener(document.hasFocus() ? pads : []);
  }
  return () => clearTimeout(timer);
}

/** Calls back for each pad button that goes down, leaving out any that is down already. */
export function watchPadPresses(listener: (button: number) => void): () => void {
  let down = readPads(pluggedPads()).buttons;
  return watchPads((pads) => {
    const before = down;
    down = readPads(pads).buttons;
    for (const button of down) if (!before.includes(button)) listener(button);
  });
}
