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
  const isScrolledAway = (/** @type {Element} */ row) => {
    const [own, room] = [row, row.closest(".rows") ?? row].map((it) => it.getBoundingClientRect());
    return own.top < room.top - 1 || own.bottom > room.bottom + 1;
  };
  scrollTo(0, 0);
  const page = document.documentElement;
  const controls = all("main :is(button, a, select, summary):not(.squares *, .counts *, .notes *, .at-risk a)");
  const found = [
    ...faults(
      "outside",
      all(".stage .square:not(.replay .home *), .controls :is(button, a, output)").filter(isOutside),
    ),
    ...faults(
      "clipped",
      all("main *:not(.rows, .folded, .unseen, textarea, input, select, svg, svg *)").filter(isClipped),
    ),
    ...faults("scrolled away", all(".rows :is(.marked, .now)").filter(isScrolledAway)),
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

test("with the pencil in hand, the marks are a finger high", () =>
  Tab.with(browser, site.address, PHONE, async (open) => {
    for (const address of ["/puzzle/easy/2026-01-05", "/menu/y"]) {
      const tab = await (await open(address)).tap("Mark");
      const { width, height } = await tab.boxOf("Cross out red");
      assert.ok(Math.min(width, height) >= 43.5, `${address}: ${width}×${height}`);
    }
  }));

test("the longest hints are read whole, with the board above them and the pencil in hand or not", () =>
  Tab.with(browser, site.address, PHONE, async (open) => {
    const tab = await open("/puzzle/hard/2026-01-01");
    const assertInView = async () => {
      const boxes = [".board", ".news", ".controls"].map((it) => tab.page.locator(it).boundingBox());
      const [board, news, controls] = await Promise.all(boxes);
      assert.ok(board && news && controls && board.y >= -6 && news.y + news.height <= controls.y, await tab.text());
    };
    for (let stage = 0; stage < 12; stage++) {
      await tab.type("hint").then(assertInView);
      await tab.tap("Mark").then(assertInView);
      await tab.tap("Done");
    }
  }));

test("a row that the review names stays in view, however far up it is", () =>
  Tab.with(browser, site.address, PHONE, async (open) => {
    const tab = await (await open("/menu/t")).type(
      "yovy",
      ..."bbbb rrrr gggg oooo vvvv yyyy yoyv oyyv yovb yovy".split(" "),
    );
    await (await tab.tap("Review")).page.getByRole("slider").fill("9");
    assert.equal(await tab.page.locator(".rows li:first-child.marked").count(), 1);
    assert.deepEqual(await tab.page.evaluate(outOfView), []);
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
