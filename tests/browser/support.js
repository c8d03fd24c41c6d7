// A visitor with a phone, and the native program to compare with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { host } from "./site.js";

const onPath = (program) => process.env.PATH.split(delimiter).map((folder) => join(folder, program)).find(existsSync);

export const CHROMIUM = process.env.CHROMIUM ?? onPath("chromium");
export const SOFTWARE_WEBGL = "--enable-unsafe-swiftshader";

export const PHONE = { viewport: { width: 320, height: 480 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

export const DESKTOP = { viewport: { width: 520, height: 720 }, deviceScaleFactor: 1, hasTouch: false, isMobile: false };

/** A pointer is ignored on a control that has been in view for less than 350 ms. */
export const TIME_TO_SEE = 450;

const launching = (...args) => ({ executablePath: CHROMIUM, args: [SOFTWARE_WEBGL, ...args] });

/** Like a browser from `launch`, but each visit has a profile on disk, as a player has. */
export const ON_DISK = {
  newContext: (options) => chromium.launchPersistentContext(temporaryFolder(), { ...options, ...launching() }),
};

export const launch = (...args) => chromium.launch(launching(...args));

const SCRATCH = mkdtempSync(join(tmpdir(), "twenty48-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/** A new folder, which goes when the tests end. */
export const temporaryFolder = () => mkdtempSync(join(SCRATCH, "folder-"));

/** Waits for `look` to find something. */
export async function until(look, what, patience = 20_000) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(20)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** What the native program prints, with `home` as its data folder. */
export function run(args, input = "", home = temporaryFolder()) {
  const env = { ...process.env, TWENTY48_HOME: home };
  return execFileSync(join(process.env.TWENTY48_BIN, "twenty48"), args, { input, env, maxBuffer: Infinity }).toString().trim();
}

/** Its JSON lines. */
export const native = (args, input, home) => run([...args, "--json"], input, home).split("\n").map(JSON.parse);

/** A board as the page reads it out. */
export const spoken = (board) =>
  board.map((row, index) => `Row ${index + 1}: ${row.map((tile) => tile || "empty").join(", ")}.`).join(" ");

/** How the page reads out the board of seed 7 after `moves`. */
export const spokenAfter = (moves, ...args) => spoken(native(["--seed", "7", ...args], moves).at(-1).board);

/** Whether a name is `label`, or that of a row which goes on with its details. */
const named = (label) => (typeof label === "string" ? new RegExp(`^${label.replace(/[.?]/g, "\\$&")}(,|$)`) : label);

/** Runs in the page before its own scripts, to note what it does. */
export function watch() {
  Object.assign(window, { frames_: 0, sounds: 0, said: [], everSaid: [] });
  const count = (owner, method, counter) => {
    const original = owner[method];
    owner[method] = function (...args) {
      window[counter] += 1;
      return original.apply(this, args);
    };
  };
  count(WebGLRenderingContext.prototype, "clear", "frames_");
  count(AudioBufferSourceNode.prototype, "start", "sounds");
  const note = (changes) => {
    const lines = changes.flatMap((change) => [...change.addedNodes]).map((node) => node.textContent);
    for (const list of [window.said, window.everSaid]) list.push(...lines);
  };
  addEventListener("DOMContentLoaded", () => {
    const announcer = document.getElementById("announcer");
    if (announcer) new MutationObserver(note).observe(announcer, { childList: true });
  });
}

export class Tab {
  static async blank(context) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.input = await context.newCDPSession(tab.page);
    return tab;
  }

  static async open(context, url) {
    const tab = await Tab.blank(context);
    await tab.page.goto(url);
    await tab.hears("Row 1");
    return tab;
  }

  /** Waits until the page has announced `text`, and forgets all up to it. */
  async hears(text) {
    const heard = (text) => {
      const at = window.said.findIndex((line) => line.includes(text));
      return at >= 0 && window.said.splice(0, at + 1).pop();
    };
    const line = await this.page.waitForFunction(heard, text, { timeout: 20_000, polling: 20 }).catch(async () => {
      assert.fail(`no "${text}" in ${JSON.stringify(await this.page.evaluate(() => window.said))}`);
    });
    return line.jsonValue();
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** Sends the steps of one finger's touch at once, so that a slow machine does not part them. */
  touch(...steps) {
    const send = ([type, ...points]) => this.input.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    return Promise.all(steps.map(send));
  }

  swipe(from, to) {
    return this.touch(["touchStart", from], ["touchMove", to], ["touchEnd"]);
  }

  tap(at) {
    return this.touch(["touchStart", at], ["touchEnd"]);
  }

  /** Types faster than `press`, for long games. */
  async rush(text) {
    await Promise.all([...text].map((key) => this.input.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key })));
  }

  find(role, label) {
    return this.page.getByRole(role, { name: named(label) });
  }

  /** Presses buttons in turn as a screen reader does: by a click that comes from no pointer. */
  async choose(...labels) {
    for (const label of labels) await this.find("button", label).first().dispatchEvent("click");
  }

  /** Waits for the screen with this heading. */
  shows(title) {
    return this.page.getByRole("heading", { level: 1, name: named(title) }).waitFor();
  }

  /** Waits until an element has the focus. */
  isOn(element) {
    return until(() => element.evaluate((element) => element === document.activeElement), `the focus to reach ${element}`);
  }

  /** The middle of where the canvas draws an element, once it does and the element is still. */
  middleOf(element) {
    let before;
    const middle = async () => {
      const box = await element.evaluate((element) => element.style.width && JSON.stringify(element.getBoundingClientRect()));
      if (box && box === before) return JSON.parse(box);
      before = box;
      await sleep(TIME_TO_SEE);
    };
    return until(middle, `${element} to be drawn`).then(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  }

  /** The value of a figure such as Best, once it is known. */
  figure(label) {
    const value = this.page.getByRole("term").filter({ hasText: named(label) }).locator("+ dd");
    return until(() => value.textContent(), label).then((text) => text.replaceAll(",", ""));
  }

  /** The board as its table has it, with 0 for an empty cell. */
  board() {
    return this.find("table", "Board").evaluate(({ rows }) => [...rows].map(({ cells }) => [...cells].map((cell) => Number(cell.textContent) || 0)));
  }

  /** The rows of the screen's list that have elements. */
  rows() {
    return this.page.getByRole("listitem").getByRole("button");
  }

  /** From the board, opens an entry of the menu. */
  menu(entry) {
    return this.choose("Menu", entry);
  }

  /** Waits until the browser's history has so many entries over the game's. */
  isAtDepth(depth) {
    return this.page.waitForFunction((depth) => (history.state?.depth ?? 0) === depth, depth, { polling: 20 });
  }

  async backToBoard() {
    while (await this.find("button", "Back").count()) await this.choose("Back");
    await this.isAtDepth(0);
  }

  /** From a replay. */
  async playFromTheEnd() {
    await this.shows("Replay");
    await this.press("End");
    await this.choose("Play from here");
  }

  /** From the board, opens the game that was played last. */
  async openLastGame() {
    await this.menu("History");
    await this.rows().first().dispatchEvent("click");
  }

  /** The path of the file that `act` downloads. */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = join(temporaryFolder(), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** From the board and back to it. Gives the zip's path. */
  async backUp() {
    await this.menu("History");
    const path = await this.download(() => this.choose("Back up"));
    await this.backToBoard();
    return path;
  }

  /** From the board, opens a file: a path, or a name, a type and a buffer. */
  async openFile(file) {
    await this.menu("History");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.find("button", "Open a file").press("Enter")]);
    await chooser.setFiles(file);
  }

  /** From the board and back to it. Gives all that a screen reader finds under an entry of the menu. */
  async read(entry) {
    await this.menu(entry);
    await this.shows(entry);
    const tree = await this.page.locator("#screen").ariaSnapshot();
    await this.backToBoard();
    return tree;
  }

  /** Playwright gives every tab the focus at all times, so the event of a return is made here. */
  async comeBack() {
    await this.page.bringToFront();
    await this.page.evaluate(() => dispatchEvent(new Event("focus")));
  }

  /** Waits until all input has had its frame, and all of the tab's changes are committed. */
  isSaved() {
    const isSaved = async () => {
      await new Promise(requestAnimationFrame);
      return (await import("./mirror.js")).changes().length === 0;
    };
    return until(() => this.page.evaluate(isSaved), "a commit");
  }

  /** Waits until this tab has all the games that `other` has, and has drawn a frame since. */
  async isUpToDate(other) {
    const games = async () => {
      const { list, loadAll, revision } = await import("./storage.js");
      await loadAll();
      return list("games").map((name) => revision(`games/${name}`)).sort().join();
    };
    await until(async () => (await this.page.evaluate(games)) === (await other.page.evaluate(games)), "the tabs to agree");
    await this.isSaved();
  }

  /** All that the page has announced, heard or not. */
  allSaid() {
    return this.page.evaluate(() => window.everSaid.join("\n"));
  }

  async reload() {
    await this.isAtDepth(0);
    await this.page.reload();
    return this.hears("Row 1");
  }

  offlineReady() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }
}

/** Warnings that come from the test's own set-up: drawing in software, and blocked workers. */
const NOT_OURS = /GL Driver Message|Service Worker registration blocked by Playwright/;

/** Runs `visit` with a fresh profile and host, and fails on an unexpected console error or warning, or an outside request. */
export async function visiting(browser, visit, { expectedErrors, ...options } = {}) {
  const site = await host();
  const context = await browser.newContext({ ...PHONE, locale: "en-GB", ...options });
  const faults = [];
  await context.addInitScript(watch);
  context.on("console", (message) => ["error", "warning"].includes(message.type()) && !NOT_OURS.test(message.text()) && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => request.url().replace("blob:", "").startsWith(new URL(site.url).origin) || faults.push(request.url()));
  try {
    await visit({ site, context, open: (query = "") => Tab.open(context, site.url + query) });
    assert.deepEqual(faults.filter((fault) => !expectedErrors?.test(fault)), []);
  } catch (error) {
    console.error(faults);
    throw error;
  } finally {
    await context.close();
    site.close();
  }
}
