// Keeps the game for use offline. The cache's name changes with the page, and so does this file.

const PREFIX = `oanquan ${registration.scope} `;
const CACHE = PREFIX + "{{version}}";
const FILES = ["./", "manifest.webmanifest", "icon-192.png", "icon-512.png"];

async function fillCache() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await skipWaiting();
}

async function deleteOldCaches() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respondTo(request) {
  const address = request.url.replace(/index\.html(?=$|[?#])/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fillCache()));
addEventListener("activate", (event) => event.waitUntil(deleteOldCaches()));
addEventListener("fetch", (event) => event.respondWith(respondTo(event.request)));
