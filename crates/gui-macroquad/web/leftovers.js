// Files in localStorage on their way to the database: version 1's, and those of a tab that closed
// before it could commit them.

import * as mirror from "./mirror.js";
import { fileOf, isGame, siblingOf, startsWith } from "./stored-file.js";
import * as version1 from "./version-1.js";

/** @import { StoredFile } from "./stored-file.js" */

/**
 * @typedef {object} Leftover
 * @property {string} path
 * @property {string} text its bytes, one to a character
 * @property {string} receipt names this state of it, so that it is taken only once
 * @property {() => unknown} remove removes it, unless it has changed
 */

const UNSAVED = "twenty48-unsaved/";

/**
 * By receipt, those that are in the mirror and not yet in the database, and what each became.
 * @type {Map<string, { leftover: Leftover, path: string, file: StoredFile | undefined }>}
 */
const taken = new Map();

/** Where localStorage is blocked, even naming it throws. */
function keys() {
  try {
    return Object.keys(localStorage).sort();
  } catch {
    return [];
  }
}

/** @type {(key: string) => Leftover} */
const readUnsaved = (key) => ({
  path: key.split("/").slice(2).join("/"),
  text: localStorage.getItem(key) ?? "",
  receipt: key,
  remove: () => localStorage.removeItem(key),
});

/** @returns {Leftover[]} those not yet taken, the oldest first */
export function find() {
  const all = keys();
  version1.sweep(all);
  const found = [...version1.files(all), ...all.filter((key) => key.startsWith(UNSAVED)).map(readUnsaved)];
  return found.filter(({ text, receipt }) => text && !taken.has(receipt));
}

/** @type {(text: string) => Uint8Array<ArrayBuffer>} */
function toBytes(text) {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @type {(bytes: Uint8Array) => string} */
function toText(bytes) {
  const step = 8192;
  let text = "";
  for (let at = 0; at < bytes.length; at += step) text += String.fromCharCode(...bytes.subarray(at, at + step));
  return text;
}

/** @param {Leftover[]} leftovers */
function discard(leftovers) {
  for (const leftover of leftovers) leftover.remove();
  if (leftovers.length > 0) version1.sweep(keys());
}

/**
 * Puts them in the mirror, never in place of a move.
 * @param {Leftover[]} leftovers
 * @param {Set<IDBValidKey>} receipts of those that were committed, but not removed
 */
export function take(leftovers, receipts) {
  discard(leftovers.filter(({ receipt }) => receipts.has(receipt)));
  for (const leftover of leftovers.filter(({ receipt }) => !receipts.has(receipt))) {
    const bytes = toBytes(leftover.text);
    const ours = isGame(leftover.path) ? mirror.files.get(leftover.path)?.bytes : undefined;
    const isNews = !ours || !startsWith(ours, bytes);
    const path = ours && isNews && !startsWith(bytes, ours) ? siblingOf(leftover.path) : leftover.path;
    if (isNews) mirror.receive(path, fileOf(bytes));
    taken.set(leftover.receipt, { leftover, path, file: isNews ? mirror.files.get(path) : undefined });
  }
}

/** What the next commit of all changes must record. */
export const receiptsDue = () => [...taken.keys()];

/** @param {string[]} receipts of those that are now kept elsewhere */
export function release(receipts) {
  discard(receipts.flatMap((receipt) => taken.get(receipt)?.leftover ?? []));
  for (const receipt of receipts) taken.delete(receipt);
}

/**
 * Copies the uncommitted files to localStorage, because a tab that is hidden or closing may not live
 * to commit them. If it does, the commit removes the copies.
 */
export function leave() {
  const copiedFiles = new Set([...taken.values()].map(({ file }) => file));
  let isAllCopied = true;
  for (const { path, file } of mirror.changes()) {
    if (!file || copiedFiles.has(file)) continue;
    const key = `${UNSAVED}${Date.now()}-${file.revision}/${path}`;
    try {
      localStorage.setItem(key, toText(file.bytes));
      taken.set(key, { leftover: readUnsaved(key), path, file });
    } catch {
      isAllCopied = false;
    }
  }
  // Otherwise each call without a database would add another copy.
  const outdated = [...taken].filter(([receipt, { path, file }]) => receipt.startsWith(UNSAVED) && mirror.files.get(path) !== file);
  if (isAllCopied) release(outdated.map(([receipt]) => receipt));
}
