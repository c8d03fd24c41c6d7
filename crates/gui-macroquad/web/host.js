// What the game imports. src/platform/web/js.rs is the other half.

import { arrivals } from "./arrivals.js";
import * as back from "./back.js";
import { prefetch } from "./downloads.js";
import * as elements from "./elements.js";
import * as files from "./files.js";
import { wake } from "./frames.js";
import * as page from "./page.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import { getTabGameName, setTabGameName } from "./tab-game.js";

/** @typedef {number} Pointer negative from 2 GiB up, which a large backup can reach */

/** @type {Uint8Array} */
let held = new Uint8Array();
let timer = 0;
const decoder = new TextDecoder();

/** @type {(at: Pointer, length: number) => Uint8Array<ArrayBuffer>} */
const bytes = (at, length) => new Uint8Array(wasm_memory.buffer, at >>> 0, length);

/** @type {(at: Pointer, length: number) => string} */
const text = (at, length) => decoder.decode(bytes(at, length));

/** @type {(at: Pointer, count: number) => Float32Array<ArrayBuffer>} */
const samples = (at, count) => new Float32Array(wasm_memory.buffer, at >>> 0, count);

/**
 * Keeps a value for the game to take.
 * @param {Uint8Array | string | undefined} value
 * @returns {number} its length, or -1 for none
 */
function hold(value) {
  if (value === undefined) return -1;
  held = typeof value === "string" ? new TextEncoder().encode(value) : value;
  return held.length;
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const host = {
  take(into, room) {
    bytes(into, room).set(held.subarray(0, room));
    held = new Uint8Array();
  },
  now: () => Date.now(),
  random: () => crypto.getRandomValues(new Uint32Array(1))[0],
  utc_offset: (moment) => -60 * new Date(moment).getTimezoneOffset(),
  locale: () => hold(navigator.language),
  query: () => hold(page.takeQuery()),
  prefers: (at, length) => page.prefers(text(at, length)),
  wake_in(millis) {
    clearTimeout(timer);
    if (millis >= 0) timer = setTimeout(wake, millis);
  },

  storage_read: (path, length) => hold(storage.read(text(path, length))),
  storage_write: (path, length, at, size) => storage.write(text(path, length), bytes(at, size)),
  storage_append: (path, length, known, keep, at, size) =>
    storage.append(text(path, length), known, keep, bytes(at, size)) ?? -1,
  storage_remove: (path, length) => storage.remove(text(path, length)),
  storage_list: (folder, length) => hold(storage.list(text(folder, length))?.join("\n")),
  storage_revision: (path, length) => storage.revision(text(path, length)) ?? -1,
  storage_failure: () => hold(storage.failure),
  storage_changed: storage.takeNews,
  storage_has_uncommitted: storage.hasChanges,
  tab_game_name: () => hold(getTabGameName()),
  set_tab_game_name: (at, length) => setTabGameName(text(at, length)),

  arrival_kind: () => hold(arrivals[0]?.[0]),
  arrival_subject: () => hold(arrivals[0][1]),
  arrival_content: () => hold(arrivals.shift()?.[2]),
  fetch_asset: (name, length) => files.fetchAsset(text(name, length)),
  prefetch_asset: (name, length) => prefetch(text(name, length)),
  paste: page.paste,
  pick_file: files.pick,
  download: (name, length, at, size) => files.download(text(name, length), bytes(at, size)),

  announce: (at, length) => page.announce(text(at, length)),
  copy: (at, length) => page.copy(text(at, length)),
  copy_link: (at, length, query, size) => page.copy(text(at, length) + new URL(`?${text(query, size)}`, location.href).href),
  describe: (language, length, background, isChosen) => page.describe(text(language, length), background, Boolean(isChosen)),
  show_elements: (at, length) => elements.show(JSON.parse(text(at, length))),
  place_elements: (at, length) => elements.place(JSON.parse(text(at, length))),
  follow_depth: back.follow,

  prepare_sound: sound.prepare,
  load_sound: (name, length, at, count, rate) => sound.load(text(name, length), samples(at, count), rate),
  play_sound: (name, length) => sound.play(text(name, length)),
  loop_music: (at, count, rate) => sound.loop(samples(at, count), rate),
};
