// The page around the canvas: its address, its colour, its live region and the clipboard.

import { act, answer } from "./arrivals.js";
import { wake } from "./frames.js";

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** That of the link which opened the page. */
export const query = location.search;

/** The query, which is removed from the address so that a reload resumes the game. */
export function takeQuery() {
  if (location.search) history.replaceState(null, "", location.pathname);
  return query;
}

let announcedInThisFrame = false;

/**
 * Replaces what an earlier frame announced. A new node is spoken even if its words are the same.
 * @param {string} text
 */
export function announce(text) {
  const line = Object.assign(document.createElement("p"), { textContent: text.replace(/\n */g, " ") });
  element("announcer")[announcedInThisFrame ? "append" : "replaceChildren"](line);
  announcedInThisFrame = true;
  queueMicrotask(() => (announcedInThisFrame = false));
}

/**
 * Where there is no clipboard, as on a page without HTTPS, the player copies it from a prompt,
 * since text on the canvas cannot be selected.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    answer("copied");
  } catch {
    prompt("", text);
    answer("not-copied", text);
  }
}

/** Where the page may not read the clipboard, the player pastes into a prompt. */
export async function paste() {
  const text = await Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => prompt(""));
  if (text !== null) act("paste", "", text);
}

// Ahead of gl.js, which would keep it from a field.
addEventListener(
  "paste",
  (event) => {
    event.stopImmediatePropagation();
    if (!(event.target instanceof HTMLInputElement)) act("paste", "", event.clipboardData?.getData("text") ?? "");
  },
  true,
);

/** @type {Map<string, MediaQueryList>} */
const mediaQueries = new Map();

/** @param {string} media a query, any change in which then asks for a frame */
export function prefers(media) {
  if (!mediaQueries.has(media)) mediaQueries.set(media, Object.assign(matchMedia(media), { onchange: wake }));
  return mediaQueries.get(media)?.matches;
}

/**
 * @param {string} language
 * @param {number} background as 0xRRGGBB
 * @param {boolean} isChosen whether that is the player's choice, which the next visit should open in
 */
export function describe(language, background, isChosen) {
  const color = `#${background.toString(16).padStart(6, "0")}`;
  const root = document.documentElement;
  root.lang = language;
  root.dataset.scheme = background < 0x800000 ? "dark" : "light";
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", color);
  try {
    if (isChosen) localStorage.setItem("twenty48-scheme", root.dataset.scheme);
    else localStorage.removeItem("twenty48-scheme");
  } catch {
    // Without storage, the next visit opens in the system's colours.
  }
}
