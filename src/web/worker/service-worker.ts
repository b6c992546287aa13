// Lets the site open with no network, and play the games that it has seen. Whenever there is one, the server's word wins.
import { ExpirationPlugin } from 'workbox-expiration';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';

declare const self: ServiceWorkerGlobalScope;
/** The build sets these: its scripts and styles, whose names change with their content, and a name for them all. */
declare const SITE_FILES: string[];
declare const SITE_VERSION: string;

/** A page that was opened before an upgrade still finds its own scripts, which the server no longer has. */
const VERSIONS_KEPT = 3;
const BUNDLES_KEPT = 200;
/** A network that is there in name only is given up on after this long. */
const PATIENCE_SECONDS = 4;

const { scope } = self.registration;
/** Several arcades can share an origin. */
const SITE_CACHES = `${scope} site `;
const ownCache = SITE_CACHES + SITE_VERSION;

const LATEST = `${scope} latest`;
const BUNDLES = `${scope} bundles`;

/** Whoever has signed out of a closed arcade, or no longer has its password, keeps none of its pages or games. */
async function forgetIfShutOut({ response }: { response: Response }): Promise<Response> {
  if (response.status === 401) await Promise.all([caches.delete(LATEST), caches.delete(BUNDLES)]);
  return response;
}

const latest = new NetworkFirst({
  cacheName: LATEST,
  networkTimeoutSeconds: PATIENCE_SECONDS,
  plugins: [
    { cacheKeyWillBeUsed: async ({ request }) => request.url.replace(/(index\.html)?([?#].*)?$/, '') },
    { fetchDidSucceed: forgetIfShutOut },
  ],
});
const bundles = new CacheFirst({
  cacheName: BUNDLES,
  plugins: [new ExpirationPlugin({ maxEntries: BUNDLES_KEPT })],
});
const hashed = new CacheFirst({ cacheName: ownCache });

function pathOf({ origin, pathname }: URL): string | undefined {
  const address = origin + pathname;
  return address.startsWith(scope) ? address.slice(scope.length) : undefined;
}

// The server may be on another origin than the site.
registerRoute(({ url }) => /\/bundles\/\w+\.js$/.test(url.pathname), bundles);
registerRoute(({ url }) => url.pathname.endsWith('/api/games'), latest);
registerRoute(({ url }) => /^(|index\.html|config\.js|assets\/.*)$/.test(pathOf(url) ?? '?'), latest);
registerRoute(
  ({ url }) => pathOf(url)?.startsWith('static/'),
  async (options) => (await caches.match(options.request, { ignoreVary: true })) ?? hashed.handle(options),
);

self.addEventListener('install', (event) => {
  event.waitUntil(
    caches
      .open(ownCache)
      .then((cache) => cache.addAll(SITE_FILES))
      .then(() => self.skipWaiting()),
  );
});

async function takeOver(): Promise<void> {
  // They are listed in the order that they were made.
  const others = (await caches.keys()).filter((name) => name.startsWith(SITE_CACHES) && name !== ownCache);
  await Promise.all(others.slice(0, 1 - VERSIONS_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
