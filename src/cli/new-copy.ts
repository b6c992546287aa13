// The files of `coinop new --from`: a built-in game's source, as a project of its own.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { GAME_IDS, gameEntry } from '../games/index.ts';
import { loadBundle } from '../server/game-files.ts';
import { packageFile } from '../server/package-files.ts';

/** A file of a new project, by its path in it. */
export type ProjectFile = [path: string, contents: string | Uint8Array];

/** Our tests lean on the repository, so they stay behind. */
const LEFT_BEHIND = /^fixtures$|\.test\.ts$/;
const RELATIVE_IMPORT = /(?<= from ')\.\.?\/[^']+(?=';)/g;
/** A game's id, and the title after it: its words, or the name of some in words.ts. */
const ID_AND_TITLE = /^( +(?:static readonly )?id(?: =|:) )'[\w-]+'(.*?\btitle(?: =|:) )(\{.*?\}|[\w.]+)/ms;
const TITLE_IN_WORDS = /(?<=^ {2}title: )\{.*?\}/ms;
/** It would have a built-in game's page offer the copy. */
const SOLO = /^ +solo: '[\w-]+',\r?\n/m;

function filesIn(folder: string): string[] {
  return readdirSync(packageFile(folder), { withFileTypes: true })
    .filter(({ name }) => !LEFT_BEHIND.test(name))
    .flatMap((item) => (item.isDirectory() ? filesIn(`${folder}/${item.name}`) : `${folder}/${item.name}`));
}

/** All of a game's folder, and what it imports from its siblings' folders, which move inside it. */
function sourceOf(id: string): Map<string, ProjectFile[1]> {
  const folder = posix.dirname(gameEntry(id));
  const placeOf = (path: string): string => posix.relative(folder, path).replace(/^\.\.\//, '');
  const files = new Map<string, ProjectFile[1]>();
  const paths = new Set(filesIn(folder));
  for (const path of paths) {
    const bytes = readFileSync(packageFile(path));
    const moved = (specifier: string): string => {
      const target = posix.join(posix.dirname(path), specifier);
      paths.add(target);
      return posix.relative(posix.dirname(placeOf(path)), placeOf(target)).replace(/^(?!\.\.\/)/, './');
    };
    files.set(placeOf(path), path.endsWith('.ts') ? String(bytes).replace(RELATIVE_IMPORT, moved) : bytes);
  }
  return files;
}

/** A built-in game under another id and title, with a first test and our licence. */
export async function copyOfGame(from: string, id: string, title: string): Promise<ProjectFile[]> {
  if (!GAME_IDS.includes(from)) {
    const nearest = closest(from.toLowerCase(), [...GAME_IDS]);
    throw new Error(
      `There is no built-in game "${from}". Did you mean ${nearest}? The games are ${GAME_IDS.toSorted().join(', ')}.`,
    );
  }
  const files = sourceOf(from);
  const edit = (path: string, change: (text: string) => string): unknown =>
    files.set(path, change(String(files.get(path))));
  const words = `{ en: '${title}', es: '${title}', ja: '${title}' }`;
  edit('index.ts', (text) =>
    text.replace(SOLO, '').replace(ID_AND_TITLE, (_, before: string, between: string, old: string) => {
      const isInPlace = old.startsWith('{');
      if (!isInPlace) edit('words.ts', (all) => all.replace(TITLE_IN_WORDS, words));
      return `${before}'${id}'${between}${isInPlace ? words : old}`;
    }),
  );
  const { info } = await loadBundle(readFileSync(packageFile(`dist/games/${from}.js`), 'utf8'));
  files.set('index.test.ts', readFileSync(packageFile(`templates/copies/test-${info.kind}.ts`)));
  files.set('LICENSE.coinop', readFileSync(packageFile('LICENSE')));
  return [...files];
}
