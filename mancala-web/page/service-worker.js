// Keeps the site's files, so that the installed page opens with no network. The build supplies BUILD and FILES.
/* global BUILD, FILES */
const PREFIX = `mancala ${self.registration.scope} `;
const CACHE = PREFIX + BUILD;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await self.skipWaiting();
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
