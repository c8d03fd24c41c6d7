import assert from "node:assert/strict";
import { after, test } from "node:test";
import { localStorageKeys, playedGames, setLocalStorage, setQuota } from "./stored.js";
import { Tab, launch, native, run, spokenAfter, temporaryFolder, until, visiting } from "./support.js";

const browser = await launch();
after(() => browser.close());

test("a long game and the settings survive a closed tab", () =>
  visiting(browser, async ({ open }) => {
    const tab = await open("?seed=7&size=8");
    await tab.press("m");
    await tab.rush("awds".repeat(70));
    await tab.hears(spokenAfter("lurd".repeat(70), "--size", "8"));
    await tab.page.close();

    const again = await open();
    await again.press("z m");
    await again.hears(spokenAfter(`${"lurd".repeat(70)} undo`, "--size", "8"));
    await again.hears("Sound on");
  }));

/** Gives a tab whose database holds five games of eight moves. */
async function withFiveGames(visit) {
  await setLocalStorage(visit, playedGames(5, 8));
  const tab = await visit.open();
  await until(async () => (await localStorageKeys(tab)).length === 0, "the games to be committed");
  return tab;
}

test("the first frame comes before the other games are read, and keys that come at once see them all", () =>
  visiting(browser, async (visit) => {
    const tab = await withFiveGames(visit);
    await tab.page.addInitScript(() => {
      const getAll = IDBObjectStore.prototype.getAll;
      IDBObjectStore.prototype.getAll = function (range) {
        if (!range && window.saidBeforeReadingAll === undefined) {
          window.saidBeforeReadingAll = document.getElementById("announcer").textContent;
          for (const [key, code] of [["a", "KeyA"], ["Escape", "Escape"]]) dispatchEvent(new KeyboardEvent("keydown", { key, code }));
        }
        return getAll.call(this, range);
      };
    });
    await tab.reload();
    await tab.find("button", /^Continue, .*9 moves/).waitFor();
    await tab.choose("History");
    await tab.shows("History");
    assert.equal(await tab.rows().count(), 5);
    assert.match(await tab.page.evaluate(() => window.saidBeforeReadingAll), /^Resumed at move 8/);
  }));

/** Reloads, and runs `meanwhile` between the first frame and the reading of the other games. */
async function beforeAllIsRead(tab, meanwhile) {
  await tab.page.addInitScript(() => {
    const getAll = IDBObjectStore.prototype.getAll;
    IDBObjectStore.prototype.getAll = function (range) {
      // A transaction lasts for as long as it is given requests.
      const stall = () => window.mayRead || (this.count().onsuccess = stall);
      if (!range) stall();
      return getAll.call(this, range);
    };
  });
  await tab.reload();
  await meanwhile();
  assert.deepEqual(await tab.page.evaluate(() => ((window.mayRead = true), window.said)), []);
}

test("keys, swipes and presses that come before the other games are read keep their order", () =>
  visiting(browser, async ({ open }) => {
    const tab = await open("?seed=7");
    await tab.press("ArrowLeft");
    await tab.isSaved();
    await beforeAllIsRead(tab, async () => {
      await tab.press("ArrowUp");
      await tab.choose("Right");
      await tab.swipe([160, 200], [160, 400]);
      await tab.press("a");
      await tab.choose("Menu");
    });
    await tab.hears(spokenAfter("lurdl"));
    await tab.find("button", /^Continue, .*5 moves/).waitFor();
  }));

test("a paste comes after the key before it", () =>
  visiting(browser, async ({ open }) => {
    const tab = await open("?seed=7");
    await tab.page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "2 4 0 0/0 0 0 0/0 0 0 0/0 0 0 8");
      window.requestAnimationFrame = (frame) => setTimeout(frame, 500);
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
    await tab.hears(spokenAfter("l"));
    await tab.shows("Analysis");
  }));

