import type { ControlsSpec } from '../../engine/controls.ts';
import { type Saved, saved } from '../storage.ts';
import type { Button } from './buttons.ts';
import { allButtonsOf } from './match-buttons.ts';
import { PAD_START } from './pads.ts';

/** A player's own keys and pad buttons, by bit. A button that is left out keeps the game's. */
export type Bindings = {
  readonly keys?: { readonly [bit: number]: string[] };
  readonly pad?: { readonly [bit: number]: number[] };
};

/** A key's code, or a pad button's number. */
export type Source = string | number;

/** The site's own keys, and those that the browser or the system would act on. */
const RESERVED_KEY =
  /^(Key[MBNPR]|Escape|(Numpad)?Enter|Tab|CapsLock|ContextMenu|F\d+|(Control|Alt|Meta|OS).*)$/;
const KEY_CODE = /^[A-Z][A-Za-z0-9]{1,30}$/;
const MAX_PAD_BUTTON = 63;

/** The target that a digit key selects, from 1 to 9. */
export function slotOf(code: string): number | undefined {
  const digit = /^Digit([1-9])$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

/** Whether a player may give a key or pad button to one of a game's buttons. */
export function canBind(spec: ControlsSpec | undefined, source: Source): boolean {
  if (typeof source === 'number') {
    return Number.isInteger(source) && source >= 0 && source <= MAX_PAD_BUTTON && source !== PAD_START;
  }
  return KEY_CODE.test(source) && !RESERVED_KEY.test(source) && !(spec?.targets && slotOf(source));
}

/** A game's buttons as a player has bound them. What the player chose is taken away from every default. */
export function boundButtons(
  spec: ControlsSpec | undefined,
  { keys = {}, pad = {} }: Bindings = {},
): Button[] {
  const buttons = allButtonsOf(spec);
  const chosen = buttons.flatMap(({ bit }) => [...(keys[bit] ?? []), ...(pad[bit] ?? [])]);
  return buttons.map((button) => ({
    ...button,
    keys: keys[button.bit] ?? button.keys.filter((code) => !chosen.includes(code)),
    pad: pad[button.bit] ?? button.pad.filter((number) => !chosen.includes(number)),
  }));
}

export function sourcesOf(button: Button): Source[] {
  return [...button.keys, ...button.pad];
}

/** Gives a key or pad button to the button `bit`, or to none, and takes it from any other. */
export function rebind(
  spec: ControlsSpec | undefined,
  bindings: Bindings,
  source: Source,
  bit?: number,
): Bindings {
  const field = typeof source === 'string' ? 'keys' : 'pad';
  const lists: Record<number, readonly Source[]> = { ...bindings[field] };
  for (const button of boundButtons(spec, bindings)) {
    const before: readonly Source[] = button[field];
    if (button.bit === bit && !before.includes(source)) lists[bit] = [source, ...before];
    if (button.bit !== bit && before.includes(source))
      lists[button.bit] = before.filter((old) => old !== source);
  }
  return { ...bindings, [field]: lists };
}

/** Keeps whatever makes sense of stored bindings, which may be from another release or edited by hand. */
export function parseBindings(stored: unknown): Bindings {
  const { keys, pad } = Object(stored);
  return {
    keys: parseLists(keys, (item) => typeof item === 'string'),
    pad: parseLists(pad, (item) => typeof item === 'number'),
  };
}

function parseLists<Item extends Source>(
  stored: unknown,
  isItem: (item: unknown) => item is Item,
): Record<number, Item[]> {
  const lists: Record<number, Item[]> = {};
  for (const [bit, list] of Object.entries(Object(stored))) {
    if (!/^\d+$/.test(bit) || !Array.isArray(list)) continue;
    const items = list.filter(isItem).filter((item) => canBind(undefined, item));
    // A list with nothing usable left in it was not a choice to have no keys.
    if (items.length > 0 || list.length === 0) lists[Number(bit)] = [...new Set(items)];
  }
  return lists;
}

export function loadBindings(gameId: string, storage: Saved = saved): Bindings {
  return parseBindings(storage.read(`bindings:${gameId}`));
}

/** Saves a game's bindings, or forgets them. Says whether they will outlast the page. */
export function saveBindings(
  gameId: string,
  bindings: Bindings | undefined,
  storage: Saved = saved,
): boolean {
  return storage.write(
    `bindings:${gameId}`,
    bindings && { keys: bindings.keys ?? {}, pad: bindings.pad ?? {} },
  );
}
