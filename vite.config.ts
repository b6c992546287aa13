import { relative } from 'node:path';
import { defineConfig } from 'vite';
import { PREACT_ALIASES } from './scripts/preact-aliases.ts';
import { gameFiles } from './src/server/file-imports.ts';

const DEV_SERVER = 'http://127.0.0.1:8080';

const SITE = { root: 'src/web', publicDir: 'public', outDir: '../../dist/site' };
/** The page of `coinop dev` is a build of its own, so that it never changes what a player loads. */
const WORKBENCH = { root: 'src/web/dev', publicDir: '../public', outDir: '../../../dist/workbench' };
/** With all that it imports, this is what it takes to show a game. */
const DRAWING = /(arcade|world)[\\/](Picture|Preview)\.tsx|TablePicture\.tsx/;

/** What most pages share, and what would else be a dozen requests of a few lines each. */
const PARTS =
  /web[\\/](ui|shell)[\\/]|boards[\\/](Figure|Sheet)|NameForm|LateRuns|web[\\/]Pages|Daily\.module/;
const HASHED = 'static/[name]-[hash:7]';

/** `hall-Cabinet-door`: unique, since it is a path, and far smaller than a hash once compressed. */
function generateScopedName(name: string, file: string): string {
  return `${relative('src/web', file).replace('.module.css', '').replace(/\W+/g, '-')}-${name}`;
}

export default defineConfig(({ mode }) => {
  const { root, publicDir, outDir } = mode === 'workbench' ? WORKBENCH : SITE;
  return {
    root,
    publicDir,
    base: './',
    plugins: [gameFiles()],
    resolve: { alias: PREACT_ALIASES },
    css: { modules: { generateScopedName } },
    build: {
      outDir,
      emptyOutDir: true,
      // Hashed files stay apart from assets/, whose files a host may replace.
      assetsDir: 'static',
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        optimization: { inlineConst: { mode: 'all', pass: 2 } },
        // The home page and what its cabinets draw with are a file each, which compress better than many.
        output: {
          entryFileNames: `${HASHED}.js`,
          chunkFileNames: `${HASHED}.js`,
          assetFileNames: `${HASHED}[extname]`,
          codeSplitting: {
            groups: [
              { name: 'home', tags: ['$initial'], priority: 1 },
              { name: 'drawing', test: DRAWING },
              { name: 'parts', test: PARTS },
            ],
          },
        },
      },
    },
    server: {
      proxy: { '/api': DEV_SERVER, '/bundles': DEV_SERVER, '/config.js': DEV_SERVER },
    },
  };
});
