// The storage's own promises, with made-up files. With no WebGL the page loads it and no game.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { committed, database, localStorageKeys, setLocalStorage, setQuota, storedFiles, version1File } from "./stored.js";
import { Tab, launch, until, visiting } from "./support.js";

const browser = await launch("--disable-webgl", "--disable-3d-apis");
after(() => browser.close());

/** Runs in the page: gives it the storage's calls, with text for bytes. */
async function exposeStorage() {
  const storage = await import("./storage.js");
  await storage.loadAll();
  const encode = (text) => new TextEncoder().encode(text);
  const read = (path) => storage.read(path) && new TextDecoder().decode(storage.read(path));
  window.store = {
    read,
    remove: storage.remove,
    failure: () => storage.failure,
    write: (path, text) => storage.write(path, encode(text)),
    append: (path, text, length = storage.read(path).length) => storage.append(path, storage.revision(path), length, encode(text)),
    games: () => Object.fromEntries(storage.list("games").map((name) => [`games/${name}`, read(`games/${name}`)])),
  };
}

async function openStorage({ context, site }, prepare) {
  const tab = await Tab.blank(context);
  await prepare?.(tab);
  await tab.page.goto(site.url);
  await tab.page.evaluate(exposeStorage);
  return Object.assign(tab, { do: (work, argument) => tab.page.evaluate(work, argument) });
}

const withStorage = (work) => visiting(browser, work, { serviceWorkers: "block" });
const deaf = (tab) => tab.page.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
const holds = (tab, expected) => committed(tab, (files) => isDeepStrictEqual(files, expected));
const isEmptied = (tab) => until(async () => (await localStorageKeys(tab)).length === 0, "localStorage to be emptied");

test("three tabs that append to one game at once lose nothing, and end up agreeing", () =>
  withStorage(async (visit) => {
    const tabs = [await openStorage(visit), await openStorage(visit), await openStorage(visit)];
    const play = async (name) => {
      const moves = Array.from({ length: 150 }, (_, index) => `<${name} ${index}>`.padEnd(40));
      for (const [index, move] of moves.entries()) {
        window.store[window.store.read("games/a.2048") ? "append" : "write"]("games/a.2048", move);
        await new Promise((resolve) => setTimeout(resolve, (index * 7) % 5));
      }
      return moves;
    };
    const moves = (await Promise.all(tabs.map((tab, name) => tab.do(play, name)))).flat();
    const files = await committed(tabs[0], (files) => moves.every((move) => Object.values(files).some((text) => text.includes(move))));
    assert.ok(Object.keys(files).length > 1, "they did clash");
    for (const path of Object.keys(files)) assert.match(path, /^games\/a(\.\w+)?\.2048$/);
    for (const tab of tabs) await until(async () => isDeepStrictEqual(await tab.do(() => window.store.games()), files), "agreement");
  }));

test("a removal gives way to moves that it did not know of, and other files take the last write", () =>
  withStorage(async (visit) => {
    const first = await openStorage(visit);
    await first.do(() => ["games/a.2048", "current"].forEach((path) => window.store.write(path, "1")));
    await holds(first, { "games/a.2048": "1", current: "1" });
    const second = await openStorage(visit, deaf);
    await first.do(() => ["games/a.2048", "current"].forEach((path) => window.store.append(path, "2")));
    await holds(first, { "games/a.2048": "12", current: "12" });
    await second.do(() => [window.store.remove("games/a.2048"), window.store.append("current", "3")]);
    await holds(second, { "games/a.2048": "12", current: "13" });
    await until(() => second.do(() => window.store.read("games/a.2048") === "12"), "the game to come back");
  }));

test("an append rewrites only a short tail, and a cut or a removal leaves no piece behind", () =>
  withStorage(async (visit) => {
    const tab = await openStorage(visit);
    const long = "x".repeat(90_000);
    await tab.do((text) => ["games/a.2048", "deleted/b.2048"].forEach((path) => window.store.write(path, text)), long);
    await holds(tab, { "games/a.2048": long });
    await tab.page.reload();
    await tab.do(exposeStorage);
    await tab.do(() => window.store.append("games/a.2048", "yz"));
    await holds(tab, { "games/a.2048": `${long}yz` });
    assert.deepEqual((await database(tab)).tails.map(({ offset, bytes }) => [offset, bytes]), [[90_000, "yz"]]);
    await tab.do(() => window.store.append("games/a.2048", "w", 5000));
    await holds(tab, { "games/a.2048": `${long.slice(0, 5000)}w` });
    await tab.do(() => window.store.remove("games/a.2048"));
    await holds(tab, {});
    assert.deepEqual((await database(tab)).pieces, []);
  }));

