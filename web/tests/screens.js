// A walk through every screen, for the test of their layout and for pictures.

import { join } from "node:path";
import { codeIn, terminal } from "./harness.js";

/**
 * Calls `look` with the name of each screen as it is reached.
 * @param {import("./harness.js").Tab} tab
 * @param {(name: string) => Promise<void>} look
 */
export async function walk(tab, look) {
  const friend = terminal();
  await look("home-new");
  await (await tab.go(codeIn(friend.run("mastermind --challenge --name Ann", "yovy\n")))).pegs("ry");
  await look("challenge");
  await tab.type("rygb", "oryo", "ovvy", "hint");
  await look("mastermind");
  await tab.tap("Hint");
  await look("hint");
  await tab.tap("Mark");
  await look("hint-pencil");
  await tab.tap("Done", "Help");
  await look("help");
  await tab.tap("Got it");
  await tab.type("vooy", "yvoy", "rrrr", "yovy");
  await look("answer");
  await tab.tap("Review");
  await look("review-mastermind");

  await tab.go("/menu/b");
  await look("first-battleship");
  await tab.go("/menu/g3");
  await look("form");
  await (await tab.tap("Rival", "Custom", "Start")).type("b2-f2", "d1-d4");
  await look("placing");
  await (await tab.tap("Shuffle", "Start")).type("a1", "e5", "f6", "d4", "g3", "c7", "j10");
  await tab.tap("Hint", "H8");
  await look("battleship");
  await tab.tap("Resign", "Yes");
  await look("battleship-over");
  await tab.tap("Review");
  await look("review-battleship");

  await (await tab.go("/puzzle/medium/7")).tap("Hint", "Hint", "Hint", "Hint", "Hint");
  await look("puzzle");
  await tab.tap("Mark");
  await look("pencil");
  await tab.tap("Done", "The lesson for this");
  await look("lesson");
  await tab.tap("Go on");
  await look("drill");
  await (await tab.go("/menu/z")).tap("Lessons");
  await look("lessons");
  await (await tab.go("/menu/z")).tap("Your own puzzle");
  await look("own-puzzle");
  await (await tab.go("/puzzle/hard/7")).tap("Give up", "Yes", "Show the way");
  await look("way");
  await tab.go("/menu/d");
  while (await tab.control("Hint").isVisible()) await tab.type("hint", "hint", "");
  await look("daily");
  await tab.go("/lock/easy/7");
  await look("lock");
  await (await tab.go("/menu/z")).tap("Fleet puzzles");
  await look("fleet-puzzles");
  await tab.tap("Small");
  await look("fleet-puzzle-small");
  await tab.tap("Give up", "Yes");
  await look("fleet-puzzle-over");
  await (await tab.go("/fleet/10/ten/hard/2026-01-03")).type(...Array(26).fill("hint"));
  await look("fleet-puzzle");
  await tab.go("/learn/either-way");
  await look("fleet-lesson");
  await tab.tap("Go on");
  await look("fleet-drill");
  await tab.go("/own-fleet");
  await look("own-fleet");
  await tab.go("/train");
  await look("train");
  await (await tab.go("/menu/g7")).tap(/^6$/, /^10$/, "Start");
  await tab.type("roygbv", "cmtsro");
  await look("largest");

  friend.run("mastermind --seed 1", "rroo\nygbv\nresign\n");
  await (await tab.go(friend.json("share").code)).type("rygb", "bbvv", "resign", "yes");
  await tab.tap("Side by side");
  await look("compare");
  await tab.go("/name");
  await look("name");
  await tab.page.getByRole("textbox", { name: "Your name" }).fill("Bo");
  await (await tab.tap("Go on")).go("/menu/wsm");
  await tab.pegs("rgb");
  await look("secret");
  await (await tab.pegs("b")).tap("Set it");
  await look("send");
  friend.run("name Ann");
  friend.run(`open ${codeIn(await tab.text())}`, "rygb\nrgbb\n");
  await tab.go(codeIn(friend.run("mastermind --challenge --to Bo", "yovy\n")));
  await look("delivery");
  await (await tab.tap("Play your turn")).type("yovy");
  await look("round");
  await tab.go("/friends");
  await look("friends");
  await tab.tap("Ann");
  await look("friend");

  friend.run("export all.txt");
  await tab.restore(join(friend.home, "all.txt"));
  await look("backup");
  for (const address of ["/stats", "/past", "/more", "/trash", "/maker", "/open", "/menu/w", "/nowhere", "/"]) {
    await tab.go(address);
    await look(address.replaceAll("/", "") || "home");
  }
}
