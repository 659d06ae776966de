// Keeps the game for use offline. The cache's name changes with the page, and so does this file.

const PREFIX = `oanquan ${registration.scope} `;
const CACHE = PREFIX + "{{version}}";
const FILES = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];

// The browser has just fetched the page, so the host is only asked whether that copy is still good.
const askAgain = (address) => new Request(address, { cache: "no-cache" });

// The page may have been opened as index.html, or with a query. The browser keeps its copy by that.
async function addressOfPage() {
  const open = await clients.matchAll({ includeUncontrolled: true });
  const isPage = (address) => address.replace(/(index\.html)?([?#].*)?$/, "") === registration.scope;
  return open.map((client) => client.url).find(isPage) ?? "./";
}

async function fillCache() {
  const cache = await caches.open(CACHE);
  const page = await fetch(askAgain(await addressOfPage()));
  // A browser shows no kept page that came by a redirect, as index.html does on some hosts.
  await (page.ok && !page.redirected ? cache.put("./", page) : cache.add(askAgain("./")));
  await cache.addAll(FILES.map(askAgain));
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
