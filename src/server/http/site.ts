// The built site, a host's own files, and what the page is told about both.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import fastifyStatic from '@fastify/static';
import escapeHtml from 'escape-html';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../room/refusal.ts';
import { filesIn } from '../assets.ts';
import { packageFile } from '../package-files.ts';
import { previewTags } from '../previews/preview.ts';
import { locksOf, type Settings } from '../settings.ts';
import type { Router } from './router.ts';
import type { Services } from './services.ts';
import { isPageAddress } from './strays.ts';

const SITE = packageFile('dist/site');
const FOR_GOOD = 'public, max-age=31536000, immutable';
const JAVASCRIPT = 'text/javascript; charset=utf-8';
const TAKES_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

/** Lets the page run its own scripts and reach its own server, and nothing else. */
function securityPolicy(page: string, { serverUrl, publicAddress = '', clusterHosts }: Settings): string {
  const inline = Array.from(page.matchAll(/<script>(.*?)<\/script>/gs), ([, script]) => {
    return `'sha256-${createHash('sha256').update(script).digest('base64')}'`;
  });
  const server = serverUrl ? [new URL(serverUrl).origin] : [];
  // A room's socket goes to the process that has the room, which can be on a host of its own.
  const hosts = [publicAddress.split('/')[0], ...clusterHosts].filter(Boolean);
  const sockets = [
    ...server.map((origin) => origin.replace('http', 'ws')),
    ...hosts.flatMap((host) => [`ws://${host}`, `wss://${host}`]),
  ];
  const sources = {
    'default-src': ["'self'"],
    'script-src': ["'self'", ...server, ...inline],
    'connect-src': ["'self'", 'data:', ...server, ...sockets],
    'img-src': ["'self'", 'data:', 'blob:'],
    'media-src': ["'self'", 'data:', 'blob:'],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
  };
  return Object.entries(sources)
    .map(([name, list]) => `${name} ${list.join(' ')}`)
    .join('; ');
}

export async function siteRoutes(
  app: FastifyInstance,
  route: Router,
  { settings, catalog, scores, callers, house }: Services,
): Promise<void> {
  const page = await readFile(join(SITE, 'index.html'), 'utf8');
  const policy = securityPolicy(page, settings);
  const { name = 'Coinop', basePath, serverUrl } = settings;

  // The page is a file like the rest, but for its title and the tags that a chat app reads.
  app.addHook('onRequest', async (request, reply) => {
    if (!isPageAddress(request, basePath)) return undefined;
    const site = serverUrl ?? callers.originOf(request.raw) + basePath;
    const tags = await previewTags(scores, new URLSearchParams(request.url.split('?')[1]), site, name);
    reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .header('content-security-policy', policy);
    return reply.send(page.replace(/<title>.*<\/title>/, () => `<title>${escapeHtml(name)}</title>${tags}`));
  });

  const manifest = JSON.parse(await readFile(join(SITE, 'manifest.webmanifest'), 'utf8'));
  route('GET manifest.webmanifest', async (_request, reply) => {
    reply.type('application/manifest+json').header('cache-control', 'no-cache');
    return JSON.stringify({ ...manifest, name });
  });

  const pictures = new Map<string, Promise<Buffer>>();
  route('GET previews/:game.png', async ({ params }, reply) => {
    const game = catalog.get(params.game);
    // The canvas library is native and large, and many an arcade never needs it.
    const picture =
      pictures.get(params.game) ??
      import('../previews/preview-picture.ts').then((drawing) => drawing.previewPicture(game, name));
    pictures.set(params.game, picture);
    reply.type('image/png').header('cache-control', 'public, max-age=86400');
    return picture;
  });

  route('GET config.js', async (_request, reply) => {
    const config = {
      serverUrl,
      name: settings.name,
      lock: locksOf(settings).at(0),
      house: house.rules,
      files: await filesIn(settings.assets),
    };
    reply.type(JAVASCRIPT).header('cache-control', 'no-cache');
    return `window.COINOP = ${JSON.stringify(config)};\n`;
  });

  const compressed = new Map<string, Promise<Buffer>>();
  route('GET bundles/:hash(^[0-9a-f]+).js', async (request, reply) => {
    const { hash } = request.params;
    const source = await catalog.source(hash);
    if (source === undefined) throw new Refusal('not-found', 'This arcade has never had that bundle.');
    reply.type(JAVASCRIPT).header('cache-control', FOR_GOOD).header('vary', 'accept-encoding');
    if (!TAKES_GZIP.test(request.headers['accept-encoding'] ?? '')) return source;
    const bytes = compressed.get(hash) ?? promisify(gzip)(source);
    compressed.set(hash, bytes);
    reply.header('content-encoding', 'gzip');
    return bytes;
  });

  await app.register(fastifyStatic, {
    root: [...(settings.assets ? [resolve(settings.assets)] : []), join(SITE, 'assets')],
    prefix: '/assets/',
    dotfiles: 'ignore',
    decorateReply: false,
    suppressWarning: true,
  });

  await app.register(fastifyStatic, {
    root: SITE,
    cacheControl: false,
    preCompressed: true,
    setHeaders(reply, path) {
      reply.header('cache-control', relative(SITE, path).startsWith(`static${sep}`) ? FOR_GOOD : 'no-cache');
      reply.header('content-security-policy', policy);
    },
  });
}
