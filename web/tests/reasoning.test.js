// Marks, hints, lessons and puzzles from a paper, by touch.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, PHONE, serve, Tab, terminal } from "./harness.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.stop));
/** @type {(name: string, body: import("./harness.js").Visit) => unknown} */
const on = (name, body) => test(name, () => Tab.with(browser, site.address, PHONE, body));

/** @returns {string} */
function dailyCode() {
  const there = terminal();
  return there.json(`solve mastermind ${there.json("puzzle --daily").clues.join(" ")}`).guess;
}

on("a hint outlasts a reload and moves with a backup, and a double tap does not skip the end", async (open) => {
  const tab = await (await open("/menu/e")).tap("Hint", "Hint");
  await (await tab.reload()).shows("to mark it");
  assert.ok((await tab.page.locator(".row.marked").count()) > 0);
  await (await (await tab.tap("Hint")).pegs(dailyCode())).doubleTap("Answer");
  await tab.shows("Solved, after 1 hint");

  const there = terminal();
  there.run(`import ${await tab.backUp()}`);
  const [{ status, hints }] = there.json("list --puzzles");
  assert.deepEqual([status, hints], ["solved", 1]);
});

on("a wrong mark is the first thing that a hint tells of, and the last stage rubs it out", async (open) => {
  const tab = await open("/menu/e");
  const mark = tab.page.locator(`[data-do="say -${dailyCode()[0]}1"]`);
  await mark.tap();
  await (await (await tab.settled()).tap("Hint")).shows("do not bear out one of your marks");
  assert.equal(await mark.getAttribute("aria-pressed"), "true");
  await tab.tap("Hint", "Hint");
  assert.equal(await mark.getAttribute("aria-pressed"), "false");
});

on("a colour is crossed out in a game, and that is no hint", async (open) => {
  const tab = await (await (await open("/menu/y")).tap("Mark", /^red$/, "Done")).reload();
  await tab.control("red, crossed out").waitFor();
  await tab.lacks("assisted");
});

on("a lock is pasted as a paper prints it", async (open) => {
  const tab = await (await open("/menu/z")).tap("Your own puzzle");
  const lines = [
    "682: One digit is right and in its place",
    "614: One digit is right but in the wrong place",
    "206: Two digits are right, but both are in the wrong place",
    "738: Nothing is correct",
    "380: One digit is right but in the wrong place",
  ];
  await tab.page.getByLabel("The rows").fill(lines.join("\r\n"));
  await (await (await tab.tap("Play")).shows("is read as")).tap("That is right");
  await (await (await tab.pegs("042")).tap("Answer")).shows("Solved");
});

const FORMAT_3 = join(import.meta.dirname, "../../tests/fixtures/history-3");

const historyOfFormat3 = () =>
  readdirSync(FORMAT_3).flatMap((area) =>
    readdirSync(join(FORMAT_3, area)).map((name) => [
      `${area}/${name}`,
      readFileSync(join(FORMAT_3, area, name), "utf8"),
    ]),
  );

/** @param {string[][]} texts */
const putInDatabase = (texts) =>
  new Promise((stored) => {
    const opening = indexedDB.open("pegboard");
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("texts", "readwrite");
      for (const [key, text] of texts) {
        transaction.objectStore("texts").put({ key, bytes: new TextEncoder().encode(text), revision: 1 });
      }
      transaction.oncomplete = () => stored(undefined);
    };
  });

on("the marks and hints that release 0.3.0 jotted down open in its database", async (open) => {
  const tab = await open();
  await tab.page.evaluate(putInDatabase, historyOfFormat3());
  await (await (await tab.reload()).go("/game/1")).control(/crossed out$/).waitFor();

  const [here, there] = [terminal(), terminal()];
  here.run(`import ${await tab.backUp()}`);
  cpSync(FORMAT_3, there.home, { recursive: true });
  assert.ok(there.json("list --puzzles").length > 0);
  assert.deepEqual(here.json("list --puzzles"), there.json("list --puzzles"));
});
