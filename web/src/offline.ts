// The service worker: it keeps one version of the app, so that it opens with no network.
//
// A new version takes over at once. That breaks no game in hand, since an open page holds all of its own.

declare const self: ServiceWorkerGlobalScope;
/** The build puts these in. */
declare const FILES: string[];
declare const VERSION: string;

// Several copies of the app may share a host.
const PREFIX = `pegboard ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

self.addEventListener("install", (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(fresh))
      .then(() => self.skipWaiting()),
  );
});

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
  const respond = async () =>
    (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address)) ?? fetch(event.request);
  event.respondWith(respond());
});

export {};
