// Failures of the browser's storage, and tabs that disagree, in which nothing may be lost silently.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { localStorageKeys, setQuota, storedFiles } from "./stored.js";
import { Tab, launch, native, run, spokenAfter, temporaryFolder, until, visiting } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Runs in the page: exposes the latest database connection, and makes commits hang on request. */
function interceptDatabase() {
  const transaction = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (names, mode) {
    if (mode !== "readwrite") return transaction.call(this, names, mode);
    window.connection = this;
    if (window.hangingConnection === this) return { objectStore: () => ({ get: () => ({}), put() {} }) };
    return transaction.call(this, names, mode);
  };
}

async function openSavedGame({ context, open }) {
  await context.addInitScript(interceptDatabase);
  const tab = await open("?seed=7");
  await tab.press("ArrowLeft");
  await tab.isSaved();
  return tab;
}

const hide = (tab) =>
  tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });

for (const [description, killConnection] of [
  ["closes without an event", () => window.connection.close()],
  ["stops answering", () => void (window.hangingConnection = window.connection)],
]) {
  test(`saving resumes after the connection ${description}`, () =>
    visiting(browser, async (visit) => {
      const tab = await openSavedGame(visit);
      await tab.page.evaluate(killConnection);
      await tab.press("ArrowUp ArrowRight");
      await tab.hears("Right.");
      await tab.isSaved();
      assert.deepEqual(await localStorageKeys(tab), []);
      assert.ok((await tab.reload()).endsWith(spokenAfter("lur")));
    }));
}

test("a hidden tab that is discarded keeps its uncommitted moves", () =>
  visiting(browser, async (visit) => {
    await visit.context.addInitScript(() => addEventListener("pagehide", (event) => event.stopImmediatePropagation()));
    const tab = await openSavedGame(visit);
    await tab.page.evaluate(() => void (window.hangingConnection = window.connection));
    await tab.press("ArrowUp ArrowRight");
    await tab.hears("Right.");
    await hide(tab);
    await tab.page.goto("about:blank");

    const nextTab = await visit.open();
    assert.ok((await nextTab.allSaid()).includes(spokenAfter("lur")));
    await until(async () => (await localStorageKeys(nextTab)).length === 0, "localStorage to be emptied");
  }));

test("leaving asks first only while a game cannot be saved", () =>
  visiting(
    browser,
    async ({ context, site }) => {
      const tab = await Tab.blank(context);
      const asksBeforeLeaving = () => tab.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
      await setQuota(tab, site, 1);
      await tab.page.goto(`${site.url}?seed=7`);
      await tab.hears("storage is full");
      await tab.press("ArrowLeft");
      await tab.hears("Left.");
      assert.equal(await asksBeforeLeaving(), true);
      await setQuota(tab, site);
      await tab.hears("Saving works again");
      assert.equal(await asksBeforeLeaving(), false);
    },
    { serviceWorkers: "block" },
  ));

test("a reload resumes the tab's own game, and a new tab the one played last", () =>
  visiting(browser, async ({ open }) => {
    const first = await open("?seed=7");
    await first.press("ArrowLeft ArrowUp");
    await first.isSaved();
    const second = await open("?seed=7&size=5");
    await second.press("ArrowLeft");
    await second.isSaved();
    assert.ok((await (await open()).allSaid()).includes(spokenAfter("l", "--size", "5")));
    assert.ok((await first.reload()).endsWith(spokenAfter("lu")));
  }));

test("a deleted game stays deleted in a tab that has it open, until a move is made there", () =>
  visiting(browser, async ({ open }) => {
    const idleTab = await open("?seed=7");
    await idleTab.press("ArrowLeft ArrowUp");
    await idleTab.isSaved();
    const deletingTab = await open();
    await deletingTab.openLastGame();
    await deletingTab.choose("Delete");
    await deletingTab.hears("Game deleted");
    await deletingTab.backToBoard();
    await deletingTab.isSaved();

    await idleTab.comeBack();
    await idleTab.hears("deleted elsewhere");
    await idleTab.press("z");
    await idleTab.isSaved();
    assert.match(await idleTab.read("History"), /No games yet/);
    await idleTab.press("ArrowRight");
    await idleTab.hears("Right.");
    await idleTab.isSaved();
    assert.doesNotMatch(await (await open()).read("History"), /No games yet/);
  }));

/** Returns the path of a backup whose current game has `moves` from seed 7 on 8×8. */
function createBackup(moves) {
  const [home, directory] = [temporaryFolder(), temporaryFolder()];
  mkdirSync(`${home}/games`, { recursive: true });
  native(["--seed", "7", "--size", "8", "--save", `${home}/games/mine.2048`], moves);
  writeFileSync(`${home}/current`, "mine");
  run(["backup", `${directory}/backup.zip`], "", home);
  return `${directory}/backup.zip`;
}

test("a backup imported into an empty browser resumes its game, also after a reload", () =>
  visiting(browser, async ({ open }) => {
    const tab = await open();
    await tab.openFile(createBackup("lurd"));
    await tab.hears("imported: 1 new");
    await tab.backToBoard();
    await tab.press("ArrowLeft");
    await tab.hears(spokenAfter("lurdl", "--size", "8"));
    await tab.isSaved();
    assert.ok((await tab.reload()).endsWith(spokenAfter("lurdl", "--size", "8")));
  }));

test("an import that does not fit says so, and leaves room for the game in play", () =>
  visiting(
    browser,
    async ({ context, site }) => {
      await context.addInitScript(() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (value, key) {
          if (this.name === "pieces") throw new DOMException("Full", "QuotaExceededError");
          return put.call(this, value, key);
        };
      });
      const tab = await Tab.open(context, `${site.url}?seed=7`);
      await tab.openFile(createBackup("lurd".repeat(300)));
      await tab.hears("Not imported: storage is full");
      assert.doesNotMatch(await tab.allSaid(), /1 new/);
      await tab.backToBoard();
      await tab.press("ArrowLeft");
      await tab.hears("Left.");
      await tab.isSaved();
      assert.equal(Object.keys(await storedFiles(tab)).filter((path) => path.startsWith("games/")).length, 1);
    },
    { serviceWorkers: "block" },
  ));
