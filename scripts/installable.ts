// What lets the built site be put on a home screen: its icons, and its service worker.
import { createHash } from 'node:crypto';
import { readdir, writeFile } from 'node:fs/promises';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { build } from 'esbuild';

const ICON_SIDES = [192, 512];
/** A phone may crop an icon to a circle, so the picture keeps to its middle. */
const PICTURE_SHARE = 0.56;

async function writeIcon(site: string, side: number): Promise<void> {
  const canvas = createCanvas(side, side);
  const context = canvas.getContext('2d');
  const picture = await loadImage(`${site}/assets/favicon.svg`);
  const inner = Math.round(side * PICTURE_SHARE);
  Object.assign(picture, { width: inner, height: inner });
  context.fillStyle = '#0c0a1d';
  context.fillRect(0, 0, side, side);
  context.drawImage(picture, (side - inner) / 2, (side - inner) / 2);
  await writeFile(`${site}/assets/icon-${side}.png`, await canvas.encode('png'));
}

export async function makeInstallable(site: string): Promise<void> {
  for (const side of ICON_SIDES) await writeIcon(site, side);
  const names = (await readdir(`${site}/static`)).filter((name) => /\.(js|css)$/.test(name)).sort();
  const files = JSON.stringify(names.map((name) => `static/${name}`));
  const version = createHash('sha256').update(files).digest('hex').slice(0, 8);
  await build({
    entryPoints: ['src/web/worker/service-worker.ts'],
    outdir: site,
    bundle: true,
    minify: true,
    define: { SITE_FILES: files, SITE_VERSION: `"${version}"`, 'process.env.NODE_ENV': '"production"' },
  });
}
