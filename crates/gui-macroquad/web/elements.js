// The screen as real elements, which lie unseen over the canvas for screen readers and the keyboard.

import { act } from "./arrivals.js";
import { isGameAtWork } from "./frames.js";
import { element } from "./page.js";
import { patchChildren } from "./patch.js";

/** @import { Markup } from "./patch.js" */

export const root = element("screen");

/**
 * The element that stands for the view's focus.
 * @type {HTMLElement | null}
 */
export let focused = null;

/** @type {HTMLElement[]} */
let placed = [];

let isByTouch = false;

/** Puts the browser's focus where the view's is. */
export function restoreFocus() {
  // A phone may open the options of a select that gets the focus.
  const target = isByTouch && focused instanceof HTMLSelectElement ? root.querySelector("h1") : focused;
  target?.focus({ preventScroll: true });
}

/**
 * A reader may be on an element that the view cannot focus, so the focus moves only with the view's.
 * @param {Markup[]} markup
 */
export function show(markup) {
  const before = focused;
  const active = document.activeElement;
  patchChildren(root, markup);
  focused = root.querySelector("[data-focus]") ?? root.querySelector("[role=application]") ?? root.querySelector("h1");
  if (focused !== before || document.activeElement !== active) restoreFocus();
}

/**
 * Lays elements over what the canvas draws for them, so that a finger can explore.
 * @param {Record<string, [left: number, top: number, width: number, height: number]>} areas by id
 */
export function place(areas) {
  for (const stale of placed) if (!(stale.id in areas)) stale.removeAttribute("style");
  placed = Object.keys(areas).map(element);
  for (const target of placed) {
    const [left, top, width, height] = areas[target.id];
    target.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  }
}

/** @type {(type: string, listener: (target: HTMLElement) => void) => void} */
const onPlayer = (type, listener) =>
  root.addEventListener(type, ({ target }) => isGameAtWork() || listener(/** @type {HTMLElement} */ (target)));

onPlayer("click", (target) => {
  if (target.dataset.leadsTo) act("focus-row", target.dataset.leadsTo);
  else if (target instanceof HTMLButtonElement) act("press", target.id);
});

onPlayer("input", (target) => {
  const { id, type, value } = /** @type {HTMLInputElement | HTMLSelectElement} */ (target);
  act(type === "text" ? "fill" : "pick", id, value);
});

onPlayer("focusin", (target) => {
  if (target === focused) return;
  if (target.dataset.row) act("focus-row", target.dataset.row);
  else if (target.tabIndex === 0) act("focus", target.id);
});


for (const type of ["keydown", "touchstart"]) addEventListener(type, () => (isByTouch = type === "touchstart"), true);
