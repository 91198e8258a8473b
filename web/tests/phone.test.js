// What phones do to an app: they close its database, erase its storage, and leave it open for days.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, PHONE, serve, Tab, terminal } from "./harness.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.stop));
/** @type {(name: string, body: import("./harness.js").Visit, device?: import("./harness.js").Device) => unknown} */
const on = (name, body, device = PHONE) => test(name, () => Tab.with(browser, site.address, device, body));
/** @type {(tab: Tab) => Promise<Tab>} */
const begin = (tab) => tab.type("t", "yovy", "rygb");

/** Lets a test close the page's connections, and make its next opens fail. */
function meddleWithDatabase() {
  const { open } = IDBFactory.prototype;
  /** @type {IDBDatabase[]} */
  const connections = [];
  addEventListener("close-database", () => {
    for (const connection of connections) connection.close();
  });
  IDBFactory.prototype.open = function (...args) {
    const failures = Number(sessionStorage.failures ?? 0);
    sessionStorage.failures = Math.max(failures - 1, 0);
    if (failures > 0) throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    const opening = open.apply(this, args);
    opening.addEventListener("success", () => connections.push(opening.result));
    return opening;
  };
}

/** @type {(tab: Tab, failures: number) => Promise<void>} */
const failOpens = (tab, failures) => tab.page.evaluate((it) => sessionStorage.setItem("failures", `${it}`), failures);

on("a move is stored after the connection was closed, and after the database was erased", async (open, context) => {
  await context.addInitScript(meddleWithDatabase);
  const tab = await begin(await open());
  await tab.page.evaluate(() => dispatchEvent(new Event("close-database")));
  await failOpens(tab, 1);
  await (await (await tab.type("oryo")).reload()).shows("Guess 2, o r y o");

  await (await tab.go("/menu/y")).page.evaluate(() => void indexedDB.deleteDatabase("pegboard"));
  await (await (await tab.type("rrrr")).reload()).shows("Guess 1, r r r r");
  await (await tab.go("/game/1")).shows("Guess 2, o r y o");
});

on("one failed open goes unnoticed", async (open, context) => {
  await context.addInitScript(meddleWithDatabase);
  const tab = await begin(await open());
  await failOpens(tab, 1);
  await (await (await tab.reload()).shows("Guess 1, r y g b")).lacks("not being saved");
});

on("what is played while the database will not open is saved once it does", async (open, context) => {
  await context.addInitScript(meddleWithDatabase);
  const tab = await open();
  await failOpens(tab, 1000);
  await begin(await (await tab.reload()).shows("not being saved"));
  await failOpens(tab, 0);
  await (await (await (await tab.type("oryo")).lacks("not being saved")).reload()).shows("Guess 2, o r y o");

  // This time there is a game 1 both in the page and in the database.
  await failOpens(await tab.go("/"), 1000);
  await (await tab.reload()).type("t", "bbbb", "gggg");
  await failOpens(tab, 0);
  await (await (await tab.resume()).shows("What you played is saved")).reload();
  await (await tab.go("/game/1")).shows("Guess 2, o r y o");
  await (await tab.go("/game/2")).shows("Guess 1, g g g g");
});

for (const isKept of [false, true]) {
  on(
    `storage that is ${isKept ? "" : "not "}persistent ${isKept ? "gets no" : "gets a rare"} warning`,
    async (open, context) => {
      await context.addInitScript((answer) => {
        StorageManager.prototype.persist = async () => answer;
      }, isKept);
      const tab = await (await open()).lacks("may erase your games");
      const expect = () => tab[isKept ? "lacks" : "shows"]("may erase your games");
      await (await begin(tab)).type("yovy").then(expect);
      await (await tab.go("/")).lacks("may erase your games");
      await (await (await begin(await tab.reload())).type("yovy")).lacks("may erase your games");
      await (await tab.go("/backup"))[isKept ? "lacks" : "shows"]("has not promised to keep them");
      await context.clock.setFixedTime(Date.now() + 15 * 24 * 60 * 60 * 1000);
      await tab.go("/").then(expect);
    },
  );
}

