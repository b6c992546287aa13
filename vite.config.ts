import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { textFiles } from './scripts/text-files.ts';

const DEV_SERVER = 'http://127.0.0.1:8080';

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [react(), textFiles],
  build: {
    outDir: '../../dist/site',
    emptyOutDir: true,
    // Hashed files stay apart from assets/, whose files a host may replace.
    assetsDir: 'static',
    assetsInlineLimit: 0,
  },
  server: {
    proxy: { '/api': DEV_SERVER, '/bundles': DEV_SERVER, '/config.js': DEV_SERVER },
  },
});
