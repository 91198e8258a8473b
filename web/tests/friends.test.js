// A match by link: between two phones, and between a phone and the terminal.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { codeIn, launch, PHONE, serve, Tab, terminal } from "./harness.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.stop));

/** @type {(body: (tab: Tab) => Promise<unknown>) => Promise<void>} */
const onPhone = (body) =>
  Tab.with(browser, site.address, { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] }, async (open) =>
    body(await open()),
  );

/** The secret is always `yovy`. */
const guesses = (/** @type {number} */ count) => [...["rrrr", "oooo"].slice(0, count - 1), "yovy"];

/** @param {Tab} tab */
async function copied(tab) {
  const message = await (await tab.tap("Copy")).page.evaluate(() => navigator.clipboard.readText());
  const [line, emoji, link, ...rest] = message.split("\n");
  assert.deepEqual([link, rest], [`${site.address}#${codeIn(message)}`, []]);
  assert.ok(link.length < 400 && !line.includes("pb3-") && /^\p{Extended_Pictographic}+$/u.test(emoji), message);
  return codeIn(link);
}

/** @type {(tab: Tab, name: string) => Promise<Tab>} */
async function giveName(tab, name) {
  await tab.page.getByRole("textbox", { name: "Your name" }).fill(name);
  return tab.tap("Start");
}

/** @type {(tab: Tab, code: string, moves: number) => Promise<string>} */
async function takeTurn(tab, code, moves) {
  await (await (await tab.go(code)).tap("Play your turn")).type(...guesses(moves));
  return copied(await (await tab.tap(/^Set \w+ the next secret/)).type("yovy"));
}

/** @type {(tab: Tab, code: string, moves: number) => Promise<string>} */
async function takeFirstTurn(tab, code, moves) {
  await (await (await tab.go(code)).type(...guesses(moves))).tap("Set Ann the next secret");
  return copied(await (await giveName(tab, "Bo")).type("yovy"));
}

test("two phones play three rounds, and come to one score", () =>
  onPhone((ann) =>
    onPhone(async (bo) => {
      const first = await copied(await (await giveName(await ann.go("/menu/wsm"), "Ann")).type("yovy"));
      let code = await takeTurn(ann, await takeFirstTurn(bo, first, 2), 1);
      code = await takeTurn(ann, await takeTurn(bo, code, 1), 3);
      code = await takeTurn(ann, await takeTurn(bo, code, 3), 2);
      await ann.shows("Ann leads Bo 2–1");
      await (await (await bo.go(code)).reload()).shows("Ann leads 2–1");
      await (await (await bo.go("/")).shows("Ann, 1–2")).tap("Your turn", "Play your turn");
      await (await ann.go("/friends")).shows("2–1");
    }),
  ));

test("a phone and a terminal play three rounds, and come to one score", () =>
  onPhone(async (bo) => {
    const ann = terminal();
    ann.run("name Ann");
    const challenge = () => codeIn(ann.run("mastermind --challenge --to Bo", "yovy\n"));
    for (const [round, [own, theirs]] of [
      [1, 2],
      [2, 2],
      [1, 3],
    ].entries()) {
      const answer = await (round === 0 ? takeFirstTurn : takeTurn)(bo, challenge(), own);
      ann.run(`open ${answer}`, guesses(theirs).join("\n"));
    }
    await (await bo.go(codeIn(ann.run("share")))).shows("You lead Ann 2–0, with 1 draw");
    assert.deepEqual(ann.json("friends").friends, [{ name: "Bo", won: 0, lost: 2, drawn: 1, turn: "yours" }]);
  }));

test("an answer in a storage that never saw its challenge shows the game, and deals nothing", () =>
  onPhone(async (chatApp) => {
    const [ann, bo] = [terminal(), terminal()];
    const challenge = codeIn(ann.run("mastermind --challenge --name Ann", "yovy\n"));
    await chatApp.go(codeIn(bo.run(`open ${challenge} --name Bo`, "rrrr\nyovy\n")));
    await (await chatApp.shows("Bo took on Ann's secret, and won in 2 guesses")).shows("was not set here");
    ann.run("open", await (await chatApp.tap("Copy")).page.evaluate(() => navigator.clipboard.readText()));
    assert.equal(ann.json("friends").challenges[0].answers[0].name, "Bo");
    await (await chatApp.go("/past")).shows("No game is saved here yet");
  }));

test("a chat app finds a title and a picture for a link", async () => {
  const page = await (await fetch(site.address)).text();
  const picture = page.match(/property="og:image" content="([^"]+)"/)?.[1] ?? assert.fail("There is no picture.");
  assert.match(page, /property="og:title" content="pegboard/);
  const name = picture.split("/").at(-1);
  assert.equal((await fetch(`${site.address}${name}`)).headers.get("content-type"), "image/png");
});
