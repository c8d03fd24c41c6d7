// The offline copy. Games are not in it, so replacing it cannot lose one.

/**
 * Each file with a checksum, and whether it waits until it is needed. `cargo xtask web` fills this
 * in, so that a change to any file changes this one, which is how a browser learns of it.
 * @type {Record<string, [checksum: string, lazy: boolean]>}
 */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const openCache = () => caches.open(`twenty48 ${scope}`);

/** @type {(name: string) => string} */
const keyOf = (name) => `${scope}${name}?${FILES[name][0]}`;

/**
 * A file that has not changed is kept from one version to the next.
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function obtain(name) {
  const cache = await openCache();
  const kept = await cache.match(keyOf(name));
  if (kept) return kept;
  // Many hosts redirect index.html to its folder, and a page may not be served from a redirect.
  const response = await fetch(name === "index.html" ? scope : scope + name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  await cache.put(keyOf(name), response.clone()).catch(() => console.warn(`No room to keep ${name}`));
  return response;
}

async function install() {
  const needed = Object.keys(FILES).filter((name) => !FILES[name][1]);
  await Promise.all(needed.map(async (name) => (await obtain(name)).blob()));
  await worker.skipWaiting();
}

async function activate() {
  const [cache, current] = [await openCache(), Object.keys(FILES).map(keyOf)];
  const stale = (await cache.keys()).filter((request) => !current.includes(request.url));
  await Promise.all([worker.clients.claim(), ...stale.map((request) => cache.delete(request))]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.slice(scope.length) || "index.html";
  if (address.startsWith(scope) && Object.hasOwn(FILES, name)) event.respondWith(obtain(name));
});
