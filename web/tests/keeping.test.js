// No move is lost: to a reload, a kill, another tab, a full disk, a dead network or a new version.

import assert from "node:assert/strict";
import { readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { DESKTOP, guessesOf, LAUNCH, launch, newFolder, serve, Tab, terminal } from "./harness.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.stop));
/** @type {(name: string, body: import("./harness.js").Visit) => unknown} */
const on = (name, body) => test(name, () => Tab.with(browser, site.address, DESKTOP, body));
const begin = (/** @type {Tab} */ tab) => tab.type("t", "yovy", "rygb");

/** @param {Tab} tab */
async function guesses(tab) {
  const there = terminal();
  there.run(`import ${await tab.backUp()}`);
  return there.json("list").map((/** @type {{ id: number }} */ { id }) => guessesOf(there.json(`replay ${id}`)));
}

test("a move that was shown outlasts a killed browser", async () => {
  const profile = newFolder();
  const start = async () => {
    const context = await chromium.launchPersistentContext(profile, LAUNCH);
    return new Tab(await context.newPage(), site.address, []).go("");
  };
  const first = await begin(await start());
  const closed = first.page.context().waitForEvent("close");
  process.kill(Number(readlinkSync(join(profile, "SingletonLock")).split("-").at(-1)), "SIGKILL");
  await closed;
  const second = await (await start()).tap("Resume");
  await second.shows("Guess 1, r y g b").finally(() => second.page.context().close());
});

on("a second tab follows the game, and even without locks two at once cannot fork it", async (open, context) => {
  await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "locks"));
  const one = await begin(await open());
  const other = await open("/game/1");
  await one.type("oryo");
  await other.page.getByText("Guess 2, o r y o").waitFor();

  const moves = ["rrrr", "oooo", "gggg", "bbbb", "vvvv", "yyyy"];
  for (let nth = 0; nth < moves.length; nth += 2) {
    await Promise.all([one, other].map((tab, side) => tab.page.keyboard.type(moves[nth + side])));
    await Promise.all([one, other].map((tab) => tab.type("")));
  }
  const shown = await (await other.reload()).page.locator(".row:not(.entry, .empty) .code").allTextContents();
  assert.ok(shown.length >= 4, `${shown}`);
  assert.deepEqual(await guesses(one), [shown]);
});

on("two tabs that begin a game at once get one each", async (open) => {
  const tabs = [await open(), await open()];
  await Promise.all(tabs.map((tab) => tab.type("y")));
  assert.deepEqual(tabs.map((tab) => tab.page.url().split("#")[1]).sort(), ["/game/1", "/game/2"]);
});

on("a move that cannot be stored is not shown", async (open) => {
  const tab = await begin(await open());
  await tab.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.freeSpace = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await (await (await tab.type("oryo")).shows("storage is full")).shows("Guess 1, r y g b");
  await tab.page.evaluate(() => void window.freeSpace());
  assert.deepEqual(await guesses(await tab.type("ovvy")), [["rygb", "ovvy"]]);
});

on("where storage is forbidden, it says so and still plays", async (open, context) => {
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const tab = await (await open()).shows("does not let pegboard store anything");
  await (await begin(tab)).shows("Guess 1, r y g b");
});

on("the terminal's history is restored, merged and given back whole", async (open) => {
  const there = terminal();
  there.run("mastermind --test", "yovy\nrygb\n");
  there.run("puzzle --seed 1", "resign\n");
  there.run("export all.txt");
  there.run("resume", "oryo\n");
  const [all, save, other] = ["all.txt", "games/000001.ron", "other.txt"].map((name) => join(there.home, name));
  writeFileSync(other, "<b>no save</b>");

  const tab = await open();
  await (await tab.restore(all)).shows("Games: 1 added. Puzzle logs: 1 added.");
  await (await (await (await tab.go("/")).restore(save, other)).shows("1 extended")).shows("other.txt: not taken in");
  there.run("export all.txt");
  assert.equal(readFileSync(await tab.backUp(), "utf8"), readFileSync(all, "utf8"));
});

on("a long review shows its progress, and can be left", async (open) => {
  const there = terminal();
  there.run("battleship --fleet 5,5,4,4,3,3,3,2,2,2 --solo --seed 1", "a1\nj1\na10\nj10\ne5\nb2\ni9\nb9\ni2\nresign\n");
  const tab = await (await open()).restore(join(there.home, "games/000001.ron"));
  await tab.page.goto(`${site.address}#/review/1`);
  await tab.page.waitForFunction(() => document.querySelector("progress")?.value);
  await (await (await tab.go("/")).type("y", "rygb")).shows("Guess 1, r y g b");
});
