// The browser's storage, read and written by docs/page-storage.md rather than by the page's code.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { native, temporaryFolder, until } from "./support.js";

export const golden = (name) => JSON.parse(readFileSync(new URL(`golden/${name}.json`, import.meta.url), "utf8"));

/** Runs `work` in a page of the site that is not the game. */
async function beside({ context, site }, work, argument) {
  const page = await context.newPage();
  await page.goto(`${site.url}licences/LICENSE-ClearSans.txt`);
  return page.evaluate(work, argument).finally(() => page.close());
}

/** A page that closes at once may drop the last of a large write, so another page checks it. */
export function setLocalStorage(visit, entries) {
  const isComplete = (entries) => {
    const missing = Object.entries(entries).filter(([key, value]) => localStorage.getItem(key) !== value);
    for (const [key, value] of missing) localStorage.setItem(key, value);
    return missing.length === 0;
  };
  return until(() => beside(visit, isComplete, entries), "localStorage to be filled");
}

export const localStorageKeys = (tab) => tab.page.evaluate(() => Object.keys(localStorage).filter((key) => key !== "twenty48-scheme"));

/** Makes a database of version 2. Bytes are given one to a character. */
export const setDatabase = (visit, records) =>
  beside(
    visit,
    ({ tails, pieces, receipts }) =>
      new Promise((resolve) => {
        const request = indexedDB.open("twenty48", 2);
        request.onsuccess = () => resolve(request.result.close());
        request.onupgradeneeded = () => {
          for (const [name, keyPath, records] of [["tails", "path", tails], ["pieces", ["path", "offset"], pieces]]) {
            const store = request.result.createObjectStore(name, { keyPath });
            for (const record of records) store.put({ ...record, bytes: Uint8Array.from(record.bytes, (byte) => byte.charCodeAt(0)) });
          }
          const store = request.result.createObjectStore("receipts");
          for (const receipt of receipts) store.put(true, receipt);
        };
      }),
    records,
  );

/** What the database holds, in the form that `setDatabase` takes. */
export const database = (tab) =>
  tab.page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const open = await answer(indexedDB.open("twenty48"));
    const transaction = open.transaction(["tails", "pieces", "receipts"]);
    const asText = (record) => ({ ...record, bytes: Array.from(record.bytes, (byte) => String.fromCharCode(byte)).join("") });
    const all = async (name) => (await answer(transaction.objectStore(name).getAll())).map(asText);
    const [tails, pieces, receipts] = await Promise.all([all("tails"), all("pieces"), answer(transaction.objectStore("receipts").getAllKeys())]);
    open.close();
    return { tails, pieces, receipts };
  });

/** The committed files by path. */
export async function storedFiles(tab) {
  const { tails, pieces } = await database(tab);
  const start = (path) => pieces.filter((piece) => piece.path === path).map(({ bytes }) => bytes).join("");
  return Object.fromEntries(tails.map(({ path, bytes }) => [path, start(path) + bytes]));
}

/** Waits until `isDone` holds of the committed files, and gives them. */
export const committed = (tab, isDone) =>
  until(async () => {
    const files = await storedFiles(tab);
    return isDone(files) && files;
  }, `a commit: ${isDone}`);

/** The keys of version 1 for one file. */
export function version1File(path, text, generation = 1) {
  const pages = text.match(/[^]{1,2048}/g).map((page, index) => [`twenty48/#${path}#${generation}#${index}`, page]);
  const head = [generation, text.length, generation].map((number) => String(number).padStart(10, "0")).join(" ");
  return Object.fromEntries([...pages, [`twenty48/${path}`, head]]);
}

/** So many games of so many moves on 8×8, the last of them current, as keys of version 1. */
export function playedGames(games, moves) {
  const file = join(temporaryFolder(), "played.2048");
  const keys = {};
  for (let game = 0; game < games; game++) {
    native(["--seed", String(game), "--size", "8", "--save", file, "--force"], "lurd".repeat(moves / 4));
    Object.assign(keys, version1File(`games/${game}.2048`, readFileSync(file, "latin1")), version1File("current", String(game)));
  }
  return keys;
}

/** Allows the site so many bytes, or with no number its usual room. */
export const setQuota = (tab, site, quotaSize) =>
  tab.input.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize });
