// Whole games and puzzles, by touch and by keys.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { codeIn, DESKTOP, guessesOf, launch, PHONE, SITE, serve, squaresOf, Tab, terminal } from "./harness.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.stop));
/** @type {(device: import("./harness.js").Device, name: string, body: import("./harness.js").Visit) => unknown} */
const on = (device, name, body) => test(name, () => Tab.with(browser, site.address, device, body));

on(PHONE, "a challenge is played by touch, and its answer is sent under a name", async (open, context) => {
  const ann = terminal();
  await context.addInitScript(() => {
    navigator.share = async (data) => void Object.assign(window, { shared: data?.text });
  });
  const tab = await open(codeIn(ann.run("mastermind --challenge --name <i>Ann</i>", "yovy\n")));
  await tab.shows("<i>Ann</i>’s challenge");
  await (await tab.pegs("rygb")).tap("Guess");
  assert.match(await tab.page.locator(".news").ariaSnapshot(), /Guess 1, r y g b ?, got 0 black, 1 white ?\./);
  await (await tab.pegs("yrvy")).tap("Peg 2", "orange", "Guess", "Just send my result");
  await tab.page.getByRole("textbox", { name: "Your name" }).fill("Bo");
  await tab.tap("Go on", "Share");

  const message = await tab.page.evaluate(() => window.shared);
  assert.ok(message.includes(`${site.address}#${codeIn(await tab.text())}`), message);
  assert.equal(JSON.parse(ann.run("open --json", message)).does, "watch");
  assert.deepEqual(guessesOf(ann.json(`replay ${codeIn(message)}`)), ["rygb", "yovy"]);
});

on(PHONE, "a fleet is placed by touch and sent, and its answer opens as a review", async (open, context) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await open();
  await tab.tap("Friends", "Send a challenge", "Battleship", "Custom");
  await tab.page.getByRole("textbox", { name: "Your name" }).fill("Bo");
  await (await tab.tap("Start")).type("c3-g3", "a2-d2", "c7-e7", "c9-e9", "j9-j10");
  await (await tab.drag("E3", "C2")).shows("overlaps");
  await (await tab.drag("C2", "I1")).tap("A2", "Start", "Copy");
  await tab.shows("Copied");

  const [ann, message] = [terminal(), await tab.page.evaluate(() => navigator.clipboard.readText())];
  const answer = ann.run(`open ${codeIn(message)}`, "f1\na5\nresign\n");
  assert.deepEqual(ann.json("replay").fleets.computer.slice(0, 2), ["F1-J1", "A2-A5"]);
  await tab.go("/open");
  await tab.page.getByLabel("The message").fill(`> ${answer.slice(answer.lastIndexOf("pegboard: "))}`);
  await (await tab.tap("Open", "See the review")).shows("Your friend resigned after 2 shots");
  await (await (await tab.go("/friends")).tap("Send it to others")).reload();
  await tab.shows(codeIn(message));
});

on(DESKTOP, "a seed gives the same game and verdicts as in the terminal", async (open) => {
  const [here, there] = [terminal(), terminal()];
  const args = "battleship --rules quick --level expert --name Ada --place auto --seed harbour";
  there.run(args, "resign\n");
  const shots = [...new Set(["A1", "G7", "D4", ...squaresOf(there.json("replay").fleets.computer)])];
  there.run(args, shots.join("\n"));

  const tab = await (await open()).type("g", "quick");
  await tab.tap("Expert");
  await tab.page.getByRole("textbox", { name: "Your name" }).fill("Ada");
  await tab.page.getByLabel("Seed").fill("harbour");
  await (await tab.type("", ...shots)).shows("Congratulations! You won");
  await tab.tap("Review");
  there.run("share --html game.html");
  const page = await tab.page.context().newPage();
  await page.goto(pathToFileURL(`${there.home}/game.html`).href);
  assert.deepEqual(await tab.page.locator(".why").allTextContents(), await page.locator(".why").allTextContents());

  here.run(`import ${await tab.backUp()}`);
  const [ours, theirs] = [here, there].map((it) => it.json("replay"));
  assert.deepEqual([ours.fleets, ours.moves], [theirs.fleets, theirs.moves]);
});

on(DESKTOP, "the dailies are those of the terminal, and keep the streak", async (open) => {
  const there = terminal();
  there.run("mastermind --daily", "resign\n");
  const puzzle = there.json(`solve mastermind ${there.json("puzzle --daily").clues.join(" ")}`).guess;
  const tab = await (await open()).type("d", "hint", there.json("replay").secret);
  await tab.shows("Congratulations");
  await (await (await tab.go("/")).type("e", "hint")).shows("for the reason");
  await (await tab.type(puzzle)).shows("Solved, after 1 hint");
  await (await tab.go("/")).shows("Streak: 1 day");
});

