// Gives the game its keys wherever the focus is, and leaves the browser its own.

import { focused } from "./elements.js";
import { takeInput, wake } from "./frames.js";

const NAMED = /^(Arrow.*|Enter|Escape|Backspace|Home|End|PageUp|PageDown|F1)$/;

/** Those that a text field has no use for. */
const PAST_A_FIELD = /^(ArrowUp|ArrowDown|Enter|Escape|PageUp|PageDown|F1)$/;

/**
 * Whether the element that has the focus acts on the key by itself.
 * @param {KeyboardEvent} event
 */
function isForElement({ key, target, isComposing }) {
  if (target instanceof HTMLInputElement && target.type === "text") return isComposing || !PAST_A_FIELD.test(key);
  // The game would press the control that has the view's focus, which is another.
  return (key === "Enter" || key === " ") && target instanceof HTMLButtonElement && target !== focused;
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  // The browser must find the next stop among elements that are up to date.
  if (event.key === "Tab") return takeInput();
  if (isForElement(event)) return;
  const { key, shiftKey, ctrlKey, altKey, metaKey, repeat } = event;
  const typed = typedBy(event);
  // Ctrl with Alt is AltGr, which types.
  if (metaKey || ctrlKey !== altKey) {
    const letter = typed?.toLowerCase();
    if (altKey || (letter !== "z" && letter !== "y")) return;
    type(shiftKey ? "y" : letter);
  } else if (NAMED.test(key) || key === " ") wasm_exports?.key_down(into_sapp_keycode(key.trim() || "Space"), 0, repeat);
  else if (typed) type(typed);
  else return;
  event.preventDefault();
  wake();
}

/**
 * The character that a key types or, on a layout that is not Latin, the letter in its place.
 * @param {KeyboardEvent} event
 */
function typedBy({ key, code }) {
  if ([...key].length !== 1) return undefined;
  return key > "\u024f" ? (/^Key([A-Z])$/.exec(code)?.[1] ?? key) : key;
}

/** @type {(character: string) => void} */
const type = (character) => wasm_exports?.key_press(Number(character.codePointAt(0)));

export const passKeys = () => addEventListener("keydown", keyDown);
