// Starts the game, and keeps it available offline.

import * as downloads from "./downloads.js";
import * as frames from "./frames.js";
import { host } from "./host.js";
import { passKeys } from "./keys.js";
import { element, query } from "./page.js";
import { passPointers } from "./pointers.js";
import * as storage from "./storage.js";

/** In place of gl.js's `load`, which checks no hash and cannot wait for the player's files. */
async function start() {
  // A link's game may be anywhere in the history.
  const files = query ? storage.loadAll() : storage.playable;
  const program = await downloads.program();
  const [{ exports }] = await Promise.all([WebAssembly.instantiate(program, importObject), files]);
  // The game reads the files as they now are, so it has nothing to catch up with.
  storage.takeNews();
  passKeys();
  passPointers();
  await frames.begin(exports, () => {
    element("loading").hidden = true;
    return storage.loadAll();
  });
}

/** @param {"no-webgl" | "not-started"} fault */
function showNotice(fault) {
  element("loading").hidden = false;
  document.documentElement.dataset.fault = fault;
}

/** Installs the offline copy. A newer one takes over at once, unless play has begun. */
async function keepOffline() {
  // Only a secure page has service workers, and blocking storage blocks them too.
  const workers = navigator.serviceWorker;
  if (workers?.controller) {
    workers.addEventListener("controllerchange", () => {
      if (!touched) location.reload();
    });
  }
  const registration = await workers?.register("sw.js");
  if (!registration?.active || workers.controller) return;
  // The page came by a hard reload, or as the worker was starting. Only a worker of its own version may take it in.
  await registration.update();
  if (!registration.installing && !registration.waiting) registration.active.postMessage("claim");
}

let touched = false;
for (const type of ["keydown", "pointerdown", "click"]) addEventListener(type, () => (touched = true), true);

if (canvas.getContext("webgl")) {
  importObject.twenty48 = host;
  // A phone may take the graphics of a page in the background. The game is saved, so start again.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  start()
    .catch((/** @type {unknown} */ error) => {
      console.error(error);
      showNotice("not-started");
    })
    .then(keepOffline)
    .catch((/** @type {unknown} */ error) => console.warn("No offline copy:", error));
} else {
  showNotice("no-webgl");
}
