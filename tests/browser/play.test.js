import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, native, spoken, until, visiting } from "./support.js";

const browser = await launch();
after(() => browser.close());

const boardAfter = (moves, ...args) => native(["--seed", "7", ...args], moves).at(-1).board;

test("keys and touch play the native game, which survives a reload offline and downloads whole", () =>
  visiting(browser, async ({ context, site, open }) => {
    const tab = await open("?seed=7");
    await tab.press("ArrowLeft ArrowUp d s");
    await tab.swipe([200, 250], [100, 250]);
    await tab.tap(await tab.middleOf(tab.find("button", "Up")));
    await tab.hears(spoken(boardAfter("lurdlu")));

    await tab.offlineReady();
    site.close();
    await context.setOffline(true);
    assert.match(await tab.reload(), /^Resumed at move 6/);
    await tab.press("ArrowRight");
    for (const extension of [".2048", ".vrs"]) {
      await tab.openLastGame();
      const file = await tab.download(() => tab.choose(`Export ${extension}`));
      await tab.backToBoard();
      assert.ok(file.endsWith(extension));
      assert.equal(native(["verify", file])[0].follows_seed, extension === ".2048" ? true : null);
      assert.deepEqual(native(["replay", file]), native(["--seed", "7"], "lurdlur"));
    }
  }));

test("each turn is announced in the words of --plain", () =>
  visiting(browser, async ({ open }) => {
    const plain = execFileSync(join(process.env.TWENTY48_BIN, "twenty48"), ["--seed", "7", "--plain"], { input: "lurd undo" });
    const turns = plain.toString().trim().replaceAll("\n  ", " ").split("\n").slice(1);
    const tab = await open("?seed=7");
    for (const [index, name] of ["Left", "Up", "Right", "Down", "Undo"].entries()) {
      await tab.choose(name);
      assert.equal(await tab.hears("Row 1"), turns[index]);
    }
  }));

test("swipes count when straight, below the board or 80 ms apart, and never scroll or go back", () =>
  visiting(browser, async ({ open, site }) => {
    const tab = await open("?seed=7");
    await tab.swipe([250, 250], [50, 250]);
    await tab.swipe([160, 476], [160, 200]);
    const fromTheEdge = tab.swipe([1, 250], [300, 250]);
    await sleep(80);
    await Promise.all([fromTheEdge, tab.swipe([160, 20], [160, 400])]);
    await tab.hears(spoken(boardAfter("lurd")));
    const place = await tab.page.evaluate(() => [scrollX, scrollY, visualViewport.scale, location.href]);
    assert.deepEqual(place, [0, 0, 1, site.url]);
  }));

test("a whole game is played by taps at pixel ratio 3", () =>
  visiting(browser, async ({ open }) => {
    const tab = await open("?seed=7&size=3");
    const turns = native(["--seed", "7", "--size", "3"], "lurd".repeat(100)).slice(1);
    const last = turns.findIndex((turn) => turn.over);
    const arrows = {};
    for (const name of ["Left", "Up", "Right", "Down"]) arrows[name.toLowerCase()] = await tab.middleOf(tab.find("button", name));
    for (const turn of turns.slice(0, last + 1)) await tab.tap(arrows[turn.move]);
    await tab.hears(`Game over. Final score ${turns[last].score}.`);
    assert.equal(await tab.page.evaluate(() => canvas.width), 960);
  }));

test("a file from elsewhere opens, and a bad one is named", () =>
  visiting(browser, async ({ open }) => {
    const tab = await open();
    const golden = new URL("../../crates/core/tests/golden/v1-in-play.2048", import.meta.url).pathname;
    await tab.openFile({ name: "<b>notes</b>", buffer: Buffer.from("milk"), mimeType: "application/octet-stream" });
    await tab.hears("not a saved game");
    assert.equal(await tab.page.locator("b").count(), 0);
    await tab.backToBoard();
    await tab.openFile(golden);
    await tab.playFromTheEnd();
    await tab.hears(spoken(native(["verify", golden])[0].board));
  }));

