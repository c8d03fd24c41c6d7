// Times the page in Chromium, for `cargo xtask bench`. Its argument is a data folder with 1,000 finished games.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { playedGames, setLocalStorage } from "./stored.js";
import { DESKTOP, ON_DISK, Tab, native, run, temporaryFolder, visiting } from "./support.js";

const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1];
const time = (millis) => `${millis.toFixed(millis < 100 ? 1 : 0)} ms`;
const row = (name, ...times) => console.log(`| ${name} | ${times.map(time).join(" | ")} |`);

/** Runs in the page: notes when each key came, when the page last spoke and committed, and what each frame took. */
function keepTime() {
  Object.assign(window, { costs: [], keyAt: 0, spokeAt: 0, committedAt: NaN });
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...args) {
    const transaction = begin.apply(this, args);
    transaction.addEventListener("complete", () => (window.committedAt = performance.now()));
    return transaction;
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      const began = performance.now();
      frame(time);
      window.costs.push(performance.now() - began);
    });
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(work) {
      set.call(this, (event) => {
        const began = performance.now();
        work(event);
        window.betweenFrames = Math.max(window.betweenFrames ?? 0, performance.now() - began);
      });
    },
  });
  // An observer is called as soon as the frame has ended.
  addEventListener("DOMContentLoaded", () => {
    const announcer = document.getElementById("announcer");
    const note = () => {
      window.spokeAt = performance.now();
      window.startedAt ??= window.spokeAt;
    };
    if (announcer) new MutationObserver(note).observe(announcer, { childList: true });
  });
  addEventListener("keydown", (event) => (window.keyAt = event.timeStamp), true);
}

/** The time from the start of `act` to its end, and the longest frame, or slice of work between two, on the way. */
async function during(tab, act) {
  await sleep(800);
  const began = await tab.page.evaluate(() => Object.assign(window, { costs: [], betweenFrames: 0, said: [] }).performance.now());
  await act();
  return tab.page.evaluate((began) => [performance.now() - began, Math.max(window.betweenFrames, ...window.costs)], began);
}

/** The same from a key to the end of the frame that says `text`. */
async function answer(tab, key, text) {
  const [, longest] = await during(tab, () => tab.press(key).then(() => tab.hears(text)));
  return [await tab.page.evaluate(() => window.spokeAt - window.keyAt), longest];
}

/** The same from a press of the menu's `entry` to the frame whose elements have `text`. */
async function opening(tab, entry, text) {
  await tab.choose("Menu");
  const open = (button, text) =>
    new Promise((resolve) => {
      const screen = document.getElementById("screen");
      const began = performance.now();
      new MutationObserver(() => screen.textContent.includes(text) && resolve(performance.now() - began)).observe(screen, { subtree: true, childList: true, characterData: true });
      button.click();
      window.costs.push(performance.now() - began);
    });
  let took;
  const [, longest] = await during(tab, async () => (took = await tab.find("button", entry).evaluate(open, text)));
  await tab.backToBoard();
  return [took, longest];
}

async function motion(tab) {
  await tab.page.evaluate(() => (window.costs = []));
  for (const key of "awds".repeat(10)) await Promise.all([tab.press(key), sleep(100)]);
  return median(await tab.page.evaluate(() => window.costs));
}

async function slowFirstVisit({ context, site }) {
  site.compresses = true;
  const tab = await Tab.blank(context);
  await tab.input.send("Network.enable");
  await tab.input.send("Network.emulateNetworkConditions", { offline: false, latency: 40, downloadThroughput: 200_000, uploadThroughput: 100_000 });
  await tab.input.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await tab.page.goto(site.url);
  await tab.hears("Row 1");
  return tab.page.evaluate(() => window.startedAt);
}

async function laterVisits(tab) {
  const starts = [];
  for (let count = 0; count < 9; count++) {
    await sleep(1500);
    await tab.reload();
    starts.push(await tab.page.evaluate(() => window.startedAt));
  }
  return median(starts);
}

/** The times from a key to its frame, and to its commit. */
async function saves(tab) {
  const frames = [];
  const commits = [];
  for (let count = 0; count < 9; count++) {
    frames.push((await answer(tab, "z", "Undone"))[0]);
    await sleep(200);
    commits.push(await tab.page.evaluate(() => window.committedAt - window.keyAt));
  }
  return [median(frames), median(commits)];
}

