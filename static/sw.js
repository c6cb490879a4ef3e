// The service worker: keeps one whole version of the game, and serves it with or without a network.

// `klondike build` fills this in: the version's name, and each file's address and checksum.
const RELEASE = { version: "", files: {} };

const SCOPE = self.registration.scope;
const PAGE = SCOPE + "index.html";
// Other sites may share the origin, and so its caches. An address never holds a space.
const CACHE_PREFIX = `klondike ${SCOPE} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

// addAll stores every file or none, and the checksums turn away files of any other version.
async function storeRelease() {
  const requests = Object.entries(RELEASE.files).map(
    ([path, integrity]) => new Request(SCOPE + path, { cache: "no-cache", integrity }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function deleteOtherReleases() {
  // A still newer version is filling one of these caches, and will tidy up in its turn.
  if (self.registration.installing || self.registration.waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

// The address that a file is stored under: every ?deal=… is the same page.
function storedAddress(url) {
  const address = url.split(/[?#]/)[0];
  return address === SCOPE ? PAGE : address;
}

async function respond(event, address) {
  const stored = await caches
    .match(address, { cacheName: CACHE, ignoreVary: true })
    .catch(() => undefined);
  if (stored) {
    // Some hosts redirect index.html to "./", and browsers refuse a redirected answer for a page.
    return stored.redirected ? new Response(stored.body, stored) : stored;
  }
  // Something has emptied the cache. Fill it again if the host still has this version.
  if (address === PAGE) event.waitUntil(storeRelease().catch(() => {}));
  return fetch(event.request);
}

// Taking over under another open game would leave that game without its files.
async function takeOverIfAlone(asker) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const others = windows.filter(({ id, url }) => id !== asker.id && storedAddress(url) === PAGE);
  if (others.length === 0) await self.skipWaiting();
  else asker.postMessage("other-windows");
}

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));

self.addEventListener("activate", (event) => {
  event.waitUntil(deleteOtherReleases().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const address = storedAddress(event.request.url);
  const ours = address.startsWith(SCOPE) && Object.hasOwn(RELEASE.files, address.slice(SCOPE.length));
  if (ours && event.request.method === "GET") event.respondWith(respond(event, address));
});

// Pages of older versions send and expect these same two words: never change them.
self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOverIfAlone(event.source));
});
