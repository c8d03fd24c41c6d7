// The files in IndexedDB, as docs/page-storage.md specifies them.

import { fileOf, isGame, siblingOf, startsWith } from "./stored-file.js";

/** @import { StoredFile } from "./stored-file.js" */
/** @typedef {{ path: string, revision: number, offset: number, bytes: Uint8Array }} Tail */
/** @typedef {{ path: string, offset: number, bytes: Uint8Array }} Piece */

/**
 * @typedef {object} Change
 * @property {string} path
 * @property {StoredFile | undefined} file none for a removal
 * @property {StoredFile | undefined} base what this tab takes to be stored
 */

/**
 * Another tab changed a game first.
 * @typedef {object} Clash
 * @property {StoredFile} theirs what stays under the path
 * @property {string} [sibling] where ours went, unless it was a removal
 */

const VERSION = 2;

/** A longer tail becomes a piece, which bounds what an append rewrites. */
const LONGEST_TAIL = 2048;

/** Browsers keep a large value in a file of its own, and one such file lost would fail every start. */
const LONGEST_PIECE = 32_768;

/** For more files than this, one request for every piece takes the place of one for each file. */
const MOST_REQUESTS = 16;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {(path: string) => IDBKeyRange} */
const piecesOf = (path) => IDBKeyRange.bound([path, 0], [path, Infinity]);

/**
 * @param {() => void} onClosed called if the site's data is cleared, or a later release wants it
 * @returns {Promise<IDBDatabase>}
 */
export async function open(onClosed) {
  const request = indexedDB.open("twenty48", VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("tails", { keyPath: "path" });
    request.result.createObjectStore("pieces", { keyPath: ["path", "offset"] });
    request.result.createObjectStore("receipts");
  };
  const database = await answer(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    onClosed();
  };
  return database;
}

/**
 * Does all of `work` or none.
 * @template T
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {(transaction: IDBTransaction) => Promise<T>} work
 * @returns {Promise<T>}
 */
function transact(database, mode, work) {
  const watch = new AbortController();
  /** @type {Promise<T>} */
  const outcome = new Promise((resolve, reject) => {
    // Chromium never ends a transaction that began just as it closed the database.
    database.addEventListener("close", () => reject(new Error("the database was closed")), { signal: watch.signal });
    const transaction = database.transaction(["tails", "pieces", "receipts"], mode);
    const result = work(transaction);
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => (transaction.error ? reject(transaction.error) : result.then(reject, reject));
    // It may have aborted already, and then aborting throws.
    result.catch(() => transaction.abort()).catch(() => {});
  });
  return outcome.finally(() => watch.abort());
}

/** @type {(tail: Tail, pieces: Piece[]) => StoredFile} */
function assemble(tail, pieces) {
  const bytes = new Uint8Array(tail.offset + tail.bytes.length);
  for (const part of [...pieces, tail]) bytes.set(part.bytes, part.offset);
  return fileOf(bytes, tail.revision);
}

/** @type {(transaction: IDBTransaction, tail: Tail) => Promise<StoredFile>} */
const readFile = async (transaction, tail) =>
  assemble(tail, tail.offset > 0 ? await answer(transaction.objectStore("pieces").getAll(piecesOf(tail.path))) : []);

/**
 * @param {IDBTransaction} transaction
 * @param {Tail[]} tails
 * @returns {Promise<[path: string, file: StoredFile][]>}
 */
async function readFiles(transaction, tails) {
  if (tails.filter(({ offset }) => offset > 0).length <= MOST_REQUESTS) {
    return Promise.all(tails.map(async (tail) => [tail.path, await readFile(transaction, tail)]));
  }
  const byPath = new Map(tails.map(({ path }) => [path, /** @type {Piece[]} */ ([])]));
  for (const piece of await answer(transaction.objectStore("pieces").getAll())) byPath.get(piece.path)?.push(piece);
  return tails.map((tail) => [tail.path, assemble(tail, byPath.get(tail.path) ?? [])]);
}

/** @type {(transaction: IDBTransaction, paths: string[]) => Promise<Tail[]>} */
const tailsAt = async (transaction, paths) =>
  (await Promise.all(paths.map((path) => answer(transaction.objectStore("tails").get(path))))).filter(Boolean);

