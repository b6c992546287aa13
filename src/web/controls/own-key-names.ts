import { boundButtons, loadBindings } from '../../client/input/bindings.ts';
import { hardware } from '../../client/input/hardware.ts';
import { sourceName } from '../../client/input/names.ts';
import type { View } from '../../engine/drawing.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';

/** Names each button of a game by the key that this player has given it. */
export function ownKeyNames(Game: ArcadeGameClass, language: string): View['keyName'] {
  const buttons = boundButtons(Game.controls, loadBindings(Game.id));
  return (bit) => {
    const key = buttons.find((button) => button.bit === bit)?.keys[0];
    return key ? sourceName(key, hardware.layout, language) : '';
  };
}
