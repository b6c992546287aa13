import type { RankBy } from '../../api/answers.ts';
import type { ArcadeGameClass, LevelFile, Mode, PracticeMode } from '../../kinds/arcade/contract.ts';
import { targetsOf } from '../../kinds/arcade/medals.ts';
import { Runner } from '../../kinds/arcade/runner.ts';
import type { MedalTargets } from '../../room/protocol.ts';
import type { RunContest } from '../daily/links.ts';

/** A player's own file of levels. */
export interface Collection extends LevelFile {
  readonly name: string;
}

/** What a player picks on the title screen. Whatever is missing has the game's default. */
export interface PlayChoice extends RunContest {
  /** The name of one of the game's own maps. */
  readonly map?: string;
  /** A level of the player's own, which comes before any map. */
  readonly own?: { readonly collection: Collection; readonly index: number };
}

export function modeOf(Game: ArcadeGameClass, choice: Pick<PlayChoice, 'mode'>): Mode | undefined {
  return Game.modes?.find((mode) => mode.id === choice.mode) ?? Game.modes?.[0];
}

/** The chosen mode, if it is one that is never ranked. */
export function practiceOf(
  Game: ArcadeGameClass,
  { mode }: Pick<PlayChoice, 'mode'>,
): PracticeMode | undefined {
  return Game.practiceModes?.find(({ id }) => id === mode);
}

export function rankByOf(Game: ArcadeGameClass, choice: Pick<PlayChoice, 'mode'>): RankBy {
  return practiceOf(Game, choice) ? 'score' : (modeOf(Game, choice)?.rank ?? 'score');
}

/** Medals are set on a game's usual map, so a map of the player's choosing has none. */
export function medalTargetsOf(Game: ArcadeGameClass, choice: PlayChoice): MedalTargets | undefined {
  const isOwnMap = choice.board !== 'daily' && !choice.ghost && mapTextOf(Game, choice) !== '';
  if (isOwnMap || practiceOf(Game, choice)) return undefined;
  return targetsOf(Game).find(({ mode }) => mode === (modeOf(Game, choice)?.id ?? ''));
}

export function mapTextOf(Game: ArcadeGameClass, { own, map = '' }: PlayChoice): string {
  return own ? own.collection.levels[own.index].map : (Game.assets?.maps?.[map] ?? '');
}

/** Which of a game's maps it plays when it is given none, if that is one of them. */
export function usualMap(Game: ArcadeGameClass): string | undefined {
  const maps = Object.entries(Game.assets?.maps ?? {});
  try {
    const usual = maps.length > 0 && new Runner(Game).hash();
    return maps.find(([, mapText]) => new Runner(Game, { mapText }).hash() === usual)?.[0];
  } catch {
    // The player is told of a game that throws if they start it.
    return undefined;
  }
}

/** The same choice one level on, unless that was the last. */
export function nextLevel({ own, ...rest }: PlayChoice): PlayChoice | undefined {
  if (!own || own.index + 1 >= own.collection.levels.length) return undefined;
  return { ...rest, own: { ...own, index: own.index + 1 } };
}
