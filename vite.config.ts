import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { textFiles } from './scripts/text-files.ts';

const DEV_SERVER = 'http://127.0.0.1:8080';

const SITE = { root: 'src/web', publicDir: 'public', outDir: '../../dist/site' };
/** The page of `coinop dev` is a build of its own, so that it never changes what a player loads. */
const WORKBENCH = { root: 'src/web/dev', publicDir: '../public', outDir: '../../../dist/workbench' };
/** With all that it imports, this is what it takes to show a game. */
const DRAWING = /hall[\\/]Preview\.tsx/;

export default defineConfig(({ mode }) => {
  const { root, publicDir, outDir } = mode === 'workbench' ? WORKBENCH : SITE;
  return {
    root,
    publicDir,
    base: './',
    plugins: [react(), textFiles],
    build: {
      outDir,
      emptyOutDir: true,
      // Hashed files stay apart from assets/, whose files a host may replace.
      assetsDir: 'static',
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        // The home page and what its cabinets draw with are a file each, which compress better than many.
        output: {
          codeSplitting: {
            groups: [
              { name: 'home', tags: ['$initial'], priority: 1 },
              { name: 'drawing', test: DRAWING },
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
