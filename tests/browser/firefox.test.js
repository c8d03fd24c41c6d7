import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startDisplay, startFirefox } from "./killable.js";
import { host } from "./site.js";
import { native, spoken, temporaryFolder, until } from "./support.js";

test("Firefox plays fifty letter keys with the mouse at rest, reloads and reviews", async (t) => {
  const site = await host();
  const display = await startDisplay();
  t.after(site.close);
  t.after(display.kill);
  const browser = await startFirefox(temporaryFolder(), display);
  const hears = (text) => until(async () => (await browser.lastSaid()).includes(text), text, 60_000);
  try {
    const turns = native(["--seed", "7"], "lurd".repeat(13)).slice(0, 51);
    await browser.go(`${site.url}?seed=7`);
    for (const [index, { board, events }] of turns.entries()) {
      if (index > 0) await browser.type("awds"[(index - 1) % 4]);
      await hears(events.length > 0 ? spoken(board) : "changes nothing");
    }
    await sleep(500);
    await browser.go(site.url);
    await hears(spoken(turns.at(-1).board));
    await browser.type("r");
    await hears("so far");
  } finally {
    await browser.kill();
  }
});