test("if the other games cannot be read, the history says so and does not pass for whole", () =>
  visiting(browser, async (visit) => {
    const tab = await withFiveGames(visit);
    await tab.page.addInitScript(() => {
      const getAll = IDBObjectStore.prototype.getAll;
      IDBObjectStore.prototype.getAll = function (range) {
        if (!range && !window.isMended) throw new DOMException("Lost", "UnknownError");
        return getAll.call(this, range);
      };
    });
    await tab.reload();
    assert.match(await tab.read("History"), /has not been read/);
    await tab.page.evaluate(() => (window.isMended = true));
    await tab.hears("Saving works again");
    await tab.menu("History");
    await until(async () => (await tab.rows().count()) === 5, "all five games");
  }));

test("full storage is reported, New Game makes no false promise, and saving catches up", () =>
  visiting(
    browser,
    async ({ context, site }) => {
      const tab = await Tab.blank(context);
      await setQuota(tab, site, 1);
      await tab.page.goto(`${site.url}?seed=7`);
      await tab.hears("storage is full");
      await tab.press("ArrowLeft ArrowUp ArrowRight");
      await tab.hears("Right.");
      await tab.press("n");
      await tab.hears("The last one is not saved yet");
      assert.doesNotMatch(await tab.allSaid(), /The last one is in your history/);

      await setQuota(tab, site);
      await tab.hears("Saving works again");
      await tab.reload();
      await tab.openLastGame();
      await tab.choose("Resume");
      await tab.hears(spokenAfter("lur"));
    },
    { serviceWorkers: "block" },
  ));

test("blocked storage is reported and play goes on", async () => {
  const blocking = await launch("--disable-local-storage");
  await visiting(blocking, async ({ context, open }) => {
    await context.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("Access is denied", "SecurityError");
      };
    });
    const tab = await open("?seed=7");
    await tab.hears("blocks storage");
    await tab.press("ArrowLeft ArrowUp");
    await tab.hears(spokenAfter("lu"));
  }).finally(() => blocking.close());
});

test("an open tab stores its games again when the site's data is cleared", () =>
  visiting(browser, async ({ open, site }) => {
    const tab = await open("?seed=7");
    await tab.press("ArrowLeft ArrowUp");
    await tab.hears("Up.");
    await tab.isSaved();
    await tab.input.send("Storage.clearDataForOrigin", { origin: new URL(site.url).origin, storageTypes: "indexeddb" });
    await tab.press("ArrowRight");
    await tab.hears("Right.");
    await tab.isSaved();
    assert.ok((await tab.reload()).endsWith(spokenAfter("lur")));
  }));

test("persistent storage is asked for once, after some play", () =>
  visiting(browser, async ({ context, open }) => {
    await context.addInitScript(() => {
      window.asked = 0;
      if (window.StorageManager) StorageManager.prototype.persist = async () => Boolean(++window.asked);
    });
    const tab = await open("?seed=7&size=6");
    assert.equal(await tab.page.evaluate(() => window.asked), 0);
    for (const key of "awds".repeat(8)) await Promise.all([tab.press(key), tab.hears("Row 1")]);
    assert.equal(await tab.page.evaluate(() => window.asked), 1);
  }));

test("a backup goes to the desktop and back with equal statistics", async () => {
  const home = temporaryFolder();
  const folder = temporaryFolder();
  const statisticsOf = (backup, home = temporaryFolder()) => (run(["import", backup], "", home), native(["stats"], "", home));
  let shown, statistics;
  await visiting(browser, async ({ open }) => {
    for (const [seed, rounds] of [[7, 10], [8, 15]]) {
      const tab = await open(`?seed=${seed}`);
      await tab.rush(`${"awds".repeat(rounds)}zzzwa`);
      await tab.hears("Undone");
      await tab.page.close();
    }
    const tab = await open();
    shown = await tab.read("Statistics");
    assert.match(shown, /term: Games\s+- definition: "2"/);
    statistics = statisticsOf(await tab.backUp(), home);
    assert.equal(statistics[0].games, 2);
  });
  run(["backup", `${folder}/back.zip`], "", home);
  await visiting(browser, async ({ open }) => {
    const tab = await open();
    assert.match(await tab.read("Statistics"), /No games yet/);
    await tab.openFile(`${folder}/back.zip`);
    await tab.hears("imported: 2 new");
    await tab.backToBoard();
    await tab.reload();
    assert.equal(await tab.read("Statistics"), shown);
    assert.deepEqual(statisticsOf(await tab.backUp()), statistics);
  });
});
