import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { LIMITS } from '../../room/limits.ts';
import type { Collection } from './choice.ts';

/** What came of opening a file. Each refusal is the key of its words. */
export type OpenedCollection =
  | { readonly collection: Collection }
  | { readonly refusal: 'tooLarge' | 'unreadable'; readonly name: string; readonly cause?: string };

/** Reads a player's file of levels. The game gets its bytes, since only the game knows their encodings. */
export async function openCollection(
  Game: Pick<ArcadeGameClass, 'levels'>,
  file: File,
  language: string,
): Promise<OpenedCollection> {
  const { name } = file;
  if (file.size > LIMITS.fileBytes) return { refusal: 'tooLarge', name };
  try {
    const { levels = [], problems = [] } =
      Game.levels?.(new Uint8Array(await file.arrayBuffer()), language) ?? {};
    return { collection: { name, levels, problems } };
  } catch (error) {
    return { refusal: 'unreadable', name, cause: error instanceof Error ? error.message : String(error) };
  }
}
