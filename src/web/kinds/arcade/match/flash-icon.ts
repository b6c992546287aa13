import { translate } from '../../../../engine/text.ts';
import type { ArcadeGameClass, Flash } from '../../../../kinds/arcade/contract.ts';

/** What stands for a flash where its words have no room: the icon that the game's help gives to the same words. */
export function flashIcon(Game: Pick<ArcadeGameClass, 'help'>, { text }: Flash): string | undefined {
  return Game.help?.find(({ name }) => translate(name, 'en') === translate(text, 'en'))?.icon;
}
