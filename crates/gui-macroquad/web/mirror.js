// This tab's copy of the files. The game cannot wait for IndexedDB, so it reads and writes here.

import { isGame } from "./stored-file.js";

/** @import { Change, Clash } from "./database.js" */
/** @import { StoredFile } from "./stored-file.js" */

/** @type {Map<string, StoredFile>} */
export const files = new Map();

/**
 * The files as this tab last saw them in the database.
 * @type {Map<string, StoredFile>}
 */
export const stored = new Map();

/**
 * The paths at which the two differ.
 * @type {Set<string>}
 */
const unsaved = new Set();

let hasNews = false;

/** Whether games or settings have changed, other than by this tab's program, since it last asked. */
export function takeNews() {
  const had = hasNews;
  hasNews = false;
  return had;
}

export const isBehind = () => hasNews;

/** @type {(map: Map<string, StoredFile>, path: string, file: StoredFile | undefined) => void} */
function place(map, path, file) {
  if (file) map.set(path, file);
  else map.delete(path);
  // Copies for undoing a deletion are not stored, so that deleting frees room.
  if (files.get(path) === stored.get(path) || path.startsWith("deleted/")) unsaved.delete(path);
  else unsaved.add(path);
}

/**
 * A change by the program. No file is a removal.
 * @type {(path: string, file: StoredFile | undefined) => void}
 */
export const set = (path, file) => place(files, path, file);

/**
 * A change from elsewhere, which the program must catch up with.
 * @type {(path: string, file: StoredFile | undefined) => void}
 */
export function receive(path, file) {
  set(path, file);
  hasNews ||= isGame(path) || path.startsWith("deletions/") || path === "settings.ini";
}

/**
 * Takes in what the database holds, except over a change of ours, whose commit will meet it.
 * @type {(path: string, file: StoredFile | undefined) => void}
 */
export function follow(path, file) {
  if (unsaved.has(path)) return;
  place(stored, path, file);
  receive(path, file);
}

/** The database may have been emptied, so every file is to be stored again. */
export function forgetStored() {
  for (const path of [...stored.keys()]) place(stored, path, undefined);
}

export const hasChanges = () => unsaved.size > 0;

/** @type {() => Change[]} */
export const changes = () => [...unsaved].map((path) => ({ path, file: files.get(path), base: stored.get(path) }));

/**
 * Notes how a change was committed. The program may have changed the file again meanwhile.
 * @type {(change: Change, clash: Clash | undefined) => void}
 */
export function settle({ path, file }, clash) {
  if (!clash) return place(stored, path, file);
  const latest = files.get(path);
  if (clash.sibling) {
    place(stored, clash.sibling, file);
    set(clash.sibling, latest);
  } else if (latest) {
    // Removed and then made again: that clashes in its turn.
    return;
  }
  place(stored, path, clash.theirs);
  receive(path, clash.theirs);
}
