// Keeps the mirror and the database alike, one transaction at a time.

import * as database from "./database.js";
import { takeInput, wake } from "./frames.js";
import * as leftovers from "./leftovers.js";
import * as mirror from "./mirror.js";
import { isGame, stemOf } from "./stored-file.js";
import { getTabGameName } from "./tab-game.js";

/** @import { Change } from "./database.js" */

const RESPONSE_TIMEOUT_MILLIS = 10_000;
const RETRY_MILLIS = { first: 1000, longest: 16_000 };

/** Chromium fails a request to open a database that it is still clearing. */
const CLEARING_MILLIS = 250;

/**
 * The failure codes that src/platform/web/storage.rs knows, by the name of the exception.
 * @type {Record<string, string | undefined>}
 */
const FAILURE_CODES = { QuotaExceededError: "full", TimeoutError: "timeout", VersionError: "upgraded" };

/**
 * Why changes are not reaching the database, for as long as that lasts.
 * @type {string | undefined}
 */
export let failure;

/** @type {IDBDatabase | undefined} */
let connection;
let hasConnected = false;

/**
 * Where others may have made changes.
 * @type {Set<string> | "anywhere"}
 */
let suspect = "anywhere";

let isRunning = false;
let isWanted = false;
let retryTimer = 0;
let retryMillis = RETRY_MILLIS.first;
/** It doubles with each timeout, so that a large commit on a slow disk gets through in the end. */
let timeoutMillis = RESPONSE_TIMEOUT_MILLIS;
const otherTabs = new BroadcastChannel("twenty48");

/** Whether the mirror has the first frame's files, and not yet the others. */
export let isPartial = false;

let onPlayable = () => {};
let onAllWanted = () => {};
let onLoaded = () => {};
let mayReadInPart = true;

/** @type {Promise<void>} */
const allWanted = new Promise((resolve) => (onAllWanted = resolve));

/** @type {Promise<void>} */
const loaded = new Promise((resolve) => (onLoaded = resolve));

/** Resolves when the mirror has what the first frame needs. The rest waits for `loadAll`. */
export const playable = Promise.race([loaded, new Promise((resolve) => (onPlayable = () => resolve(undefined)))]);

/** Resolves when the mirror has all that can be had. */
export function loadAll() {
  mayReadInPart = false;
  onAllWanted();
  return loaded;
}

/** @param {string | undefined} cause */
function report(cause) {
  if (cause && !hasConnected) leftovers.take(leftovers.find(), new Set());
  if (cause && document.hidden) leftovers.leave();
  if (cause !== failure || mirror.isBehind()) wake();
  failure = cause;
  onLoaded();
}

/** @type {(millis: number) => Promise<void>} */
const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/**
 * Rejects if `promise` does not settle in time, as on a connection that has died without an event.
 * @template T
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
function withTimeout(promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      timeoutMillis *= 2;
      reject(new DOMException("The database did not respond", "TimeoutError"));
    }, timeoutMillis);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

let wasClosed = false;

function onClosed() {
  [connection, wasClosed] = [undefined, true];
  checkAll();
}

async function connect() {
  if (wasClosed) {
    wasClosed = false;
    mirror.forgetStored();
    await pause(CLEARING_MILLIS);
  }
  const opening = database.open(onClosed);
  try {
    return await withTimeout(opening);
  } catch (error) {
    opening.then((late) => late.close()).catch(() => {});
    throw error;
  }
}

/**
 * Reads the first frame's files, and then stands aside until that frame is drawn.
 * @param {IDBDatabase} from
 */
async function readInPart(from) {
  mayReadInPart = false;
  // One of them may be a later state of those files.
  if (leftovers.find().length > 0) return;
  const files = await withTimeout(database.lastGameAndSettings(from, getTabGameName()));
  if (!files) return;
  for (const [path, file] of files) mirror.follow(path, file);
  isPartial = true;
  onPlayable();
  await allWanted;
}

