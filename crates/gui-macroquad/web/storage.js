// The player's files, as the game uses them. Each call returns at once, and is committed soon after.

import * as mirror from "./mirror.js";
import { extended, fileOf, isGame } from "./stored-file.js";
import * as syncing from "./syncing.js";

/** @import { StoredFile } from "./stored-file.js" */

export { hasChanges, takeNews } from "./mirror.js";
export { failure, loadAll, playable } from "./syncing.js";

/** Firefox puts the question to the player, who by then has something to keep. */
const SAVES_BEFORE_ASKING_TO_PERSIST = 20;

let saves = 0;

/** @type {(path: string, file: StoredFile) => number} */
function save(path, file) {
  mirror.set(path, file);
  syncing.request();
  // Only a secure page has `navigator.storage`. A refusal changes nothing.
  if (isGame(path) && ++saves === SAVES_BEFORE_ASKING_TO_PERSIST) navigator.storage?.persist().catch(() => {});
  return file.revision;
}

/** @type {(path: string) => Uint8Array | undefined} */
export const read = (path) => mirror.files.get(path)?.bytes;

/** @type {(path: string) => number | undefined} */
export const revision = (path) => mirror.files.get(path)?.revision;

/**
 * Returns none while only some of the stored files have been read.
 * @param {string} directory empty for the root
 */
export function list(directory) {
  if (syncing.isPartial) return undefined;
  const prefix = directory && `${directory}/`;
  const paths = [...mirror.files.keys()].filter((path) => path.startsWith(prefix) && !path.includes("/", prefix.length));
  return paths.map((path) => path.slice(prefix.length));
}

/**
 * Returns the new revision.
 * @type {(path: string, bytes: Uint8Array) => number}
 */
export const write = (path, bytes) => save(path, fileOf(bytes.slice()));

/**
 * Cuts a file to `length` and adds `bytes`. Returns the new revision, or none if it was not `known`.
 * @type {(path: string, known: number, length: number, bytes: Uint8Array) => number | undefined}
 */
export function append(path, known, length, bytes) {
  const file = mirror.files.get(path);
  return file?.revision === known ? save(path, extended(file, length, bytes)) : undefined;
}

/**
 * Returns whether there was such a file.
 * @type {(path: string) => boolean}
 */
export function remove(path) {
  const existed = mirror.files.has(path);
  mirror.set(path, undefined);
  syncing.request();
  return existed;
}
