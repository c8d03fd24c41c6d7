import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { built, rebuilt } from "./site.js";
import { Tab, launch, spokenAfter, until, visiting } from "./support.js";

const browser = await launch();
after(() => browser.close());

const PROGRAM = "twenty48.lzma";
const PLAIN = "assets/twenty48-plain.lzma";
const WEIGHTS = "assets/4x4-10.weights.part01";
const REFUSALS = { expectedErrors: /integrity|Failed to fetch|ERR_FAILED/ };

const halfUploaded = (files, name) => new Map(files).set(name, files.get(name).subarray(0, files.get(name).length >> 1));
const retitled = (files) => rebuilt(files, "index.html", Buffer.from(files.get("index.html").toString().replace("<title>twenty48", "<title>newer")));

/** The same program with a byte after its end. */
const withNewProgram = (files) => rebuilt(files, PROGRAM, Buffer.concat([files.get(PROGRAM), Buffer.of(0)]));

/** Looks for a new version, and tells how its worker ended up. */
const update = (tab) =>
  tab.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });

function untilKept(tab, names) {
  const kept = () => tab.page.evaluate(async () => (await (await caches.open((await caches.keys())[0] ?? "")).keys()).map(({ url }) => url).join());
  return until(() => kept().then((all) => names.every((name) => all.includes(name))), `${names} to be kept`);
}

async function playedOnce(open) {
  const tab = await open("?seed=7");
  await tab.press("ArrowLeft");
  await tab.hears("Left.");
  await tab.offlineReady();
  return tab;
}

test("it can be installed, and takes a new version without losing the game", () =>
  visiting(browser, async ({ open, site }) => {
    const tab = await playedOnce(open);
    const { installabilityErrors } = await tab.input.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

    Object.assign(site, { files: retitled(site.files), requests: [] });
    await tab.page.reload();
    await tab.page.waitForFunction(() => document.title === "newer");
    await tab.hears(spokenAfter("l"));
    assert.ok(!site.requests.includes(PROGRAM), "what has not changed is not fetched again");
  }));

test("a half-uploaded program is not kept, and the last whole version is served until it is whole", () =>
  visiting(
    browser,
    async ({ open, site }) => {
      const tab = await playedOnce(open);
      const newer = retitled(withNewProgram(site.files));
      site.files = halfUploaded(newer, PROGRAM);
      assert.equal(await update(tab), "redundant");
      assert.ok((await tab.reload()).endsWith(spokenAfter("l")));
      assert.equal(await tab.page.title(), "twenty48");

      site.files = newer;
      await tab.page.reload();
      await tab.page.waitForFunction(() => document.title === "newer");
      await tab.hears(spokenAfter("l"));
    },
    REFUSALS,
  ));

test("a first visit during an upload says so, and the next one works", () =>
  visiting(
    browser,
    async ({ context, site }) => {
      site.files = halfUploaded(site.files, PROGRAM);
      const tab = await Tab.blank(context);
      await tab.page.goto(site.url);
      assert.match(await tab.page.getByRole("alert").innerText(), /did not load/);
      site.files = built();
      await tab.reload();
      await tab.offlineReady();
    },
    REFUSALS,
  ));

test("a page that loaded past the worker is taken in by it, and so keeps the coach", () =>
  visiting(browser, async ({ open, site }) => {
    const tab = await playedOnce(open);
    await tab.offlineReady();
    await Promise.all([tab.page.waitForEvent("load"), tab.input.send("Page.reload", { ignoreCache: true })]);
    await tab.hears("Row 1");
    await tab.rush("awds".repeat(4));
    await untilKept(tab, [...site.files.keys()].filter((name) => name.includes("4x4-10.weights")));
  }));

test("a bad program that the first release's worker kept is replaced, and the games stay", () =>
  visiting(
    browser,
    async ({ context, site, open }) => {
      const listed = Object.fromEntries([...site.files.keys()].filter((name) => name !== "sw.js").map((name) => [name, ["0", name.endsWith(".weights")]]));
      const trusting = readFileSync(new URL("golden/v1-sw.js", import.meta.url), "utf8").replace("FILES = {}", `FILES = ${JSON.stringify(listed)}`);
      site.files.delete("sw.js");
      const player = await open("?seed=7");
      await player.press("ArrowLeft");
      await player.hears("Left.");
      await player.page.close();

      site.files = halfUploaded(site.files, PROGRAM).set("sw.js", trusting);
      const tab = await Tab.blank(context);
      await tab.page.goto(site.url);
      await tab.offlineReady();
      site.files = built().set("sw.js", trusting);
      await tab.page.reload();
      assert.match(await tab.page.getByRole("alert").innerText(), /did not load/);

      site.files = built();
      await tab.page.reload();
      await tab.hears(spokenAfter("l"));
    },
    { expectedErrors: /integrity|Failed to fetch|ERR_FAILED|404/ },
  ));