/** @param {IDBDatabase} from */
async function catchUp(from) {
  const paths = suspect === "anywhere" ? undefined : [...suspect];
  if (paths?.length === 0) return;
  suspect = new Set();
  try {
    for (const [path, file] of await withTimeout(database.differences(from, mirror.stored, paths))) mirror.follow(path, file);
    isPartial = false;
    const found = paths ? [] : leftovers.find();
    if (found.length > 0) leftovers.take(found, new Set(await withTimeout(database.receipts(from))));
  } catch (error) {
    suspect = "anywhere";
    throw error;
  }
  if (mirror.isBehind()) wake();
  onLoaded();
}

/** @type {(to: IDBDatabase, changes: Change[], receipts: string[]) => Promise<void>} */
async function commit(to, changes, receipts) {
  if (changes.length + receipts.length === 0) return;
  const clashes = await withTimeout(database.commit(to, changes, receipts));
  changes.forEach((change, index) => mirror.settle(change, clashes[index]));
  leftovers.release(receipts);
  otherTabs.postMessage([...changes.map(({ path }) => path), ...clashes.flatMap((clash) => clash?.sibling ?? [])]);
}

/** The removals that may go alone. One that is part of a merge must wait for the merged file. */
function deletions() {
  const changes = mirror.changes();
  const written = new Set(changes.filter(({ file }) => file).map(({ path }) => stemOf(path)));
  return changes.filter(({ path }) => !written.has(stemOf(path)));
}

async function round() {
  const open = (connection ??= await connect());
  hasConnected = true;
  if (mayReadInPart) await readInPart(open);
  await catchUp(open);
  // Full storage would refuse them along with the rest, and so stay full.
  if (failure) await commit(open, deletions(), []);
  await commit(open, mirror.changes(), leftovers.receiptsDue());
}

/** @type {(error: unknown) => string} */
const toFailureCode = (error) => (error instanceof Error && FAILURE_CODES[error.name]) || (connection ? String(error) : "blocked");

async function run() {
  while (isWanted) {
    isWanted = false;
    clearTimeout(retryTimer);
    const wasConnected = Boolean(connection);
    try {
      await round();
      [retryMillis, timeoutMillis] = [RETRY_MILLIS.first, RESPONSE_TIMEOUT_MILLIS];
      report(undefined);
    } catch (error) {
      const code = toFailureCode(error);
      // A connection can die without a `close` event, so any other error gets a new one.
      if (code !== "full") {
        connection?.close();
        connection = undefined;
      }
      // That is worth reporting only if the new connection fails too.
      if (wasConnected && code !== "full" && code !== "timeout") isWanted = true;
      else if (!wasClosed) report(code);
      retryTimer = setTimeout(request, retryMillis);
      retryMillis = Math.min(2 * retryMillis, RETRY_MILLIS.longest);
    }
  }
  isRunning = false;
}

/** Starts as soon as the frame is over, so that all of its changes are committed together. */
export function request() {
  if (!isRunning) queueMicrotask(run);
  isRunning = isWanted = true;
}

function checkAll() {
  suspect = "anywhere";
  request();
}

otherTabs.onmessage = (/** @type {MessageEvent<string[]>} */ { data }) => {
  if (suspect !== "anywhere") suspect = new Set([...suspect, ...data]);
  request();
};

// A tab that was frozen has missed messages, and a tab of version 1 sends none.
for (const type of ["visibilitychange", "focus", "pageshow"]) addEventListener(type, () => document.hidden || checkAll());

/** A phone discards a hidden tab without another event. */
function saveBeforeDiscard() {
  takeInput();
  leftovers.leave();
  request();
}

addEventListener("visibilitychange", () => document.hidden && saveBeforeDiscard());
addEventListener("pagehide", saveBeforeDiscard);
addEventListener("beforeunload", (event) => failure && mirror.changes().some(({ path }) => isGame(path)) && event.preventDefault());
request();