on("a backup goes to the share sheet, even if that needs another tap", async (open, context) => {
  await context.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (shared) => {
      const refusal = sessionStorage.getItem("refusal");
      sessionStorage.removeItem("refusal");
      if (refusal) throw new DOMException("refused", refusal);
      document.body.dataset.shared = await shared?.files?.[0].text();
    };
  });
  const tab = await (await begin(await open())).go("/backup");
  const refuse = (/** @type {string} */ name) => tab.page.evaluate((it) => sessionStorage.setItem("refusal", it), name);
  const shared = () => tab.page.locator("[data-shared]").getAttribute("data-shared");
  await refuse("AbortError");
  await (await tab.tap("Back up")).shows("The backup was not saved anywhere");
  await refuse("NotAllowedError");
  await tab.tap("Back up", "Save it");
  assert.match(`${await shared()}`, /rygb/);

  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.tap("Download")]);
  assert.equal(readFileSync(await download.path(), "utf8"), await shared());
});

on("a deleted game comes back by Undo, or later from the trash, and never counts twice", async (open) => {
  const there = terminal();
  there.run("mastermind --daily", "resign\n");
  const tab = await (await open()).type("d", there.json("replay").secret);
  const backup = await (await begin(await tab.go("/"))).backUp();
  await (await (await tab.go("/past")).tap("Delete game 1")).shows("That ends your streak");
  await (await tab.tap("Delete game 1")).lacks("1. Mastermind");
  await (await tab.tap("Undo")).shows("1. Mastermind");
  await (await tab.go("/")).shows("Streak: 1 day");

  await (await (await tab.go("/past")).tap("Delete game 2")).reload();
  await (await tab.tap("Trash", "Bring back")).shows("It is back, as game 2.");
  await (await (await tab.go("/game/2")).type("oryo")).go("/past");
  await (await tab.tap("Delete game 2")).restore(backup);
  await (await (await tab.go("/trash")).tap("Bring back")).shows("It is back, as game 3.");
  await (await tab.go("/game/3")).shows("Guess 2, o r y o");
  await (await tab.go("/past")).lacks("2. Mastermind");
});

const BERLIN = { ...PHONE, timezoneId: "Europe/Berlin" };

on(
  "an app that is left open, or resumed, has the new day's Home and daily",
  async (open, context) => {
    // The clocks go forward in the second night, so that day ends an hour sooner in UTC.
    await context.clock.setFixedTime("2026-03-28T22:59:00Z");
    const [tab, there] = [await open(), terminal()];
    const puzzle = (/** @type {string} */ date) => tab.page.locator(`[href$="/puzzle/any/${date}"]`).waitFor();
    const solveDaily = async (/** @type {string} */ date) => {
      there.run(`mastermind --seed ${date}`, "resign\n");
      await (await tab.type("d", there.json("replay").secret)).shows("You found the secret");
      await tab.go("/");
    };
    await solveDaily("2026-03-28");
    await context.clock.setFixedTime("2026-03-28T23:01:00Z");
    await puzzle("2026-03-29");
    await solveDaily("2026-03-29");
    await context.clock.setFixedTime("2026-03-29T22:01:00Z");
    await tab.resume().then(() => puzzle("2026-03-30"));
    await solveDaily("2026-03-30");
    await tab.shows("Streak: 3 days");
    // A game of the winter keeps its time of day.
    await (await tab.go("/past")).shows("23:59");
  },
  BERLIN,
);

on(
  "midnight leaves a half-made guess alone",
  async (open, context) => {
    await context.clock.setFixedTime("2026-03-28T22:59:00Z");
    const tab = await (await open("/menu/y")).pegs("ry");
    await context.clock.setFixedTime("2026-03-28T23:01:00Z");
    await (await (await (await tab.resume()).pegs("gb")).tap("Guess")).shows("Guess 1, r y g b");
  },
  BERLIN,
);

on("nothing lies under a notch or the home indicator", async (open, context) => {
  const tab = await open();
  const insets = { top: 47, bottom: 34, left: 0, right: 0 };
  await (await context.newCDPSession(tab.page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
  for (const [address, lowest] of [
    ["/menu/y", "Guess"],
    ["/menu/g3", "Start"],
  ]) {
    await tab.go(address);
    const [top, bottom] = await Promise.all(["Back", lowest].map((label) => tab.boxOf(label)));
    assert.ok(top.y >= insets.top && bottom.y + bottom.height <= 640 - insets.bottom, address);
  }
});
