// What the page has to tell the game. src/platform/web/arrival.rs reads it.

import { inTurn, runFrame, takeInput, wake } from "./frames.js";

/** @typedef {"asset" | "no-asset" | "downloading" | "copied" | "not-copied"} Answer */
/** @typedef {"press" | "pick" | "fill" | "focus" | "focus-row" | "back" | "paste" | "file"} Act */
/** @typedef {Uint8Array | string} Content */

/** @type {[kind: Answer | Act, subject: string, content: Content][]} */
export const arrivals = [];

/**
 * Tells how something went that the game asked for.
 * @param {Answer} kind
 * @param {Content} content
 */
export function answer(kind, subject = "", content = "") {
  arrivals.push([kind, subject, content]);
  wake();
}

/**
 * Tells what the player did. Keys and touches reach the game by another way, so frames before and
 * after it keep all in order.
 * @param {Act} kind
 * @param {Content} content
 */
export function act(kind, subject = "", content = "") {
  inTurn(() => {
    takeInput();
    arrivals.push([kind, subject, content]);
    runFrame();
  });
}
