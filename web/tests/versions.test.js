// The app works offline, is always of one version, and tells a browser that is too old.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { launch, PHONE, SITE, serve, Tab, terminal } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const built = (/** @type {string} */ name) => readFileSync(join(SITE, name));
const hash = (/** @type {string | Buffer} */ content) => createHash("sha256").update(content).digest("base64");
const newPage = `${built("index.html")}`.replace("<body>", "<body data-new>");
const newWorker = `${built("offline.js")}`
  .replace(hash(built("index.html")), hash(newPage))
  .replace("`pegboard ", "`pegboard  ");

/**
 * Runs a test on a host whose files it can replace, once the app is ready for use offline.
 * @type {(name: string, body: (tab: Tab, files: Record<string, string>, stop: () => void) => Promise<unknown>) => unknown}
 */
const installed = (name, body) =>
  test(name, async () => {
    /** @type {Record<string, string>} */
    const files = {};
    const host = await serve((file, content) => files[file] ?? content);
    await Tab.with(browser, host.address, PHONE, async (open) => {
      const tab = await (await open()).type("t", "yovy", "rygb");
      await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
      await body(tab, files, host.stop);
    }).finally(host.stop);
  });

/** @type {(tab: Tab) => Promise<unknown>} Resumes the app, and gives the state that the new worker ends in. */
const resumeAndUpdate = (tab) =>
  tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise((done) => {
      // A check that is already under way would swallow this one, so it is asked for until it is made.
      const resuming = setInterval(() => document.dispatchEvent(new Event("visibilitychange")), 500);
      registration.onupdatefound = () => {
        clearInterval(resuming);
        const worker = /** @type {ServiceWorker} */ (registration.installing);
        worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && done(worker.state);
      };
    });
  });

installed("a resumed app finds a new version, and takes it up at Home and not in a game", async (tab, files, stop) => {
  Object.assign(files, { "index.html": newPage, "offline.js": newWorker });
  assert.equal(await resumeAndUpdate(tab), "activated");
  stop();
  await tab.type("oryo");
  assert.equal(await tab.page.locator("[data-new]").count(), 0);
  await tab.control("Back").tap();
  await tab.page.locator("[data-new]").waitFor();
  await (await (await tab.settled()).tap("Resume")).shows("Guess 2, o r y o");
});

installed("a host that serves an old page beside new files is tried again later", async (tab, files) => {
  files["offline.js"] = newWorker;
  assert.equal(await resumeAndUpdate(tab), "redundant");
  assert.equal((await tab.page.evaluate(() => caches.keys())).length, 1);
  files["index.html"] = newPage;
  assert.equal(await resumeAndUpdate(tab), "activated");
  assert.equal(await (await tab.reload()).page.locator("[data-new]").count(), 1);
});

installed("a cache that was deleted is filled again", async (tab, _, stop) => {
  const count = () =>
    tab.page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  const whole = await count();
  await tab.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await tab.resume();
  for (let tries = 0; (await count()) < whole; tries++) {
    assert.ok(tries < 600);
    await tab.page.waitForTimeout(100);
  }
  stop();
  await (await tab.reload()).shows("Guess 1, r y g b");
});

/** @type {(content: Buffer) => string} A browser that lacks `:has()` takes it as it would any unknown selector. */
const withoutHas = (content) => `${content}`.replaceAll(":has(", ":unknown(");

test("a browser that is too old is told so, and is shown no game", async () => {
  const host = await serve((name, content) => (name === "index.html" ? withoutHas(content) : content));
  for (const javaScriptEnabled of [true, false]) {
    const page = await browser.newPage({ ...PHONE, javaScriptEnabled, bypassCSP: true });
    await page.goto(`${host.address}#/menu/f`).finally(() => javaScriptEnabled || host.stop());
    await page.locator(javaScriptEnabled ? "body.too-old #too-old" : "#too-old").waitFor();
    assert.equal(await page.locator(".sea").count(), 0);
  }
});

test("a shared page hides the ships in such a browser too", async () => {
  const [there, page] = [terminal(), await browser.newPage({ ...PHONE, bypassCSP: true })];
  there.run("battleship --fleet five --solo --seed 1", "a1\nresign\n");
  there.run("share --html game.html");
  const file = join(there.home, "game.html");
  await page.route(pathToFileURL(file).href, (it) =>
    it.fulfill({ contentType: "text/html", body: withoutHas(readFileSync(file)) }),
  );
  await page.goto(pathToFileURL(file).href);
  await page.keyboard.press("Home");
  const ships = page.locator(".target .grid .ship");
  assert.deepEqual([await ships.count(), await ships.filter({ visible: true }).count()], [5, 0]);
});

test("the app has a large icon, and is a small download", () => {
  /** @type {{ icons: { src: string, sizes: string }[] }} */
  const { icons } = JSON.parse(`${built("manifest.json")}`);
  const WIDTH_IN_PNG = 16;
  assert.equal(built(`${icons.find(({ sizes }) => sizes === "512x512")?.src}`).readUInt32BE(WIDTH_IN_PNG), 512);
  const hosted = readdirSync(SITE).filter((name) => name !== "pegboard.html");
  const size = hosted.reduce((sum, name) => sum + gzipSync(built(name)).length, 0);
  assert.ok(size <= 1_250_000, `${size} bytes`);
});
