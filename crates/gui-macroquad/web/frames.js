// When the game gets a frame.

/** What gl.js and keys.js call with the player's input. */
const INPUT_EXPORTS = ["key_down", "key_press", "touch", "mouse_down", "mouse_move", "mouse_up", "mouse_wheel", "focus"];

/** Asks for a frame, once the game has started. */
export const wake = () => wasm_exports && importObject.env.sapp_schedule_update();

/** @type {(() => void) | undefined} */
let frame;
let isInFrame = false;
let hasNewInput = false;
/** Unlike a timer, a message is never put off, and frames and input still get their turns. */
const { port1: workQueue, port2: worker } = new MessageChannel();
let isWorkQueued = false;
let wasWorking = false;

function workSoon() {
  if (!isWorkQueued) workQueue.postMessage(null);
  isWorkQueued = true;
}

worker.onmessage = () => {
  isWorkQueued = false;
  const isWorking = Boolean(!waiting && wasm_exports?.work());
  if (isWorking) workSoon();
  else if (wasWorking) wake();
  wasWorking = isWorking;
};

/** Runs a frame now, unless the game is in one or is held. */
export function runFrame() {
  if (!frame || waiting || isInFrame) return;
  isInFrame = true;
  hasNewInput = false;
  frame();
  isInFrame = false;
  workSoon();
}

/** Has the game take the keys and touches that have had no frame yet. */
export const takeInput = () => hasNewInput && runFrame();

/** Whether an event comes from what the game is doing to the page, and so not from the player. */
export const isGameAtWork = () => isInFrame;

/**
 * The input that has come while the game is held.
 * @type {(() => void)[] | undefined}
 */
let waiting;

/**
 * Gives the game an input now or, while it is held, after all that came before.
 * @param {() => void} give
 */
export function inTurn(give) {
  if (waiting) waiting.push(give);
  else give();
}

/**
 * Draws the first frame before any input can come, and holds the game until `ready` has ended.
 * @param {WebAssembly.Exports} exports
 * @param {() => Promise<unknown>} ready
 */
export async function begin(exports, ready) {
  const functions = /** @type {Record<string, (...numbers: number[]) => void>} */ (exports);
  /** @type {(name: string) => (...numbers: number[]) => void} */
  const input = (name) => (...numbers) =>
    inTurn(() => {
      hasNewInput = true;
      functions[name](...numbers);
    });
  const inputs = INPUT_EXPORTS.map((name) => [name, input(name)]);
  Object.assign(window, { wasm_exports: { ...exports, ...Object.fromEntries(inputs), frame: runFrame }, wasm_memory: exports.memory });
  wasm_exports?.main();
  frame = functions.frame;
  runFrame();
  waiting = [];
  await ready();
  const held = waiting;
  waiting = undefined;
  for (const give of held) give();
  wake();
}
