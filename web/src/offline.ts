// The service worker: it keeps one version of the app, so that it opens with no network.
//
// A new version takes over at once. That breaks no game in hand, since an open page holds all of its own.

declare const self: ServiceWorkerGlobalScope;
/** The build puts these in. Each file comes with its hash. */
declare const FILES: Record<string, string>;
declare const VERSION: string;

// Several copies of the app may share a host.
const PREFIX = `pegboard ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

/**
 * Fetches what the cache lacks, since any app on the same host can delete it. For a while after a
 * release a host may serve old files beside new ones, so nothing is kept unless every hash is right.
 */
async function fill() {
  const fetchIfMissing = async ([file, integrity]: [string, string]) => {
    if (await caches.match(file, { cacheName: CACHE })) return [];
    return [{ file, response: await fetch(file, { cache: "no-cache", integrity }) }];
  };
  const fetched = (await Promise.all(Object.entries(FILES).map(fetchIfMissing))).flat();
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(({ file, response }) => cache.put(file, response)));
}

self.addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));

// Every page asks for this when it is loaded or resumed. If it fails, the next one tries again.
self.addEventListener("message", (event) => event.waitUntil(fill().catch(() => {})));

self.addEventListener("activate", (event) => {
  const clearOld = async () => {
    // The last version stays, for a page of it that is still loading.
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE).slice(0, -1);
    await Promise.all(old.map((name) => caches.delete(name)));
  };
  event.waitUntil(clearOld().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  // A core is named by its hash, so it alone may come from the cache of another version.
  const where = address.endsWith(".wasm") ? {} : { cacheName: CACHE };
  const cached = caches.match(address, where).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});

export {};
