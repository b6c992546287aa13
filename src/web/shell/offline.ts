/** Starts the service worker. A page on plain http, as on a LAN, can have none. */
export async function keepForOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  if (!serviceWorker.controller) {
    // It has not seen what this first page fetched before it began, so that is asked for again. The browser still has most of it.
    serviceWorker.addEventListener(
      'controllerchange',
      () => {
        const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
        const wanted = fetched.filter((url) =>
          /\/(config\.js|api\/games|assets\/.*|bundles\/.*|static\/.*\.woff2)$/.test(url),
        );
        for (const url of new Set(['./', ...wanted])) fetch(url).catch(() => {});
      },
      { once: true },
    );
  }
  // A browser may refuse, as in a private window, and the site needs none.
  await serviceWorker.register('service-worker.js').catch(() => {});
}
