// The service worker: keeps one whole version of the game, and serves it with or without a network.

// `klondike build` fills this in: the version's name, the page's mark, and each file's checksum.
const RELEASE = { version: "", mark: "", files: {} };

const SCOPE = self.registration.scope;
const PAGE = SCOPE + "index.html";
// The embed element's name for it, which some hosts send without its ending.
const PAGE_ALIASES = ["", "play.html", "play"].map((name) => SCOPE + name);
// Other sites may share the origin, and so its caches. An address never holds a space.
const CACHE_PREFIX = `klondike ${SCOPE} `;
const CACHE = CACHE_PREFIX + RELEASE.version;
const QUIET_MS = 1000;
const LONGEST_WAIT_MS = 10000;

let lastRequestAt = -Infinity;
let storingLanguage = Promise.resolve();

function languageOf(address) {
  return address.match(/\/vendor\/locales\/([\w-]+)[^/]*$/)?.[1];
}

// Hosts add to the page as they send it, so it is known by a mark at its end, not by a checksum.
async function storeFile(cache, path) {
  const integrity = RELEASE.files[path];
  const response = await fetch(SCOPE + path, { cache: "no-cache", integrity });
  const isOurs = response.ok && (SCOPE + path !== PAGE || (await response.clone().text()).includes(RELEASE.mark));
  if (!isOurs) throw new Error(`${path} is not of this version`);
  await cache.put(SCOPE + path, response);
}

// A version serves only once it is whole. What a failed try stored is kept, and the next try begins
// with one missing file, so a host that always spoils a file is asked for that one alone.
async function store(isWanted) {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(RELEASE.files).filter((path) => isWanted(languageOf(path)) && !stored.has(SCOPE + path));
  const others = missing.filter((path) => SCOPE + path !== PAGE);
  // The page goes last: a cache that has it has everything.
  for (const paths of [others.slice(0, 1), others.slice(1), missing.filter((path) => !others.includes(path))]) {
    const storing = paths.map((path) => storeFile(cache, path));
    await Promise.allSettled(storing);
    await Promise.all(storing);
  }
}

// Of the languages, a version keeps only those that have been used, with it or an earlier one.
async function storeRelease() {
  const used = new Set([undefined]);
  for (const name of await caches.keys()) {
    if (!name.startsWith(CACHE_PREFIX)) continue;
    for (const { url } of await (await caches.open(name)).keys()) used.add(languageOf(url));
  }
  await store((language) => used.has(language));
}

function storeLanguage(tag) {
  storingLanguage = store((language) => language === tag);
  return storingLanguage.catch(() => {});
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
  return PAGE_ALIASES.includes(address) ? PAGE : address;
}

async function respond(event, address) {
  const find = () => caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  let stored = await find();
  if (!stored && languageOf(address)) stored = await storeLanguage(languageOf(address)).then(find);
  if (stored) {
    // Some hosts redirect index.html to "./", and browsers refuse a redirected answer for a page.
    return stored.redirected ? new Response(stored.body, stored) : stored;
  }
  // Something has emptied the cache. Fill it again if the host still has this version.
  if (address === PAGE) event.waitUntil(storeRelease().catch(() => {}));
  return fetch(event.request);
}

// A request that arrives during the handover makes Chromium put it off, for up to five minutes.
// The quiet must follow the asking: the page's requests may be on their way behind its message.
async function untilQuiet() {
  const askedAt = performance.now();
  const quietAt = () => Math.max(askedAt, lastRequestAt) + QUIET_MS;
  while (performance.now() < Math.min(quietAt(), askedAt + LONGEST_WAIT_MS)) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

// A handover under another open game would leave that game without its files.
async function handOverIfAlone(asker) {
  await untilQuiet();
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const others = windows.filter(({ id, url }) => id !== asker.id && storedAddress(url) === PAGE);
  if (others.length === 0) self.registration.waiting?.postMessage("take-over");
  else asker.postMessage("other-windows");
}

self.addEventListener("install", (event) => event.waitUntil(storeRelease().then(() => storingLanguage)));

self.addEventListener("activate", (event) => {
  event.waitUntil(deleteOtherReleases().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  lastRequestAt = performance.now();
  const address = storedAddress(event.request.url);
  const ours = address.startsWith(SCOPE) && Object.hasOwn(RELEASE.files, address.slice(SCOPE.length));
  if (ours && event.request.method === "GET") event.respondWith(respond(event, address));
});

self.addEventListener("message", (event) => {
  if (event.data === "hand-over") event.waitUntil(handOverIfAlone(event.source));
  // A first visit has fetched its language before there was a worker to see it.
  if (event.data.startsWith?.("language ")) event.waitUntil(storeLanguage(event.data.split(" ")[1]));
  // This one comes from the worker of an older version: never change it.
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
});