test("when storage is full a deletion goes through, but not the removal that is half of a merge", () =>
  withStorage(async (visit) => {
    const tab = await openStorage(visit, (tab) => setQuota(tab, visit.site, 500_000));
    await tab.do(() => ["games/a.x.2048", "games/b.2048"].forEach((path) => window.store.write(path, "1")));
    await holds(tab, { "games/a.x.2048": "1", "games/b.2048": "1" });
    await tab.do(() => {
      window.store.write("games/a.2048", Array.from({ length: 200_000 }, Math.random).join());
      ["games/a.x.2048", "games/b.2048"].forEach(window.store.remove);
    });
    await holds(tab, { "games/a.x.2048": "1" });
    assert.match(await tab.do(() => window.store.failure()), /full/);
  }));

test("what a closing tab has not committed reaches the next, and does not pile up meanwhile", () =>
  withStorage(async (visit) => {
    const withoutDatabase = (tab) => tab.page.addInitScript(() => delete window.indexedDB);
    for (const call of ["write", "append", "append"]) {
      const tab = await openStorage(visit, withoutDatabase);
      assert.equal((await localStorageKeys(tab)).length, call === "write" ? 0 : 1);
      await tab.do((call) => window.store[call]("games/a.2048", "1"), call);
      await tab.page.goto("about:blank");
    }
    const tab = await openStorage(visit);
    await holds(tab, { "games/a.2048": "111" });
    await isEmptied(tab);
  }));

test("two tabs migrate at once, and a migration that was cut short undoes nothing later", () =>
  withStorage(async (visit) => {
    const files = { "games/a.2048": "a".repeat(5000), "games/b.2048": "b", "settings.ini": "old" };
    const old = Object.assign({}, ...Object.entries(files).map(([path, text]) => version1File(path, text)));
    await setLocalStorage(visit, old);
    const [tab] = await Promise.all([openStorage(visit), openStorage(visit)]);
    await isEmptied(tab);
    assert.deepEqual(await storedFiles(tab), files);

    await tab.do(() => [window.store.remove("games/b.2048"), window.store.write("settings.ini", "new")]);
    const later = await holds(tab, { "games/a.2048": files["games/a.2048"], "settings.ini": "new" });
    await setLocalStorage(visit, old);
    await isEmptied(await openStorage(visit));
    assert.deepEqual(await storedFiles(tab), later);
  }));

test("version 1's keys stay for as long as their commit fails", () =>
  withStorage(async (visit) => {
    const old = version1File("games/a.2048", "a".repeat(5000));
    await setLocalStorage(visit, old);
    const tab = await openStorage(visit, (tab) => setQuota(tab, visit.site, 1));
    await until(() => tab.do(() => window.store.failure()), "the failure");
    assert.equal(await tab.do(() => window.store.read("games/a.2048").length), 5000);
    assert.deepEqual((await localStorageKeys(tab)).sort(), Object.keys(old).sort());
    await setQuota(tab, visit.site);
    await isEmptied(tab);
    assert.deepEqual(await storedFiles(tab), { "games/a.2048": "a".repeat(5000) });
  }));

test("what a tab of version 1 writes afterwards is taken in beside ours, as is a file that lacks a page", () =>
  withStorage(async (visit) => {
    const tab = await openStorage(visit);
    await tab.do(() => window.store.write("games/a.2048", "ours"));
    const torn = version1File("games/b.2048", "b".repeat(5000));
    delete torn["twenty48/#games/b.2048#1#1"];
    await setLocalStorage(visit, { ...version1File("games/a.2048", "theirs"), ...torn });
    await tab.comeBack();
    await isEmptied(tab);
    const { "games/a.2048": ours, "games/b.2048": start, ...rest } = await storedFiles(tab);
    assert.deepEqual([ours, start, Object.values(rest)], ["ours", "b".repeat(2048), ["theirs"]]);
    assert.match(Object.keys(rest)[0], /^games\/a\.\w+\.2048$/);
  }));
