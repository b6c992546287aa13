// Writes one game as a page of its own.
import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import escapeHtml from 'escape-html';
import subsetFont from 'subset-font';
import { JAPANESE_FONT } from '../client/draw/lettering.ts';
import { translate } from '../engine/text.ts';
import type { GameInfo } from '../room/protocol.ts';
import { packageFile } from '../server/package-files.ts';

/** A classic script, since a browser loads no module from a `file:` address. */
async function scriptOf({ bundle }: GameInfo, out: string, files: readonly string[]): Promise<string> {
  const contents = `import { openGamePage } from ${JSON.stringify(packageFile('dist/game-page.js'))};
    import Game from './bundles/${bundle}.js';
    openGamePage(Game, ${JSON.stringify(files)});`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: out },
    bundle: true,
    write: false,
    minify: true,
    charset: 'utf8',
    format: 'iife',
    define: { 'import.meta.url': 'location.href' },
  });
  return outputFiles[0].text;
}

function pageOf({ title, hint = '' }: GameInfo, files: readonly string[]): string {
  const icon = files.includes('favicon.svg') ? 'assets/favicon.svg' : 'data:,';
  const theme = files.includes('theme.css') ? '<link rel="stylesheet" href="assets/theme.css">\n' : '';
  return `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="${escapeHtml(translate(hint, 'en'))}">
<title>${escapeHtml(translate(title, 'en'))}</title>
<link rel="icon" href="${icon}">
<style>
  @font-face { font-family: '${JAPANESE_FONT}'; src: url(static/japanese.woff2); unicode-range: U+3000-9FFF, U+FF00-FFEF; }
  html, body { height: 100%; margin: 0; overflow: hidden; overscroll-behavior: none; }
  body { --coinop-bg: var(--color-bg, #0c0a1d); --coinop-primary: var(--color-primary, #ffd23f); background: var(--coinop-bg); }
</style>
${theme}<body><script src="game.js"></script></body>
`;
}

/** The game's bundle must already be in `out`. `files` are the paths of what is in its assets/. */
export async function writeGamePage(info: GameInfo, out: string, files: readonly string[]): Promise<void> {
  const script = await scriptOf(info, out, files);
  await writeFile(join(out, 'game.js'), script);
  await writeFile(join(out, 'index.html'), pageOf(info, files));
  // The whole font is 400 kB, and a game can show only the letters that it holds.
  const font = await subsetFont(await readFile(packageFile('dist/fonts/dotgothic16.woff2')), script);
  await mkdir(join(out, 'static'));
  await writeFile(join(out, 'static/japanese.woff2'), font);
  for (const name of ['dotgothic16', 'press-start-2p'])
    await copyFile(packageFile(`dist/fonts/${name}.LICENSE`), join(out, `static/${name}.txt`));
}
