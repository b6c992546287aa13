import { resolveOptions } from '../../engine/options.ts';
import { type ArcadeGameClass, playsSolo } from '../../kinds/arcade/contract.ts';
import { isWorldGame, type WorldGameClass } from '../../kinds/world/contract.ts';
import { embeddableArcade, type MountSetup } from './arcade.ts';
import { Embedded, type Mounted } from './embedded.ts';
import { embeddableWorld, type WorldMountSetup } from './world.ts';

/**
 * Puts a playable game in an element, with keys, pads, touch and sound. It fills the element, and takes keys only
 * while it has the focus.
 */
export function mount(element: HTMLElement, Game: ArcadeGameClass, setup?: MountSetup): Mounted;
export function mount(element: HTMLElement, Game: WorldGameClass, setup?: WorldMountSetup): Mounted;
export function mount(
  element: HTMLElement,
  Game: unknown,
  setup: MountSetup | WorldMountSetup = {},
): Mounted {
  if (!(element instanceof HTMLElement)) {
    throw new TypeError(`mount needs an element to put the game in, not ${String(element)}.`);
  }
  if (!playsSolo(Game) && !isWorldGame(Game)) {
    throw new TypeError("mount needs an arcade or world game's class, which is its module's default export.");
  }
  // Wrong options are the page's mistake, so they throw now, and not when a player starts.
  resolveOptions(Game.options, setup.opts);
  return isWorldGame(Game)
    ? new Embedded(element, embeddableWorld(Game, setup as WorldMountSetup), setup.language)
    : new Embedded(element, embeddableArcade(Game, setup as MountSetup), setup.language);
}
