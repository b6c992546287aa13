import type { ArcadeGameClass, LevelFile, Mode } from '../../engine/arcade.ts';

/** A player's own file of levels. */
export interface Collection extends LevelFile {
  readonly name: string;
}

/** What a player picks on the title screen. Whatever is missing has the game's default. */
export interface Choice {
  readonly mode?: string;
  /** The name of one of the game's own maps. */
  readonly map?: string;
  /** A level of the player's own, which comes before any map. */
  readonly own?: { readonly collection: Collection; readonly index: number };
}

export function modeOf(Game: ArcadeGameClass, choice: Choice): Mode | undefined {
  return Game.modes?.find((mode) => mode.id === choice.mode) ?? Game.modes?.[0];
}

export function mapTextOf(Game: ArcadeGameClass, { own, map = '' }: Choice): string {
  return own ? own.collection.levels[own.index].map : (Game.assets?.maps?.[map] ?? '');
}

/** The same choice one level on, unless that was the last. */
export function nextLevel({ own, ...rest }: Choice): Choice | undefined {
  if (!own || own.index + 1 >= own.collection.levels.length) return undefined;
  return { ...rest, own: { ...own, index: own.index + 1 } };
}
