// Keeps one whole version of the page, for use with no connection. Each file that the page loads has
// a hash of its contents in its name, so a page of one version can never get a file of another.

declare const self: ServiceWorkerGlobalScope;
/** From tools/build.ts: the hash of index.html, and the files that it names. */
declare const BUILD: { integrity: string; files: string[] };

/** How long a slow host may keep the player from the stored page. */
const MILLISECONDS_TO_WAIT = 1500;
const PAGE = "index.html";
/** Copies of the game in other folders of the host have their own caches. */
const FAMILY = `rally86 ${self.registration.scope} `;
const CACHE = FAMILY + BUILD.integrity;

/** Stores all of this version, or fails and leaves the last one in use. */
async function install(): Promise<void> {
  const page = new Request(PAGE, { cache: "no-cache", integrity: BUILD.integrity });
  const cache = await caches.open(CACHE);
  await cache.addAll([page, ...BUILD.files]);
  await self.skipWaiting();
}

async function deleteOtherVersions(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The host's page, so that an update shows at once, or else the stored one. */
async function answerWithPage(request: Request): Promise<Response> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, MILLISECONDS_TO_WAIT));
  const asked = fetch(request, { cache: "no-cache" });
  const fresh = await Promise.race([asked.catch(() => undefined), late]);
  if (fresh && fresh.status < 400) {
    return fresh;
  }
  const stored = await caches.match(PAGE, { cacheName: CACHE });
  // A host may have redirected "index.html", and a page cannot be answered with such a response.
  return stored ? new Response(stored.body, stored) : asked;
}

async function answerWithFile(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(install());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(deleteOtherVersions());
});
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = (origin + pathname).slice(self.registration.scope.length);
  if (name === "" || name === PAGE) {
    event.respondWith(answerWithPage(event.request));
  } else if (BUILD.files.includes(name)) {
    event.respondWith(answerWithFile(event.request));
  }
});
