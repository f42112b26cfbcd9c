/** Keeps the static site for use offline. A new build takes over once every tab has closed. */

/**
 * `cargo site` fills this in. The files for `later` are the full engine.
 *
 * @type {{ stamp: string, first: string[], later: string[] }}
 */
const BUILD = { stamp: "", first: [], later: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole origin, which other sites and other copies of the app may share.
const PREFIX = `ninefold ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.stamp;

async function olderBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** An update takes the full engine too, so that whatever worked offline before it still does. */
async function install() {
  const isUpdate = (await olderBuilds()).length > 0;
  // Many hosts redirect index.html to its folder, and a page cannot be served from a redirect.
  const first = BUILD.first.map((path) => (path === "index.html" ? "./" : path));
  const paths = isUpdate ? [...first, ...BUILD.later] : first;
  const cache = await caches.open(CACHE);
  await cache.addAll(paths.map((path) => new Request(path, { cache: "no-cache" })));
}

async function dropOlderBuilds() {
  await Promise.all((await olderBuilds()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Returns whether it is kept. */
async function keepFullEngine() {
  try {
    const cache = await caches.open(CACHE);
    if (!(await cache.match(BUILD.later[0]))) await cache.addAll(BUILD.later);
    return true;
  } catch {
    return false;
  }
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  if (BUILD.later.some((path) => url.pathname.endsWith(path))) await keepFullEngine();
  url.pathname = url.pathname.replace(/\/index\.html$/, "/");
  const kept = await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
// The only message asks it to keep the full engine.
worker.addEventListener("message", (event) => {
  event.waitUntil(keepFullEngine().then((isKept) => event.ports[0].postMessage(isKept)));
});
