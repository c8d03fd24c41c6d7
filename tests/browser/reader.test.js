// The page as a screen reader and a keyboard meet it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { playedGames, setLocalStorage } from "./stored.js";
import { DESKTOP, launch, native, spokenAfter, until, visiting } from "./support.js";

const browser = await launch();
after(() => browser.close());

const boardAfter = (moves) => native(["--seed", "7"], moves).at(-1).board;
const onDesktop = (visit) => visiting(browser, visit, DESKTOP);

async function seriousFaults(tab) {
  const { violations } = await tab.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test("every screen is reached by roles and names alone, holds the focus, and has no serious fault for axe-core", () =>
  onDesktop(async ({ open }) => {
    const tab = await open("?seed=7&size=3");
    await tab.page.evaluate(axe.source);
    const reach = async (buttons, title, landmark) => {
      await tab.choose(...buttons);
      await tab.shows(title);
      await landmark.first().waitFor();
      assert.deepEqual(await seriousFaults(tab), [], String(title));
      assert.ok(await tab.page.evaluate(() => document.activeElement.closest("header, main")), `the focus in ${title}`);
    };
    await reach(["Left", "Up", "Right", "Undo", "Down"], "2048", tab.find("table", "Board"));
    const ending = tab.find("dialog", "Game over");
    while (!(await ending.count())) await tab.rush("awds");
    await reach([], "2048", ending);
    await reach(["Menu"], "Menu", tab.find("button", "Continue"));
    await reach(["Daily game"], "Daily game", tab.find("button", "Play"));
    await reach(["Back", "Custom game"], "Custom game", tab.find("textbox", "Seed"));
    await reach(["Back", "Statistics"], "Statistics", tab.find("table", "Top tiles"));
    await reach(["Back", "Settings"], "Settings", tab.find("switch", "Sound"));
    await reach(["Back", "Help"], "Help", tab.page.getByRole("term"));
    await reach(["Back", "Practice"], "Practice", tab.find("table", "Board"));
    await reach(["Back", "Analyse a board"], "Analysis", tab.page.getByText("the best move"));
    await reach(["Edit"], "Set the tiles", tab.find("button", /^Row 4, column 4/));
    await reach(["Back", "Back", "History"], "History", tab.find("list", "Games"));
    await reach([/points/], /\d:\d\d/, tab.find("button", "Export .2048"));
    await reach(["Lines"], "Lines", tab.find("button", "Line 2"));
    await reach(["Line 2"], "Line 2", tab.find("button", "Export .vrs"));
    await reach(["Watch"], "Replay", tab.find("slider", "Move"));
    await reach(["Splits"], "Splits", tab.page.getByRole("term"));
    await reach(["Back", "Review"], "Review", tab.find("figure", /^Your chance of/));
    await reach(["All moves"], "Moves", tab.find("combobox", "Show"));
    await reach(["Back", / line$/], / line$/, tab.find("button", "Next move"));
    await tab.backToBoard();
    await reach(["Menu", "Levels"], "Levels", tab.find("list", "Levels"));
    await reach([/^1\. /], /^Level 1/, tab.page.getByRole("status").getByText("Level: "));
    await reach(["Left", "Up", "Left"], /^Level 1/, tab.find("dialog", "Solved!").getByText("3 of 3 stars"));
    await reach(["My game"], "2048", ending);
  }));

test("the elements have the game's values and states, and stay the same elements as it goes on", () =>
  onDesktop(async ({ open }) => {
    const tab = await open("?seed=7");
    const undo = tab.find("button", "Undo");
    assert.ok(await undo.isDisabled());
    const before = await tab.page.locator("#screen *").elementHandles();
    await tab.choose("Left", "Up", "Right", "Down");
    assert.deepEqual(await tab.board(), boardAfter("lurd"));
    assert.equal(await tab.figure("Score"), String(native(["--seed", "7"], "lurd").at(-1).score));
    assert.ok(await undo.isEnabled());
    const gone = await tab.page.evaluate((all) => all.filter((element) => !element.isConnected).map(({ localName }) => localName), before);
    assert.deepEqual(gone.filter((tag) => tag !== "p"), [], "only a message may go");
  }));

test("a select, a switch, a field and a slider give the game their values, and show what it took", () =>
  onDesktop(async ({ open }) => {
    const tab = await open();
    await tab.menu("Custom game");
    await tab.find("combobox", "Rows").selectOption({ label: "3" });
    const undo = tab.find("switch", "Allow undo");
    await undo.press("Space");
    await until(async () => !(await undo.isChecked()), "the switch to go off");
    const seed = tab.find("textbox", "Seed");
    await seed.pressSequentially("4w21");
    await seed.press("Backspace");
    assert.equal(await seed.inputValue(), "42");
    await tab.choose("Start");
    assert.match(await tab.hears("New game"), /no undo, seed 42/);
    assert.deepEqual((await tab.board()).map((row) => row.length), [4, 4, 4]);

    await tab.choose("Left", "Up");
    const board = await tab.board();
    await tab.choose("Right", "Down", "Left");
    await tab.openLastGame();
    await tab.choose("Watch");
    await tab.find("slider", "Move").fill("0");
    await tab.find("slider", "Move").fill("2");
    assert.match(await tab.find("slider", "Move").getAttribute("aria-valuetext"), /^move 2 of/);
    assert.deepEqual(await tab.board(), board);
  }));

test("the focus follows the arrows and leads Enter, and comes back when a screen closes", () =>
  onDesktop(async ({ open }) => {
    const tab = await open("?seed=7");
    await tab.isOn(tab.find("application", "2048"));
    await tab.press("Escape");
    await tab.isOn(tab.find("button", "Continue"));
    await tab.press("ArrowDown");
    await tab.isOn(tab.find("button", "Daily game"));
    await tab.find("button", "Analyse a board").focus();
    await tab.press("ArrowDown Enter");
    await tab.shows("Settings");
    await tab.press("Escape");
    await tab.isOn(tab.find("button", "Settings"));
    await tab.press("Escape");
    await tab.isOn(tab.find("application", "2048"));
  }));

test("keys play wherever the focus is, and nothing is done twice", () =>
  onDesktop(async ({ open }) => {
    const tab = await open("?seed=7");
    await tab.press("ArrowLeft ArrowUp ArrowRight Tab");
    await tab.isOn(tab.find("button", "Undo"));
    await tab.press("Enter Space s ArrowRight");
    await tab.hears(spokenAfter("lur undo undo dr"));
    await tab.find("button", "Up").press("Enter");
    await tab.press("a");
    await tab.hears(spokenAfter("lur undo undo drul"));
    assert.equal((await tab.allSaid()).match(/Row 1/g).length, 10);
  }));

test("Tab passes each enabled control once, and then leaves the page's elements either way", () =>
  onDesktop(async ({ open }) => {
    const tab = await open("?seed=7");
    await tab.page.evaluate(() => {
      const link = (textContent) => Object.assign(document.createElement("a"), { href: "#", textContent });
      document.body.prepend(link("before"));
      document.body.append(link("after"));
    });
    const stops = async (key, count) => {
      const names = [];
      while (names.length < count) names.push(await tab.press(key).then(() => tab.page.evaluate(() => document.activeElement.textContent)));
      return names;
    };
    assert.deepEqual(await stops("Tab", 3), ["Hint", "New game", "after"]);
    assert.deepEqual(await stops("Shift+Tab", 4), ["New game", "Hint", "Menu", "before"]);
  }));

test("a long list has few elements, and each of its rows is reached", () =>
  onDesktop(async (visit) => {
    await setLocalStorage(visit, playedGames(90, 4));
    const tab = await visit.open();
    await tab.menu("History");
    const reached = new Set();
    const later = tab.find("button", /^Games \d+–90$/);
    for (;;) {
      const places = await tab.page.getByRole("listitem").evaluateAll((items) => items.map((item) => `${item.ariaPosInSet}/${item.ariaSetSize}`));
      assert.ok(places.length <= 41, `${places.length} rows`);
      for (const place of places) reached.add(place);
      if (!(await later.count())) break;
      await later.dispatchEvent("click");
      await tab.middleOf(tab.page.locator("li > :focus"));
    }
    assert.deepEqual([...reached], Array.from({ length: 90 }, (_, index) => `${index + 1}/90`));
    await tab.press("Home");
    await tab.isOn(tab.page.locator('[aria-posinset="1"] > button'));
  }));

test("a finger that explores finds what is drawn under it", () =>
  visiting(browser, async ({ open }) => {
    const tab = await open("?seed=7");
    const under = (at) => tab.page.evaluate(([x, y]) => document.elementFromPoint(x, y).textContent, at);
    const menu = await tab.middleOf(tab.find("button", "Menu"));
    assert.equal(await under(menu), "Menu");
    const { x, y, width, height } = await tab.find("table", "Board").boundingBox();
    assert.ok(width > 200 && Math.abs(width - height) < 2, `a board of ${width}×${height}`);
    for (const [row, tiles] of boardAfter("").entries()) {
      for (const [column, tile] of tiles.entries()) {
        assert.equal(await under([x + ((column + 0.5) * width) / 4, y + ((row + 0.5) * height) / 4]), String(tile || "empty"));
      }
    }
    await tab.tap(menu);
    await tab.shows("Menu");
  }));