/**
 * Reads `current`, the settings, and the game `gameName` or else the one that `current` names. Returns
 * none if there is no such game.
 * @type {(database: IDBDatabase, gameName: string | undefined) => Promise<Map<string, StoredFile> | undefined>}
 */
export const lastGameAndSettings = (database, gameName) =>
  transact(database, "readonly", async (transaction) => {
    const read = async (/** @type {string[]} */ ...paths) => readFiles(transaction, await tailsAt(transaction, paths));
    const files = new Map(await read("current", "settings.ini"));
    const [game] = await read(`games/${gameName ?? new TextDecoder().decode(files.get("current")?.bytes).trim()}.2048`);
    return game && files.set(...game);
  });

/**
 * The files that differ from `known`, with none for each that has gone.
 * @param {IDBDatabase} database
 * @param {Map<string, StoredFile>} known
 * @param {string[]} [paths] where to look, if not everywhere
 * @returns {Promise<Map<string, StoredFile | undefined>>}
 */
export function differences(database, known, paths) {
  return transact(database, "readonly", async (transaction) => {
    /** @type {Tail[]} */
    const tails = await (paths ? tailsAt(transaction, paths) : answer(transaction.objectStore("tails").getAll()));
    const present = new Set(tails.map(({ path }) => path));
    const gone = (paths ?? [...known.keys()]).filter((path) => known.has(path) && !present.has(path));
    /** @type {Map<string, StoredFile | undefined>} */
    const found = new Map(gone.map((path) => [path, undefined]));
    const changed = tails.filter(({ path, revision }) => known.get(path)?.revision !== revision);
    for (const [path, file] of await readFiles(transaction, changed)) found.set(path, file);
    return found;
  });
}

/**
 * The receipts for all that has been taken from localStorage.
 * @type {(database: IDBDatabase) => Promise<IDBValidKey[]>}
 */
export const receipts = (database) =>
  transact(database, "readonly", (transaction) => answer(transaction.objectStore("receipts").getAllKeys()));

/**
 * Stores a file whose pieces up to `offset` are there already.
 * @type {(transaction: IDBTransaction, path: string, file: StoredFile, offset: number) => void}
 */
function put(transaction, path, file, offset) {
  while (file.bytes.length - offset > LONGEST_TAIL) {
    const bytes = file.bytes.slice(offset, offset + LONGEST_PIECE);
    transaction.objectStore("pieces").put({ path, offset, bytes });
    offset += bytes.length;
  }
  transaction.objectStore("tails").put({ path, offset, bytes: file.bytes.slice(offset), revision: file.revision });
}

/** @type {(transaction: IDBTransaction, change: Change) => Promise<Clash | undefined>} */
async function apply(transaction, { path, file, base }) {
  /** @type {Tail | undefined} */
  const tail = await answer(transaction.objectStore("tails").get(path));
  const isAsKnown = tail?.revision === base?.revision;
  if (tail && !isAsKnown && isGame(path)) {
    const theirs = await readFile(transaction, tail);
    if (!file) return { theirs };
    if (!startsWith(file.bytes, theirs.bytes)) {
      const sibling = siblingOf(path);
      put(transaction, sibling, file, 0);
      return { theirs, sibling };
    }
  }
  const kept = tail && isAsKnown && file?.root === base?.root ? tail.offset : 0;
  if (tail && kept < tail.offset) transaction.objectStore("pieces").delete(piecesOf(path));
  if (file) put(transaction, path, file, kept);
  else transaction.objectStore("tails").delete(path);
  return undefined;
}

/**
 * Makes all the changes or none, and never overwrites a move that this tab has not seen.
 * @param {IDBDatabase} database
 * @param {Change[]} changes
 * @param {string[]} receipts
 * @returns {Promise<(Clash | undefined)[]>} for each change
 */
export function commit(database, changes, receipts) {
  return transact(database, "readwrite", async (transaction) => {
    for (const receipt of receipts) transaction.objectStore("receipts").put(true, receipt);
    return Promise.all(changes.map((change) => apply(transaction, change)));
  });
}