async function scrolling(tab) {
  await tab.menu("History");
  await tab.page.mouse.move(...(await tab.middleOf(tab.rows().first())));
  await tab.page.evaluate(() => (window.costs = []));
  for (let count = 0; count < 40; count++) await Promise.all([tab.page.mouse.wheel(0, 120), sleep(50)]);
  return median(await tab.page.evaluate(() => window.costs));
}

const timing = (visit) =>
  visiting(ON_DISK, async (visitor) => visitor.context.addInitScript(keepTime).then(() => visit(visitor)), DESKTOP);

const folder = temporaryFolder();
const seed = String(Date.now() % 1e6);
native(["auto", "--seed", seed, "--strength", "fast", "--save", join(folder, "coach.2048")]);
native(["--from", join(folder, "coach.2048"), "--at", "4000", "--save", join(folder, "game.2048")]);

let memory;
console.log("\n| Browser | Time |\n| --- | --: |");
await timing(async ({ open }) => {
  const tab = await open(`?seed=${seed}&size=8`);
  row("First visit, to the first frame", await tab.page.evaluate(() => window.startedAt));
  await tab.offlineReady();
  row("Later visit", await laterVisits(tab));
  row("A frame in motion, 8×8", await motion(tab));
  const [frame, commit] = await saves(tab);
  row("Key to frame, with its save", frame);
  row("Key to commit", commit);
});
const slowStarts = [];
for (let count = 0; count < 5; count++) await timing(async (visit) => slowStarts.push(await slowFirstVisit(visit)));
row("First visit at 1.6 Mbit/s, 40 ms away, with the processor slowed four times", median(slowStarts));
for (const [games, moves, name] of [[1000, 1000, "1,000 games"], [1, 20_000, "a game of 20,000 moves"]]) {
  await timing(async (visit) => {
    await setLocalStorage(visit, playedGames(games, moves));
    const tab = await visit.open();
    await tab.offlineReady();
    row(`Later visit, with ${name}`, await laterVisits(tab));
    const [frame, commit] = await saves(tab);
    row("Key to frame there", frame);
    row("Key to commit there", commit);
    if (games > 1) row("A frame of scrolling through them", await scrolling(tab));
  });
}

console.log("\n| Browser, long work | Time | Longest frame |\n| --- | --: | --: |");
await timing(async ({ open }) => {
  const tab = await open();
  await tab.offlineReady();
  await tab.openFile(join(folder, "game.2048"));
  await tab.playFromTheEnd();
  row("First hint, with its download over loopback", ...(await answer(tab, "t", "Best")));
  await tab.press("z");
  row("Next hint", ...(await answer(tab, "t", "Best")));
  row("Review of 4,000 moves", ...(await answer(tab, "r", "Row 1")));
  memory = await tab.page.evaluate(() => wasm_memory.buffer.byteLength);
  await tab.backToBoard();
  row("Three seconds of the fastest autoplay", ...(await during(tab, () => tab.press(`p${" +".repeat(6)}`).then(() => sleep(3000)))));
});
for (const [name, rules] of [["4×4 at 25%", "fours=25"], ["2×4", "size=2x4"], ["3×3", "size=3"], ["8×8", "size=8"]]) {
  await timing(async ({ open }) => {
    const tab = await open(`?seed=${seed}&${rules}`);
    row(`First hint, ${name}`, ...(await answer(tab, "t", "Best")));
    await tab.rush("asdw".repeat(100));
    row("Review of careless play there", ...(await answer(tab, "r", "Row 1")));
    row("Its better line", ...(await during(tab, () => tab.press("Space").then(() => tab.shows(/line/i)))));
  });
}
await timing(async ({ open }) => {
  const tab = await open();
  await tab.menu("Levels");
  await tab.rows().nth(14).dispatchEvent("click");
  await tab.hears("Level 15");
  await tab.press("w");
  row("A hint in a level, off its known solution", ...(await answer(tab, "t", "")));
});
await timing(async ({ open }) => {
  const tab = await open();
  const zip = join(folder, "veteran.zip");
  run(["backup", zip], "", process.argv[2]);
  row("Import of 1,000 finished games", ...(await during(tab, () => tab.openFile(zip).then(() => tab.hears("Games imported")))));
  await tab.backToBoard();
  for (const visit of ["the first time", "at a later visit"]) {
    row(`Statistics, ${visit}`, ...(await opening(tab, "Statistics", "Accuracy")));
    row(`Practice, ${visit}`, ...(await opening(tab, "Practice", "Find the best move")));
    await tab.isSaved();
    await tab.reload();
  }
});
console.log(`\nThe game's memory, with the coach: ${Math.round(memory / 2 ** 20)} MiB.`);
