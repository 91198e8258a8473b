// Every screen fits a phone, keeps its controls still, and passes axe.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { DESKTOP, launch, PHONE, SIDEWAYS, serve, squaresOf, Tab, terminal } from "./harness.js";
import { walk } from "./screens.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.stop));

/** @type {[device: typeof DESKTOP, colorScheme?: "dark" | "light"][]} */
const LOOKS = [[DESKTOP, "dark"], [SIDEWAYS], [PHONE, "light"]];

/** What cannot be read or reached: text that its box cuts short, and controls that are hidden or too small. */
function outOfView() {
  const all = (/** @type {string} */ selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const faults = (/** @type {string} */ fault, /** @type {Element[]} */ parts) =>
    parts.map((part) => `${fault}: ${part.outerHTML.slice(0, 70)}`);
  const isOutside = (/** @type {Element} */ part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
  };
  const isClipped = (/** @type {Element} */ part) =>
    getComputedStyle(part).overflow !== "visible" &&
    (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1);
  const isCovered = (/** @type {Element} */ part) => {
    part.scrollIntoView({ block: "center" });
    const { x, y, width, height } = part.getBoundingClientRect();
    return !part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const isSmall = (/** @type {Element} */ part) => {
    const { width, height } = part.getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  };
  const isAboveBoard = (/** @type {Element} */ part) =>
    all(".stage > .board").some((it) => part.getBoundingClientRect().bottom <= it.getBoundingClientRect().top);
  scrollTo(0, 0);
  const page = document.documentElement;
  const controls = all("main :is(button, a, select, summary):not(.squares *, .counts *, .notes *, .at-risk a)");
  const found = [
    ...faults(
      "outside",
      all(".stage .square:not(.replay .home *), .controls :is(button, a, output)").filter(isOutside),
    ),
    ...faults("clipped", all("main *:not(.rows, textarea, input, select, svg, svg *)").filter(isClipped)),
    ...faults("small", controls.filter(isSmall)),
    ...faults("covered", controls.filter(isCovered)),
    ...faults("above the board", all(".stage:has(> .board) > .controls").filter(isAboveBoard)),
    ...(page.scrollWidth > page.clientWidth ? ["the page is too wide"] : []),
    ...(all(".home-screen").length > 0 && innerHeight >= 640 && page.scrollHeight > innerHeight
      ? ["Home scrolls"]
      : []),
  ];
  scrollTo(0, 0);
  return found;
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

for (const [how, device, fontSize] of /** @type {const} */ ([
  ["at 200% zoom", { ...PHONE, viewport: { width: 180, height: 320 } }, "100%"],
  ["with a font twice as large", PHONE, "200%"],
  ["in forced colours", { ...PHONE, forcedColors: "active" }, "100%"],
])) {
  test(`both games can be won ${how}`, () =>
    Tab.with(browser, site.address, device, async (open) => {
      const [tab, there] = [await open("/menu/t"), terminal()];
      await tab.page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), fontSize);
      await (await (await tab.type("yovy")).pegs("rygb")).tap("Guess");
      const pegs = await tab.page.$$eval(".row:first-child .code b", (all) =>
        all.map((it) => ({ width: it.clientWidth, paint: getComputedStyle(it).backgroundColor })),
      );
      assert.ok(
        pegs.every(({ width }) => width >= 16) && new Set(pegs.map(({ paint }) => paint)).size === 4,
        JSON.stringify(pegs),
      );
      const title = await tab.page.locator("h1").boundingBox();
      assert.ok(title && title.width > title.height, JSON.stringify(title));
      await (await (await tab.pegs("yovy")).tap("Guess")).shows("You found the secret");

      there.run("battleship --rules quick --solo --seed 1", "resign\n");
      await (await tab.go("/menu/g6")).tap("Solo");
      await tab.page.getByLabel("Seed").fill("1");
      await tab.tap("Start");
      for (const square of squaresOf(there.json("replay").fleets.computer)) await tab.tap(square, "Fire");
      await tab.shows("You sank the fleet");
      assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }));
}

for (const reducedMotion of /** @type {const} */ (["no-preference", "reduce"])) {
  test(`keys turn and the reply follows the shot, with motion at "${reducedMotion}"`, () =>
    Tab.with(browser, site.address, { ...PHONE, reducedMotion }, async (open) => {
      const tab = await (await open("/menu/t")).type("yovy", "yvoy");
      const delays = (/** @type {string} */ selector) =>
        tab.page.$$eval(selector, (all) =>
          all
            .map((it) => getComputedStyle(it))
            .flatMap((it) => (it.animationName === "none" ? [] : [Number.parseFloat(it.animationDelay)])),
        );
      const keys = await delays(".row .keys i");
      await (await tab.go("/menu/f")).type("a1");
      const isStill = reducedMotion === "reduce";
      assert.deepEqual(
        [keys, await delays(".splash")],
        isStill
          ? [[], []]
          : [
              [0, 0.12, 0.24, 0.36],
              [0, 0.45],
            ],
      );
    }));
}
