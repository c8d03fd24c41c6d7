// Files that come in and go out.

import { act, answer } from "./arrivals.js";
import * as downloads from "./downloads.js";

/** One byte over the game's limit is enough for it to refuse a file. */
const MOST_BYTES = { game: 64 * 2 ** 20 + 1, backup: 2 ** 30 + 1 };

/** @type {(blob: Blob) => Promise<Uint8Array>} */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** @param {File} file */
async function read(file) {
  const isZip = (await file.slice(0, 2).text()) === "PK";
  return bytesOf(file.slice(0, isZip ? MOST_BYTES.backup : MOST_BYTES.game));
}

/** @param {FileList | null | undefined} list */
async function open(list) {
  const file = list?.[0];
  if (!file) return;
  act("file", file.name, await read(file).catch(() => ""));
}

// Ahead of gl.js, whose own handler reads a file of any size and asks for no frame.
addEventListener(
  "drop",
  (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    void open(event.dataTransfer?.files);
  },
  true,
);

/** It names no types to accept, because a phone greys out those that it does not know. */
export function pick() {
  const input = Object.assign(document.createElement("input"), { id: "picker", type: "file", hidden: true });
  input.addEventListener("change", () => open(input.files));
  // Safari may collect one that is not in the document before it has fired.
  document.getElementById(input.id)?.remove();
  document.body.append(input);
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} name */
export async function fetchAsset(name) {
  try {
    const asset = await downloads.asset(name, (percent) => answer("downloading", String(percent)));
    answer("asset", name, await bytesOf(asset));
  } catch {
    answer("no-asset", name);
  }
}
