// Keeps the whole site for playing offline. Browsers allow that only over HTTPS.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BUILD = "@BUILD@";
// Several sites may share one origin, as on GitHub Pages.
const CACHE = worker.registration.scope + BUILD;

async function keepEverything() {
  const listing = await fetch(`${BUILD}/files.txt`);
  const files = (await listing.text())
    .trim()
    .split("\n")
    .map((file) => `${BUILD}/${file}`);
  await (await caches.open(CACHE)).addAll(["./", "manifest.webmanifest", ...files]);
}

async function dropOlderBuilds() {
  const names = await caches.keys();
  const older = names.filter(
    (it) => it.startsWith(`${worker.registration.scope}app-`) && it !== CACHE,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** The page comes from the network if it can, so that a new build is seen. @param {Request} request */
async function respond(request) {
  const cache = await caches.open(CACHE);
  if (request.mode === "navigate") {
    return fetch(request).catch(async () => (await cache.match("./")) ?? Response.error());
  }
  return (await cache.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepEverything()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