test("a link carries the seed and rules, and a bad one harms nothing", () =>
  visiting(
    browser,
    async ({ open, site }) => {
      const tab = await open("?seed=7&size=3x5&fours=25");
      await tab.press("ArrowLeft ArrowUp");
      await tab.menu("Copy a link to this game");
      await tab.hears("Copied");
      assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), `${site.url}?seed=7&size=3x5&fours=25`);

      await tab.page.goto(`${site.url}?seed=7&size=99`);
      await tab.hears(spoken(boardAfter("lu", "--size", "3x5", "--fours", "25")));
      await tab.hears("a game or a board: size=99");
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("a clipboard that refuses is not said to have the link, which is offered instead", () =>
  visiting(browser, async ({ context, open, site }) => {
    await context.addInitScript(() => {
      if (window.Clipboard) Clipboard.prototype.writeText = () => Promise.reject(new DOMException("Refused", "NotAllowedError"));
    });
    const tab = await open("?seed=7");
    const offered = new Promise((resolve) => tab.page.on("dialog", (dialog) => dialog.dismiss().then(() => resolve(dialog.defaultValue()))));
    await tab.menu("Copy a link to this game");
    const link = `${site.url}?seed=7&size=4x4&fours=10`;
    assert.equal(await offered, link);
    await tab.hears(`Copy this yourself: ${link}`);
    assert.doesNotMatch(await tab.allSaid(), /Copied/);
  }));

test("a link says that it opened a game, and opened again goes on with it", () =>
  visiting(browser, async ({ open, site }) => {
    const tab = await open("?seed=7");
    await tab.hears("This is the game from the link");
    await tab.press("ArrowLeft ArrowUp n ArrowLeft ArrowUp");
    await tab.isSaved();
    await tab.page.goto(`${site.url}?seed=7`);
    await tab.hears("begun the game from this link before");
    assert.deepEqual(await tab.board(), boardAfter("lu"));
  }));

test("Try again after a linked 3×3 game is 3×3", () =>
  visiting(browser, async ({ open }) => {
    const tab = await open("?seed=7&size=3");
    await tab.rush("awds".repeat(40));
    await tab.hears("Game over");
    await tab.choose("Try again");
    await tab.hears("New game");
    const board = await tab.board();
    assert.deepEqual([board.length, board[0].length, board.flat().filter(Boolean).length], [3, 3, 2]);
  }));

test("sound comes after the first gesture and not when muted, and an idle page draws nothing", () =>
  visiting(browser, async ({ open }) => {
    const tab = await open("?seed=7");
    const counts = () => tab.page.evaluate(() => [window.sounds, window.frames_]);
    assert.equal((await counts())[0], 0);
    await tab.press("ArrowLeft m ArrowUp");
    await tab.hears("Up.");
    await sleep(3500);
    const [sounds, frames] = await counts();
    await sleep(1500);
    assert.ok(sounds === 1 && frames > 0);
    assert.deepEqual(await counts(), [sounds, frames]);
  }));

test("it follows the browser's language", () =>
  visiting(
    browser,
    async ({ context, site }) => {
      const page = await context.newPage();
      await Promise.all([page.waitForResponse(/NotoSansTC/), page.goto(site.url)]);
      await page.getByRole("button", { name: "新遊戲" }).waitFor();
    },
    { locale: "zh-TW" },
  ));

test("with no WebGL it says so", async () => {
  const without = await launch("--disable-webgl", "--disable-3d-apis");
  await visiting(without, async ({ context, site }) => {
    const page = await context.newPage();
    await page.goto(site.url);
    assert.match(await page.getByRole("alert").innerText(), /needs WebGL/);
  }).finally(() => without.close());
});

test("the coach is fetched when first needed, gives the native hint, and then works offline", () =>
  visiting(browser, async ({ open, site }) => {
    const tab = await open("?seed=7");
    await tab.offlineReady();
    assert.ok(!site.requests.some((name) => name.includes(".weights")));
    const expected = execFileSync(join(process.env.TWENTY48_BIN, "twenty48"), ["--seed", "7"], { input: "lu hint" });
    await tab.press("ArrowLeft ArrowUp t");
    assert.equal(await tab.hears("Best:"), expected.toString().trim().split("\n").at(-1));

    site.close();
    await tab.reload();
    await tab.press("p");
    await tab.page.getByRole("status").getByText("The coach is playing a copy").waitFor();
    await until(async () => Number(await tab.figure("Score")) > 20, "the coach to score");
    await tab.press("Space r");
    await tab.shows("Review");
    await tab.find("button", "All moves").waitFor();
  }));

test("a level and the daily game are played", () =>
  visiting(browser, async ({ open }) => {
    const tab = await open();
    await tab.menu("Levels");
    await tab.press("Enter ArrowLeft ArrowUp ArrowLeft");
    await tab.hears("3 of 3 stars");
    await tab.menu("Daily game");
    await tab.press("Enter");
    await tab.hears(spoken(native(["--daily"])[0].board));
  }));

test("a newcomer on a phone loses, learns why, practises it, takes its lesson and meets it the next day", () =>
  visiting(browser, async ({ context, open }) => {
    const tab = await open("?seed=7");
    const tap = async (name) => tab.tap(await tab.middleOf(tab.find("button", name)));
    await tab.rush("sdwa".repeat(100));
    await tap("See why you lost");
    await tap(/^Practise/);
    await tab.hears("Find the best move");
    const position = await tab.board();
    const turns = native(["--seed", "7"], "drul".repeat(100)).filter(({ events }) => events.length > 0);
    const { move } = turns[turns.findIndex(({ board }) => String(board) === String(position)) + 1];
    await tap(move[0].toUpperCase() + move.slice(1));
    await tab.hears("No, ");
    await tap("Lesson");
    await tab.shows(/^Level/);
    await tab.isSaved();

    await context.addInitScript(() => {
      const now = Date.now;
      Date.now = () => now() + 86_400_000;
    });
    await tab.reload();
    await tap("Menu");
    await tap("Practice, 1 to try again");
    await tab.hears("Find the best move");
    const again = await tab.board();
    assert.notDeepEqual(again, position);
    assert.deepEqual(again.flat().sort(), position.flat().sort());
  }));

test("a link or a paste opens a board to analyse", () =>
  visiting(browser, async ({ open }) => {
    const tab = await open("?board=2,8/4,8");
    await tab.shows("Analysis");
    await tab.page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "\t256\n4\t64\n");
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
    await tab.hears("Row 1: empty, 256.");
  }));

test("keys go by what they type or else by their place, and the browser keeps its own", () =>
  visiting(browser, async ({ open }) => {
    const tab = await open("?seed=7");
    const isTaken = (init) => tab.page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })), init);
    for (const [init, heard] of [
      [{ key: "α", code: "KeyA" }, "Left."],
      [{ key: "'", code: "KeyW" }, "Up."],
      [{ key: "6", code: "Numpad6" }, "Right."],
      [{ key: "z", code: "KeyY", ctrlKey: true }, "Undone."],
      [{ key: "я", code: "KeyZ", ctrlKey: true }, "Undone."],
      [{ key: "Z", code: "KeyZ", metaKey: true, shiftKey: true }, "Redone."],
      [{ key: "z", code: "KeyZ", metaKey: true }, "Undone."],
    ]) {
      assert.ok(await isTaken(init));
      await tab.hears(heard);
    }
    for (const init of [{ key: "F5" }, { key: "ArrowLeft", altKey: true }, { key: "ArrowRight", metaKey: true }, { key: "r", ctrlKey: true }]) {
      assert.ok(!(await isTaken({ code: init.key, ...init })));
    }
    await tab.isSaved();
    assert.deepEqual(await tab.board(), boardAfter("l"));
  }));