on(PHONE, "a tap only aims, and a salvo waits for all its squares", async (open) => {
  const tab = await (await open("/menu/g5")).tap("Start", "A1", "A1", "B2", "C3", "D4", "E5");
  await tab.page.getByText("Pick 1 more").tap({ force: true });
  assert.equal(await tab.page.locator('.target .grid > :is([href="#miss"], [href="#hit"])').count(), 0);
  await (await tab.tap("F6", "Fire 5 shots")).shows("You fired at");
  await (await tab.tap("Resign", "No")).shows("The computer fired at");
});

on(PHONE, "two people play both games on one device", async (open) => {
  const tab = await (await open("/menu/whm")).tap("Start");
  await tab.shows("Friend sets a secret; Player, look away.");
  await (await tab.pegs("rrrr")).tap("Set it");
  await (await tab.type("rrrr")).tap("Next half");
  await (await tab.type("gggg", "bbbb", "gggg")).tap("Side by side");
  await tab.shows("Quicker: Player.");
  await (await tab.tap("Rematch")).shows("Friend sets a secret");

  await (await tab.go("/menu/whb")).tap("Start", "Ready", "Start", "Ready", "Start");
  assert.equal(await tab.page.locator(".grid .ship").count(), 0);
  await (await tab.tap("A1", "Fire")).shows("Friend is to fire.");
});

on(PHONE, "a mistake is reviewed, tried again and trained, and Back goes back", async (open) => {
  const tab = await (await open()).tap("More", "Set a secret");
  await tab.type("yovy", "rrrr", "rrgg", "yovy");
  await (await tab.go("/")).tap("More", "Past games", /^1\. Mastermind/, "Next mistake");
  await tab.shows("This was ruled out. Row 1 has nothing in the code.");
  await (await (await tab.tap("Try again")).type("rrbb")).shows("This was ruled out.");
  await (await tab.tap("Back")).shows("The game as a whole");
  await tab.page.goBack();
  await (await tab.settled()).shows("2. Mastermind");

  await (await tab.go("/train")).shows("Find a code that fits every row.");
  await (await (await tab.type("rgby")).tap("Go on")).shows("Exercise 2 of 5");
  await (await tab.go("/stats")).page.getByText("Training: you solved").waitFor({ state: "attached" });
});

on(PHONE, "a solo game drops the rule to shoot again", async (open) => {
  await (await (await open("/menu/g4")).tap("Solo", "Start")).shows("solo");
});

on(PHONE, "a form takes its choices in any order, and starts only what it shows", async (open) => {
  const tab = await open("/menu/g7");
  const choose = (/** @type {string} */ question, /** @type {string} */ name) =>
    tab.page.getByRole("group", { name: question }).getByRole("button", { name, exact: true }).tap();
  for (const [question, name] of [
    ["Repeats", "No"],
    ["Colours", "3"],
    ["Pegs", "6"],
  ]) {
    await choose(question, name).then(() => tab.settled());
  }
  await (await tab.tap("Start")).shows("Seed");
  await tab.page.getByRole("alert").first().waitFor();
  await choose("Colours", "7").then(() => tab.settled());
  await (await tab.tap("Start")).type("roygbv");
  const there = terminal();
  there.run(`import ${await tab.backUp()}`);
  assert.deepEqual(there.json("replay").rules, { pegs: 6, colors: 7, repeats: false, tries: null });
});

on(DESKTOP, "the reply and the verdicts are worked out while the player thinks", async (open) => {
  const tab = await (await open("/menu/g3")).tap("Expert", "Start");
  await tab.type("a1");
  const stored = (/** @type {string} */ key) =>
    new Promise((resolve) => {
      const opening = indexedDB.open("pegboard");
      opening.onsuccess = () => {
        const read = opening.result.transaction("texts").objectStore("texts").get(key);
        read.onsuccess = () => resolve(read.result !== undefined);
      };
    });
  for (const key of ["cache/memo-reply", "cache/memo-1"]) {
    for (let tries = 0; !(await tab.page.evaluate(stored, key)); tries++) {
      assert.ok(tries < 600, key);
      await tab.page.waitForTimeout(100);
    }
  }
  await (await tab.type("b2")).shows("The computer fired at");
});

test("the app is also one file, which works from a disk", () =>
  Tab.with(browser, pathToFileURL(`${SITE}/pegboard.html`).href, DESKTOP, async (open) => {
    const tab = await open(codeIn(terminal().run("mastermind --challenge", "yovy\n")));
    await (await (await tab.type("rygb")).reload()).type("yovy");
    await tab.shows("You found the secret in 2 guesses");
  }));
