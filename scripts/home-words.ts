// The words that the home page needs are written in three languages like any others, but a visitor reads only one.
// So a build leaves their English in place, and makes of each other language a module that puts it back when it is loaded.
import type { Plugin } from 'vite';
import { LANGUAGES, type Language } from '../src/engine/text.ts';
import * as common from '../src/web/text/common.ts';
import * as hall from '../src/web/text/hall.ts';
import * as home from '../src/web/text/home.ts';
import * as quick from '../src/web/text/quick.ts';
import * as refusalWords from '../src/web/text/refusal-words.ts';
import * as sound from '../src/web/text/sound.ts';
import type { TextTable } from '../src/web/text/table.ts';
import * as today from '../src/web/text/today.ts';

/** By their name in src/web/text. Each must export nothing but tables. */
const FILES: Readonly<Record<string, Readonly<Record<string, TextTable>>>> = {
  common,
  hall,
  home,
  quick,
  'refusal-words': refusalWords,
  sound,
  today,
};

function inEnglish(file: string): string[] {
  return Object.entries(FILES[file]).map(([name, table]) => {
    const english = Object.entries(table).map(([key, { en }]) => [key, { en }]);
    return `export const ${name} = ${JSON.stringify(Object.fromEntries(english))};`;
  });
}

function puttingBack(language: Language): string[] {
  const tables = Object.entries(FILES).flatMap(([file, exported]) =>
    Object.entries(exported).map(([name, table]) => {
      const sentences = JSON.stringify(Object.values(table).map((words) => words[language]));
      return `import { ${name} } from '../${file}.ts'; put(${name}, ${sentences});`;
    }),
  );
  const put = `Object.values(table).forEach((words, at) => { words.${language} = sentences[at]; });`;
  return [`function put(table, sentences) { ${put} }`, ...tables];
}

export const homeWords: Plugin = {
  name: 'home-words',
  apply: 'build',
  enforce: 'pre',
  load(id: string): string | null {
    const file = /\/src\/web\/text\/(.+)\.ts$/.exec(id)?.[1] ?? '';
    const language = LANGUAGES.find((known) => file === `spoken/${known}`);
    if (language) return puttingBack(language).join('\n');
    return Object.hasOwn(FILES, file) ? inEnglish(file).join('\n') : null;
  },
};
