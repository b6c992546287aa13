// How a keyboard and its pads are shared out among the people at one screen.
import { DOWN, LEFT, RIGHT, UP } from '../../engine/buttons.ts';
import type { ControlsSpec } from '../../engine/controls.ts';
import { KEYBOARD_PARTS, type Station } from '../../engine/stations.ts';
import type { Translated } from '../../engine/text.ts';
import type { Bindings } from './bindings.ts';
import { buttonsOf, isDirection } from './buttons.ts';
import { PAD_START, readPads, watchPads } from './pads.ts';
import { isForPage, Subscriptions } from './page.ts';

type KeyboardPart = (typeof KEYBOARD_PARTS)[number];

const DIRECTIONS = [UP, LEFT, DOWN, RIGHT];

/** Each part's directions, then its keys for a game's other buttons. The first of those is the one that joins. */
const KEYS: Readonly<Record<KeyboardPart, readonly [directions: string[], others: string[]]>> = {
  wasd: [
    ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
    ['KeyF', 'KeyG', 'KeyQ', 'KeyE'],
  ],
  ijkl: [
    ['KeyI', 'KeyJ', 'KeyK', 'KeyL'],
    ['KeyH', 'KeyU', 'KeyY', 'KeyO'],
  ],
  arrows: [
    ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
    ['Period', 'Slash', 'Comma', 'Semicolon'],
  ],
  numpad: [
    ['Numpad8', 'Numpad4', 'Numpad5', 'Numpad6'],
    ['Numpad0', 'NumpadAdd', 'Numpad7', 'Numpad9'],
  ],
};

function isKeyboardPart(station: Station): station is KeyboardPart {
  return station in KEYS;
}

export function padOf(station: Station): number | undefined {
  return station.startsWith('pad') ? Number(station.slice('pad'.length)) : undefined;
}

export function joinKeyOf(part: KeyboardPart): string {
  return KEYS[part][1][0];
}

/** The key that a station has for each of a game's buttons, directions first. A station with no keys has none. */
export function keysOf(spec: ControlsSpec | undefined, station: Station): Map<number, string> {
  if (!isKeyboardPart(station)) return new Map();
  const [directions, others] = KEYS[station];
  const buttons = buttonsOf(spec);
  const steering = DIRECTIONS.flatMap((bit, at): [number, string][] =>
    buttons.some((button) => button.bit === bit) ? [[bit, directions[at]]] : [],
  );
  const rest = buttons.filter((button) => !isDirection(button)).slice(0, others.length);
  return new Map([...steering, ...rest.map(({ bit }, at): [number, string] => [bit, others[at]])]);
}

/** A station's keys in place of the player's own, whose pad buttons stay. */
export function bindingsAt(spec: ControlsSpec | undefined, station: Station, own: Bindings = {}): Bindings {
  const keys = keysOf(spec, station);
  const lists = buttonsOf(spec).map(({ bit }) => [bit, keys.has(bit) ? [keys.get(bit)] : []]);
  return { keys: Object.fromEntries(lists), pad: own.pad };
}

export function stationName(station: Station): Translated {
  const pad = padOf(station);
  if (pad !== undefined) return { en: `Pad ${pad + 1}`, es: `Mando ${pad + 1}`, ja: `パッド${pad + 1}` };
  if (station === 'pointer') return { en: 'Mouse or touch', es: 'Ratón o pantalla', ja: 'マウス・タッチ' };
  return { en: 'Keys', es: 'Teclas', ja: 'キー' };
}

/** Gives a free part of the keyboard to each person who has taken no station. */
export function withSpareKeys(stations: readonly (Station | undefined)[]): Station[] {
  const free = KEYBOARD_PARTS.filter((part) => !stations.includes(part));
  return stations.map((station) => station ?? free.shift() ?? 'pointer');
}

/** Calls back when someone presses a part's key for joining within `target`, or any pad's button but Start. */
export function watchJoiners(target: EventTarget, listener: (station: Station) => void): () => void {
  const subscriptions = new Subscriptions();
  subscriptions.on(target, 'keydown', (event) => {
    const part = KEYBOARD_PARTS.find((other) => joinKeyOf(other) === event.code);
    if (part && !event.repeat && !isForPage(event)) listener(part);
  });
  let before: number[] | undefined;
  const stopPads = watchPads((pads) => {
    const pressing = pads.filter((pad) => readPads([pad]).buttons.some((button) => button !== PAD_START));
    const now = pressing.map(({ index = 0 }) => index);
    // A button that was down as the watch began was meant for the screen before.
    for (const index of now) if (before && !before.includes(index)) listener(`pad${index}`);
    before = now;
  });
  subscriptions.add(stopPads);
  return subscriptions.stop;
}
