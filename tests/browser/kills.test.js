import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startChromium, startDisplay, startFirefox } from "./killable.js";
import { host } from "./site.js";
import { spokenAfter, temporaryFolder, until } from "./support.js";

/** Plays on through three kills, each half a second after the last move was shown. */
async function survivesKills(t, start) {
  const site = await host();
  const profile = temporaryFolder();
  t.after(site.close);
  for (let round = 0; round <= 3; round++) {
    const browser = await start(profile);
    const shows = (rounds) => {
      const board = spokenAfter("lurd".repeat(5 * rounds), "--size", "6");
      return until(async () => (await browser.lastSaid()).includes(board), `the board after ${20 * rounds} moves`, 60_000);
    };
    try {
      await browser.go(site.url + (round === 0 ? "?seed=7&size=6" : ""));
      await shows(round);
      await browser.type("awds".repeat(5));
      await shows(round + 1);
      await sleep(500);
    } finally {
      await browser.kill();
    }
  }
}

test("killing Chromium loses nothing older than half a second", (t) => survivesKills(t, startChromium));

test("killing Firefox loses nothing older than half a second", async (t) => {
  const display = await startDisplay();
  t.after(display.kill);
  await survivesKills(t, (profile) => startFirefox(profile, display));
});
