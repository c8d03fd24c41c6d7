// Fingers and the mouse, which reach the canvas through the elements that lie over it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { playedGames, setLocalStorage } from "./stored.js";
import { DESKTOP, TIME_TO_SEE, launch, native, spokenAfter, until, visiting } from "./support.js";

const browser = await launch();
after(() => browser.close());

const KEYS = { left: "a", up: "w", right: "d", down: "s" };

/** Does `second` 150 ms after `first` by the page's clock, which stands still meanwhile, however slow the machine is. */
async function inQuickSuccession(tab, first, second) {
  const passTime = async (millis) => {
    window.realNow ??= Date.now;
    const now = Date.now() + millis;
    Date.now = () => now;
    (await import("./frames.js")).runFrame();
  };
  await tab.page.evaluate(passTime, 0);
  await first();
  await tab.page.evaluate(passTime, 150);
  await second();
  await tab.page.evaluate(passTime, 0);
  await tab.page.evaluate(() => void (Date.now = window.realNow));
  await sleep(TIME_TO_SEE);
}

test("a short swipe just after the winning move does not press Try again, where a later tap does", () =>
  visiting(browser, async ({ open }) => {
    const turns = native(["--seed", "7"], "lurd".repeat(10)).filter(({ move }) => move);
    const keys = turns.slice(0, turns.findIndex(({ board }) => board.flat().includes(16)) + 1).map(({ move }) => KEYS[move]);
    let button;
    await visiting(browser, async ({ open }) => {
      const tab = await open("?seed=7&target=16");
      await tab.rush(keys.join(""));
      button = await tab.middleOf(tab.find("button", "Try again"));
      await tab.tap(button);
      await until(async () => (await tab.figure("Score")) === "0", "a new game");
    });

    const tab = await open("?seed=7&target=16");
    await tab.rush(keys.slice(0, -1).join(""));
    await sleep(TIME_TO_SEE);
    const win = () => tab.rush(keys.at(-1)).then(() => tab.hears("You win"));
    await inQuickSuccession(tab, win, () => tab.swipe([button[0] + 10, button[1]], [button[0] - 10, button[1]]));
    assert.ok((await tab.board()).flat().includes(16));
  }));

test("a double tap on Resume presses nothing on the next screen", () =>
  visiting(browser, async ({ open }) => {
    const tab = await open("?seed=7");
    await tab.choose("Left", "Up");
    const game = () => tab.page.locator("#screen").getByRole("main").ariaSnapshot();
    await tab.page.getByText("This is the game from the link").and(tab.page.locator("#screen *")).waitFor({ state: "detached" });
    const before = await game();
    const buttons = await Promise.all(["Undo", "Hint", "New game"].map((name) => tab.middleOf(tab.find("button", name))));
    for (const button of buttons) {
      await tab.openLastGame();
      const resume = await tab.middleOf(tab.find("button", "Resume"));
      // The second tap is aimed at each button in turn, so that no layout can spare it.
      await inQuickSuccession(tab, () => tab.tap(resume).then(() => tab.shows("2048")), () => tab.tap(button));
      assert.equal(await game(), before);
    }
  }));

test("a swipe that stops autoplay does not play", () =>
  visiting(browser, async ({ open }) => {
    const tab = await open("?seed=7");
    await tab.menu("Let the coach play");
    await until(async () => (await tab.figure("Score")) !== "0", "the coach to score");
    await tab.swipe([250, 250], [50, 250]);
    await tab.find("button", "Hint").waitFor();
    await sleep(TIME_TO_SEE);
    assert.doesNotMatch(await tab.allSaid(), /Left\.|changes nothing/);
    await tab.swipe([250, 250], [50, 250]);
    await until(async () => /Left\.|changes nothing/.test(await tab.allSaid()), "the next swipe to play");
  }));

test("the mouse presses a button once, and drags a move across the board", () =>
  visiting(
    browser,
    async ({ open }) => {
      const tab = await open("?seed=7");
      await tab.choose("Left", "Up");
      await tab.page.mouse.click(...(await tab.middleOf(tab.find("button", "Undo"))));
      const [x, y] = await tab.middleOf(tab.find("table", "Board"));
      await tab.page.mouse.move(x, y);
      await tab.page.mouse.down();
      await tab.page.mouse.move(x + 100, y);
      await tab.page.mouse.up();
      await tab.press("s");
      await tab.hears(spokenAfter("lu undo rd"));
    },
    DESKTOP,
  ));

/** The place in the list of the first row that is in view. */
const topRow = (tab) => tab.page.locator("li:has(> [style])").first().getAttribute("aria-posinset").then(Number);

async function openHistory(visit) {
  await setLocalStorage(visit, playedGames(60, 4));
  const tab = await visit.open();
  await tab.menu("History");
  const at = await tab.middleOf(tab.rows().nth(2));
  assert.equal(await topRow(tab), 1);
  return [tab, at];
}

test("History scrolls by a drag, which opens no game", () =>
  visiting(
    browser,
    async (visit) => {
      const [tab, [x, y]] = await openHistory(visit);
      const dragUntil = (from, to, isThere) => {
        const drag = () => tab.touch(["touchStart", [x, from]], ["touchMove", [x, (from + to) / 2]], ["touchMove", [x, to]], ["touchEnd"]);
        return until(async () => (await drag(), isThere(await topRow(tab))), `the list to reach ${isThere}`, 60_000);
      };
      await dragUntil(y, y - 250, (row) => row > 25);
      await dragUntil(y - 100, y + 150, (row) => row === 1);
      await tab.shows("History");
    },
    { deviceScaleFactor: 1 },
  ));

test("History scrolls by the wheel, and a click opens the game that it then shows", () =>
  visiting(
    browser,
    async (visit) => {
      const [tab, at] = await openHistory(visit);
      await tab.page.mouse.move(...at);
      await until(async () => (await tab.page.mouse.wheel(0, 120), (await topRow(tab)) > 25), "the list to pass its first page", 60_000);
      await sleep(TIME_TO_SEE);
      const row = tab.page.locator("li > [style]").nth(2);
      const middle = await tab.middleOf(row);
      const name = await row.textContent();
      await tab.page.mouse.click(...middle);
      await tab.find("button", "Resume").waitFor();
      assert.equal(await tab.figure("Score"), name.match(/^[\d,]+/)[0]);
    },
    DESKTOP,
  ));
