// Work that is in no log outlasts Back and a reload, and a double tap does it only once.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, PHONE, serve, Tab, terminal } from "./harness.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.stop));
/** @type {(name: string, body: import("./harness.js").Visit) => unknown} */
const on = (name, body) => test(name, () => Tab.with(browser, site.address, PHONE, body));

/** @type {(tab: Tab) => Promise<void>} */
async function assertSurvives(tab) {
  // The order of attributes depends on how the page was patched.
  const screen = async () =>
    (await tab.page.locator("main").innerHTML())
      .split(/[\s<>]+/)
      .filter((it) => !it.startsWith("tabindex"))
      .sort()
      .join(" ");
  const [before, address] = [await screen(), new URL(tab.page.url()).hash.slice(1)];
  await tab.reload();
  assert.equal(await screen(), before);
  await (await (await tab.tap("Back")).reload()).go(address);
  assert.equal(await screen(), before);
}

on("ships that were placed or shuffled stay, until the game begins", async (open) => {
  const tab = await (await open()).go("/menu/g3");
  await tab.tap("Expert", "Custom", "Start", "Shuffle", "Next ship", "Turn");
  await assertSurvives(tab);
  await tab.type("shuffle", "b2-f2", "a4-d4", "a6-c6", "a8-c8", "a10-b10");
  await assertSurvives(tab);
  await (await tab.tap("Start")).type("resign", "yes");

  const there = terminal();
  there.run(`import ${await tab.backUp()}`);
  assert.equal(there.json("list").length, 1);
  assert.equal(there.json("replay").fleets.player[0], "B2-F2");
  await (await (await tab.go("/menu/g3")).lacks("As you left it")).shows("Seed");
});

on("a fleet that was left can be given up", async (open) => {
  const tab = await (await open("/menu/g3")).tap("Custom", "Start", "Shuffle");
  await (await (await (await tab.reload()).tap("Start over")).reload()).shows("Seed");
});

on("a reload while the second of two people places ships keeps both fleets", async (open) => {
  const tab = await (await (await open()).go("/menu/whb")).tap("Start", "Ready", "Start");
  await assertSurvives(tab);
  await assertSurvives(await tab.tap("Ready"));
  await (await tab.tap("Start", "A1", "Fire")).shows("Friend is to fire.");
});

on("the computer's guessing stays, until it has won", async (open) => {
  const tab = await (await open()).go("/maker");
  await tab.tap("Add a black", "Give this score", "Add a white");
  await assertSurvives(tab);
  await (await tab.type("KKKK")).shows("2 guesses");
  await (await tab.reload()).shows("Think of a secret");
});

on("a round of training goes on where it was left, and no answer counts twice", async (open) => {
  const tab = await (await open()).go("/train");
  await (await (await tab.type("rgby")).tap("Go on")).shows("Exercise 2 of 5");
  await assertSurvives(tab);
  await (await (await tab.type("rgby")).reload()).shows("Exercise 3 of 5");
  await (await tab.type("rgby", "", "rgby", "", "rgby", "")).lacks("Exercise 5");
  await (await tab.tap("Go on training")).shows("Exercise 1 of 5");
  assert.match(await (await tab.go("/stats")).page.locator("main").innerHTML(), /Training: you solved \d of 5\b/);
});

on("a double tap acts once, except on a peg", async (open) => {
  const tab = await open("/menu/e");
  await (await tab.doubleTap("Hint")).shows("for the reason");
  await (await (await tab.go("/maker")).tap("Add a black")).doubleTap("Give this score");
  assert.equal(await tab.page.locator(".row:not(.entry, .empty, .secret)").count(), 1);
  await (await (await (await tab.go("/menu/g3")).tap("Custom")).doubleTap("Start")).shows("Place your ships");

  await (await (await (await tab.go("/menu/y")).doubleTap(/^red$/)).doubleTap(/^blue$/)).doubleTap("Guess");
  await (await tab.shows("Guess 1, r r b b")).go("/past");
  await (await tab.doubleTap("Delete game 1")).shows("Game 1 is in the trash");
});

on("a second tap does nothing while the first is unanswered", async (open) => {
  const tab = await open("/menu/e");
  await tab.control("Hint").evaluate((/** @type {HTMLElement} */ hint) => [hint.click(), hint.click()]);
  await (await tab.settled()).shows("for the reason");
});