test("new weights arrive, and work offline", () =>
  visiting(browser, async ({ open, site }) => {
    const tab = await playedOnce(open);
    await tab.press("t");
    await tab.hears("Best:");

    const weights = Buffer.from(site.files.get(WEIGHTS));
    weights[weights.length - 5] ^= 1;
    site.files = rebuilt(site.files, WEIGHTS, weights);
    assert.equal(await update(tab), "activated");
    site.close();
    await tab.reload();
    const end = await tab.page.evaluate(async (name) => [...new Uint8Array(await (await fetch(name)).arrayBuffer()).slice(-5)], WEIGHTS);
    assert.deepEqual(end, [...weights.subarray(-5)]);
  }));

test("a browser without vector instructions gets a program without them, which gives the same hint, offline too", async () => {
  const hint = async (tab) => {
    await tab.press("t");
    return tab.hears("Best:");
  };
  let usual;
  await visiting(browser, async ({ open, site }) => {
    usual = await hint(await playedOnce(open));
    assert.ok(!site.requests.includes(PLAIN));
  });
  await visiting(browser, async ({ context, open, site }) => {
    await context.addInitScript(() => {
      const compile = WebAssembly.compile;
      WebAssembly.compile = () => ((WebAssembly.compile = compile), Promise.reject(new WebAssembly.CompileError()));
    });
    const tab = await playedOnce(open);
    assert.ok(site.requests.includes(PLAIN));
    assert.equal(await hint(tab), usual);
    await untilKept(tab, [PLAIN]);
    site.close();
    assert.ok((await tab.reload()).endsWith(spokenAfter("l")));
  });
});

test("a first visit downloads the program once", () =>
  visiting(
    browser,
    async ({ open, site }) => {
      await open();
      assert.equal(site.requests.filter((name) => name === PROGRAM).length, 1);
    },
    { serviceWorkers: "block" },
  ));

for (const serviceWorkers of ["allow", "block"]) {
  test(`half-uploaded weights are refused and fetched again (service workers: ${serviceWorkers})`, () =>
    visiting(
      browser,
      async ({ open, site }) => {
        const tab = await open("?seed=7");
        if (serviceWorkers === "allow") await tab.offlineReady();
        site.files = halfUploaded(site.files, WEIGHTS);
        await tab.press("t");
        await tab.hears("A download failed");
        site.files = built();
        await tab.press("t");
        await tab.hears("Best:");
      },
      { ...REFUSALS, serviceWorkers },
    ));
}

const weightsAsked = (site) => site.requests.filter((name) => name.includes(".weights"));

test("after one visit with some play the coach works offline, though it was never asked", () =>
  visiting(browser, async ({ open, site }) => {
    const tab = await open("?seed=7");
    await tab.rush("awds".repeat(3));
    const parts = [...site.files.keys()].filter((name) => /(4x4-10|slips-\d+|prospects)\.weights/.test(name));
    await tab.offlineReady();
    await untilKept(tab, parts);
    assert.deepEqual(weightsAsked(site).sort(), parts.sort());
    site.close();
    await tab.reload();
    await tab.press("r");
    await tab.hears("so far");
  }));

test("a request to save data is respected, and a coach that is waited for shows its progress", () =>
  visiting(browser, async ({ context, open, site }) => {
    await context.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
    const tab = await open("?seed=7");
    await tab.offlineReady();
    await tab.rush("awds".repeat(3));
    await tab.isSaved();
    await new Promise((resolve) => setTimeout(resolve, 500));
    assert.deepEqual(weightsAsked(site), []);
    site.delay = 100;
    await tab.press("t");
    await tab.page.getByText(/Fetching the coach… [1-9]\d%/).waitFor({ state: "attached" });
    await tab.hears("Best:");
  }));

test("a board shows while the page loads, in the dark if that is wanted, and Retry follows a failure", () =>
  visiting(
    browser,
    async ({ context, site }) => {
      site.files.delete("main.js");
      const tab = await Tab.blank(context);
      await tab.page.goto(site.url);
      assert.ok(await tab.page.locator("#loading svg").isVisible());
      const background = () => tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(await background(), "rgb(27, 26, 31)");
      site.files = built();
      await tab.page.getByRole("link", { name: /Retry/ }).click();
      await tab.hears("Row 1");
      assert.ok(await tab.page.locator("#loading").isHidden());
      await tab.page.emulateMedia({ colorScheme: "light" });
      await until(async () => (await background()) === "rgb(250, 248, 239)", "the page to follow the system");
    },
    { colorScheme: "dark", expectedErrors: /404/ },
  ));

test("if its font does not come, it speaks English", () =>
  visiting(
    browser,
    async ({ context, site }) => {
      site.files.delete("assets/NotoSansSC-Bold.otf");
      const tab = await Tab.blank(context);
      await tab.page.goto(site.url);
      await tab.hears("in English for now");
      await tab.find("button", "New game").waitFor();
    },
    { locale: "zh-CN", serviceWorkers: "block", expectedErrors: /404|integrity/ },
  ));
