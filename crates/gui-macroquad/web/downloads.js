// Fetches the program and its assets, and refuses any that is not what was built.

import { element } from "./page.js";

/**
 * By name. `cargo xtask web` fills this in.
 * @type {Record<string, string>}
 */
const HASHES = {};

/**
 * The second try goes past the browser's cache, which may hold a bad copy.
 * @type {(address: string, integrity: string) => Promise<Response>}
 */
const fetchChecked = (address, integrity) =>
  fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));

/** @param {string} id of the link whose file index.html has sent for */
async function preloaded(id) {
  const { href, integrity, response } = /** @type {HTMLLinkElement & { response: Promise<Response | undefined> }} */ (element(id));
  return new Uint8Array(await ((await response) ?? (await fetch(href, { integrity, cache: "reload" }))).arrayBuffer());
}

/** @typedef {{ memory: WebAssembly.Memory, bytes: (length: number) => number, unpack: () => number }} Unpacker */

/** The program for browsers without vector instructions. */
const PLAIN = "twenty48-plain.lzma";

export async function program() {
  const unpacker = preloaded("unpacker").then((code) => WebAssembly.instantiate(code));
  const [packed, { instance }] = await Promise.all([preloaded("program"), unpacker]);
  const { memory, bytes, unpack } = /** @type {Unpacker} */ (instance.exports);
  const inHand = (/** @type {number} */ length, at = bytes(length)) => new Uint8Array(memory.buffer, at, length);
  const compile = (/** @type {Uint8Array} */ packed) => {
    inHand(packed.length).set(packed);
    return WebAssembly.compile(inHand(unpack()));
  };
  return compile(packed).catch(async () => {
    const plain = await asset(PLAIN, () => {});
    keepOffline(PLAIN);
    return compile(new Uint8Array(await plain.arrayBuffer()));
  });
}

/**
 * A large file comes in parts, each of which can be checked, counted and kept by itself.
 * @type {(name: string) => string[]}
 */
const partsOf = (name) => Object.keys(HASHES).filter((address) => address.replace(/\.part\d+$/, "") === `assets/${name}`);

/** @param {string} address */
async function part(address) {
  // The worker makes the same check, and knows of newer weights than a page that has long been open.
  const response = await (navigator.serviceWorker?.controller ? fetch(address) : fetchChecked(address, HASHES[address]));
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.blob();
}

/** The parts that have been asked for since none was on its way, and those of them that have ended. */
const count = { asked: 0, ended: 0 };
/** Two at a time keep the line busy, and let the count rise evenly. */
const lanes = [Promise.resolve(), Promise.resolve()];

/**
 * @param {string} name
 * @param {(percent: number) => void} onProgress of all the assets that are on their way
 */
export async function asset(name, onProgress) {
  const queue = (/** @type {string} */ address) => {
    const lane = count.asked++ % lanes.length;
    const blob = lanes[lane].then(() => part(address));
    lanes[lane] = Promise.allSettled([blob]).then(() => {
      if (++count.ended === count.asked) count.asked = count.ended = 0;
      onProgress(count.asked && Math.floor((100 * count.ended) / count.asked));
    });
    return blob;
  };
  return new Blob(await Promise.all(partsOf(name).map(queue)));
}

let prefetching = Promise.resolve();

/**
 * Has the offline copy take in an asset, unless the player has asked to save data.
 * @param {string} name
 */
export function prefetch(name) {
  const { connection } = /** @type {Navigator & { connection?: { saveData: boolean } }} */ (navigator);
  if (!connection?.saveData) keepOffline(name);
}

/** @param {string} name */
function keepOffline(name) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  prefetching = prefetching
    .then(async () => {
      if (!workers.controller) await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
      for (const address of partsOf(name)) await part(address);
    })
    // It is fetched again when it is needed, and a fault is told then.
    .catch(() => undefined);
}
