import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Tab, launch, visiting } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Runs `visit` with a tab that came to the game from another page, and a check that Back returns there. */
const fromElsewhere = (visit) =>
  visiting(browser, async ({ context, site }) => {
    const tab = await Tab.blank(context);
    const elsewhere = `${site.url}licences/LICENSE-ClearSans.txt`;
    await tab.page.goto(elsewhere);
    await tab.page.goto(`${site.url}?seed=7`);
    await tab.hears("Row 1");
    await tab.choose("Left");
    await visit(tab);
    await tab.shows("2048");
    await tab.isAtDepth(0);
    await tab.page.goBack();
    assert.equal(tab.page.url(), elsewhere);
  });

test("Back closes one screen at a time, and at the game leaves the site", () =>
  fromElsewhere(async (tab) => {
    await tab.choose("Menu", "Settings");
    await tab.page.goBack();
    await tab.shows("Menu");
    await tab.page.goBack();
  }));

test("a leap back closes as many screens", () =>
  fromElsewhere(async (tab) => {
    await tab.openLastGame();
    await tab.page.evaluate(() => history.go(-2));
    await tab.shows("Menu");
    await tab.page.goBack();
  }));

test("screens that close by other means, however fast, leave no entry behind", () =>
  fromElsewhere(async (tab) => {
    await tab.openLastGame();
    await tab.choose("Resume", "Menu", "Back", "Menu", "Help");
    await tab.isAtDepth(2);
    await tab.shows("Help");
    await tab.press("Escape Escape");
  }));

test("Forward opens nothing", () =>
  fromElsewhere(async (tab) => {
    await tab.choose("Menu");
    await tab.page.goBack();
    await tab.shows("2048");
    await tab.page.goForward();
  }));

test("a reload over open screens goes to the game", () =>
  fromElsewhere(async (tab) => {
    await tab.choose("Menu", "Settings");
    await tab.page.reload();
  }));
