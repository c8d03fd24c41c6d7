// Reads the files that storage version 1 kept in localStorage. A tab of that release may be open.

/** @import { Leftover } from "./leftovers.js" */

const PREFIX = "twenty48/";
const PAGE_CHARACTERS = 2048;

/** Long enough for what another tab is writing to show in this one. */
const SETTLING_MILLIS = 1000;

/** @type {(path: string) => number[]} */
const headOf = (path) => localStorage.getItem(PREFIX + path)?.split(" ").map(Number) ?? [];

/** @type {(path: string) => Leftover[]} */
function read(path) {
  const key = PREFIX + path;
  const head = localStorage.getItem(PREFIX + path);
  if (!head || !/^\d+ \d+ \d+$/.test(head)) return [];
  const [generation, length] = head.split(" ").map(Number);
  let text = "";
  // Of a file that lacks a page, the start is still worth having.
  for (let page = 0; text.length === page * PAGE_CHARACTERS && text.length < length; page++) {
    text += localStorage.getItem(`${PREFIX}#${path}#${generation}#${page}`) ?? "";
  }
  const remove = () => localStorage.getItem(key) === head && localStorage.removeItem(key);
  return [{ path, text: text.slice(0, length), receipt: `${key} ${head}`, remove }];
}

/** @type {(keys: string[]) => Leftover[]} */
export const files = (keys) =>
  keys.filter((key) => key.startsWith(PREFIX) && key[PREFIX.length] !== "#").flatMap((key) => read(key.slice(PREFIX.length)));

/** @type {(key: string) => boolean} */
function isUnusedPage(key) {
  const [prefix, path, generation] = key.split("#");
  if (prefix !== PREFIX) return false;
  const [current] = headOf(path);
  return !Number.isNaN(current) && current !== Number(generation);
}

/**
 * Pages go later than their file, which an old tab that is appending just now would bring back.
 * @param {string[]} keys
 */
export function sweep(keys) {
  const unused = keys.filter(isUnusedPage);
  setTimeout(() => unused.filter(isUnusedPage).forEach((key) => localStorage.removeItem(key)), SETTLING_MILLIS);
}
