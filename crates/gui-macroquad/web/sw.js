// The offline copy. Games are not in it, so replacing it cannot lose one.

/**
 * Each file with its SHA-256, and whether it waits until it is needed. `cargo xtask web` fills this
 * in, so that a change to any file changes this one, which is how a browser learns of it.
 * @type {Record<string, [integrity: string, lazy: boolean]>}
 */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const CACHE = `twenty48 ${scope}`;

/**
 * A file that has not changed keeps its key from one version to the next.
 * @type {(name: string) => string}
 */
const keyOf = (name) => `${scope}${name}?${FILES[name][0]}`;

/** @type {(address: string) => string} */
const nameOf = (address) => address.split(/[?#]/)[0].slice(scope.length) || "index.html";

/**
 * Fails unless the whole reply has the file's hash.
 * @param {string} name
 */
function download(name) {
  // Many hosts redirect index.html to its folder, and a page may not be served from a redirect.
  const address = name === "index.html" ? scope : scope + name;
  const attempt = (/** @type {RequestCache} */ cache) => fetch(address, { cache, integrity: FILES[name][0] });
  return attempt("force-cache").catch(() => attempt("reload"));
}

/** @type {(name: string) => Promise<Response | undefined>} */
const kept = (name) => caches.match(keyOf(name), { cacheName: CACHE }).catch(() => undefined);

/** @type {(name: string, response: Response) => Promise<void>} */
const keep = async (name, response) => (await caches.open(CACHE)).put(keyOf(name), response);

/** @param {string} name */
async function serve(name) {
  const copy = await kept(name);
  if (copy) return copy;
  const response = await download(name);
  await keep(name, response.clone()).catch(() => console.warn(`No room to keep ${name}`));
  return response;
}

/** Fails, and so leaves the last version in charge, unless all that worked offline still will. */
async function install() {
  const used = (await (await caches.open(CACHE)).keys()).map((request) => nameOf(request.url));
  const needed = Object.keys(FILES).filter((name) => !FILES[name][1] || used.includes(name));
  await Promise.all(needed.map(async (name) => (await kept(name)) ?? keep(name, await download(name))));
  await worker.skipWaiting();
}

async function activate() {
  const cache = await caches.open(CACHE);
  const current = Object.keys(FILES).map(keyOf);
  const stale = (await cache.keys()).filter((request) => !current.includes(request.url));
  await Promise.all([worker.clients.claim(), ...stale.map((request) => cache.delete(request))]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (event.request.url.startsWith(scope) && Object.hasOwn(FILES, name)) event.respondWith(serve(name));
});
