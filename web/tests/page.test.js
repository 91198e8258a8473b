// The page that `share --html` writes.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, launch, PHONE, SIDEWAYS, terminal } from "./harness.js";

const browser = await launch();
after(() => browser.close());

/**
 * @param {import("./harness.js").Device} device
 * @param {ReturnType<typeof terminal>} there
 * @param {string} save
 * @param {(page: import("playwright-core").Page, shown: (selector: string) => import("playwright-core").Locator) => Promise<void>} body
 */
async function withPage(device, there, save, body) {
  there.run(`share ${save} --html game.html`);
  const [page, problems] = [await browser.newPage(device), /** @type {unknown[]} */ ([])];
  page.on("pageerror", (error) => problems.push(error)).on("console", (message) => problems.push(message.text()));
  await page.goto(pathToFileURL(join(there.home, "game.html")).href);
  await body(page, (selector) => page.locator(selector).filter({ visible: true }));
  assert.deepEqual(problems, []);
}

const fixture = (/** @type {string} */ name) => join(import.meta.dirname, `../../tests/fixtures/format-1/${name}.ron`);

test("a game of Battleship is stepped through, with its grid and buttons in view and still", async () => {
  const [there, save] = [terminal(), fixture("battleship-finished")];
  const last = there.json(`replay ${save}`).moves.length;
  for (const device of [PHONE, SIDEWAYS]) {
    await withPage(device, there, save, async (page, shown) => {
      const places = () => Promise.all([".target .grid", "[data-step=mistake]"].map((it) => shown(it).boundingBox()));
      const before = await places();
      assert.ok(before.every((box) => box && box.y >= 0 && box.y + box.height <= device.viewport.height));
      for (const at of [1, 2, 3]) {
        await page.getByLabel("On one move").tap();
        assert.equal(await shown('.target .grid > :is([href="#hit"], [href="#miss"])').count(), at);
        assert.match(await shown("article").innerText(), new RegExp(`^Shot ${at}\\b`));
        assert.ok((await shown(".heat rect").count()) > 0);
      }
      await page.getByText("Next mistake").first().tap();
      assert.deepEqual(await places(), before);
      assert.equal(await shown(".target .grid .ship.later").count(), 0);
      await page.keyboard.press("End");
      assert.equal(await shown("output").innerText(), `${last} / ${last}`);
    });
  }
});

test("the secret stays covered: from a verdict, and from the speed", async () => {
  const there = terminal();
  there.run("mastermind --test", "yovy\nyoyv\nyvoy\nyovv\nrrrr\nyovy\n");
  await withPage(DESKTOP, there, "1", async (page, shown) => {
    await page.getByLabel("Move", { exact: true }).fill("4");
    // A code is drawn as pegs, which read as a letter a line.
    const news = async () => (await shown(".news").innerText()).replace(/\s/g, "");
    assert.doesNotMatch(await news(), /yovy/);
    await page.keyboard.press("s");
    assert.match(await news(), /Onlyyovywasleft/);

    for (const key of ["End", "s"]) await page.keyboard.press(key);
    await page.getByText("Speed ×1").click();
    assert.equal(await page.locator(".revealed").count(), 0);
    // The space bar plays, and does not press that button again.
    await page.keyboard.press(" ");
    assert.equal(await page.getByLabel("Pause").or(page.getByText("Speed ×2")).count(), 2);
  });
});

test("without script, the whole game is on show", async () => {
  const [there, save] = [terminal(), fixture("mastermind-won")];
  await withPage({ ...PHONE, javaScriptEnabled: false }, there, save, async (_, shown) => {
    assert.equal(await shown("article .why").count(), there.json(`replay ${save}`).moves.length);
  });
});
