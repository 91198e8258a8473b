// Every screen fits a phone, keeps its controls still, and passes axe.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { DESKTOP, launch, PHONE, SIDEWAYS, serve, Tab } from "./harness.js";
import { walk } from "./screens.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.stop));

/** @type {[device: typeof DESKTOP, colorScheme?: "dark" | "light"][]} */
const LOOKS = [[DESKTOP, "dark"], [SIDEWAYS], [PHONE, "light"]];

/** The parts of a stage that reach beyond the window. */
function outOfView() {
  const parts = document.querySelectorAll(".stage > :not(.pieces), .stage .square, .controls :is(button, a, output)");
  const isOutside = (/** @type {Element} */ part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
  };
  const isWide = document.documentElement.scrollWidth > document.documentElement.clientWidth;
  return [...parts]
    .filter(isOutside)
    .map((part) => part.outerHTML.slice(0, 60))
    .concat(isWide ? ["the page"] : []);
}

/** @param {import("playwright-core").Page} page */
async function serious(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const grave = violations.filter(({ impact }) => ["serious", "critical"].includes(`${impact}`));
  return grave.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 90)}`);
}

test("every screen is in view at each size, and axe finds nothing serious, light or dark", () =>
  Tab.with(browser, site.address, { ...PHONE, reducedMotion: "reduce" }, async (open) => {
    const [tab, faults] = [await open(), /** @type {string[]} */ ([])];
    await walk(tab, async (name) => {
      for (const [{ viewport }, colorScheme] of LOOKS) {
        await tab.page.setViewportSize(viewport);
        await tab.page.emulateMedia({ colorScheme });
        const found = [...(await tab.page.evaluate(outOfView)), ...(colorScheme ? await serious(tab.page) : [])];
        faults.push(...found.map((fault) => `${name} at ${viewport.width}: ${fault}`));
      }
    });
    assert.deepEqual(faults, []);
  }));

test("controls and squares stay where they are from tap to tap", async () => {
  for (const device of [PHONE, SIDEWAYS]) {
    await Tab.with(browser, site.address, device, async (open) => {
      const tab = await open("/menu/f");
      const places = () =>
        tab.page.$$eval(".controls button, .squares", (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      const stayStill = async (/** @type {string[]} */ ...labels) => {
        const before = await places();
        for (const label of labels) assert.deepEqual(await tab.tap(label).then(places), before, `${label}`);
      };
      await stayStill("A1", "Fire", "Hint", "Hint", "Fire");
      await tab.go("/menu/y");
      await stayStill("red", "Hint", "Hint", "Guess");
    });
  }
});
