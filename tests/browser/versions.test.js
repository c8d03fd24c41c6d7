// The golden profiles hold the daily games of 29 to 31 December 2026, level 1 with three stars, and
// 280 moves of seed 7 on 8×8, with the sound off. Release 048b2de wrote version 1's.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { golden, localStorageKeys, setDatabase, setLocalStorage } from "./stored.js";
import { launch, native, run, spokenAfter, temporaryFolder, until, visiting } from "./support.js";

const browser = await launch();
after(() => browser.close());

function setDate(date) {
  const now = Date.now;
  const shift = Date.parse(date) - Date.now();
  Date.now = () => now() + shift;
}

const NEXT_DAY = "2027-01-01T12:00Z";

async function opensWhole({ context, open }) {
  await context.addInitScript(setDate, NEXT_DAY);
  const tab = await open();
  await until(async () => (await localStorageKeys(tab)).length === 0, "localStorage to be emptied");
  assert.ok((await tab.reload()).endsWith(spokenAfter("lurd".repeat(70), "--size", "8")));
  assert.match(await tab.read("Daily game"), /term: Streak\s+- definition: "3"/);
  assert.match(await tab.read("Levels"), /button "1\. .*, 3 of 3 stars"/);

  const home = temporaryFolder();
  run(["import", await tab.backUp()], "", home);
  assert.deepEqual(native(["games"], "", home).map(({ moves }) => moves), [280, 3, 4, 4, 4]);
  assert.equal(native(["levels"], "", home)[0].stars, 3);
  await tab.press("m");
  await tab.hears("Sound on");
}

test("storage of version 1 opens whole, with its stars and streak", () =>
  visiting(browser, async (visit) => {
    await setLocalStorage(visit, golden("v1-local-storage"));
    await opensWhole(visit);
  }));

test("storage of version 2 opens whole, with its stars and streak", () =>
  visiting(browser, async (visit) => {
    await setDatabase(visit, golden("v2-database"));
    await opensWhole(visit);
  }));
