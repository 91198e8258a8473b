// A long history, for the tests and the benchmark.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { terminal } from "./harness.js";

export const sweep = [..."abcdefghij"].flatMap((x) => Array.from({ length: 10 }, (_, y) => x + (y + 1)));

const ATTEMPTS_A_LOG = 800;
const time = (/** @type {number} */ nth) => new Date(1.7e12 + nth * 1e6).toISOString().replace(".000", "");
/** @type {(count: number, text: (nth: number) => string) => string} */
const many = (count, text) => Array.from({ length: count }, (_, nth) => text(nth)).join("");

/**
 * The path of a file with so many finished games, half of each kind; puzzles; and attempts, five on each position.
 * @param {{ games: number, puzzles?: number, attempts?: number }} counts
 */
export function longHistory({ games, puzzles = 0, attempts = 0 }) {
  const there = terminal();
  there.run("mastermind --test", "yovy\nrygb\noryo\novvy\nvooy\nyovy\n");
  there.run("battleship --fleet five --name Ada --place auto", sweep.join("\n"));
  there.run("puzzle --seed 1", "hint\nhint\nhint\nrrrr\nresign\ny\n");
  /** @type {(area: string, count: number) => string} */
  const copies = (area, count) => {
    const logs = readdirSync(join(there.home, area)).map((name) => readFileSync(join(there.home, area, name), "utf8"));
    return many(count, (nth) => logs[nth % logs.length].replace(/started: "[^"]*"/, `started: "${time(nth)}"`));
  };
  const attempt = (/** @type {number} */ nth) => {
    const [n, bits] = [(nth % ATTEMPTS_A_LOG) + 1, 1 + (nth % (attempts / 5))];
    const clues = sweep.filter((_, at) => at % 3 === 0 && (bits >> ((at / 3) % 11)) & 1).map((it) => `"${it}=miss"`);
    const puzzle = `Battleship(rules: Rules(lineup: Five, no_touch: true, size: 10), clues: [${clues}])`;
    const event = `Attempt(on: "${time(nth).slice(0, 10)}", kind: Mistake, solved: true, puzzle: ${puzzle})`;
    return `${n === 1 ? `Training(format: 4, id: ${nth})\n` : ""}Record(n: ${n}, at: "${time(nth)}", event: ${event})\n`;
  };
  const path = join(there.home, "all.txt");
  writeFileSync(path, copies("games", games) + copies("puzzles", puzzles) + many(attempts, attempt));
  return path;
}

/** Runs in the page: how many stored texts are newer than the pack. */
const looseTexts = () =>
  new Promise((resolve) => {
    const opening = indexedDB.open("pegboard");
    opening.onsuccess = () => {
      const texts = opening.result.transaction("texts").objectStore("texts");
      const pack = texts.get("pack");
      pack.onsuccess = () => {
        const count = texts.index("revision").count(IDBKeyRange.lowerBound(pack.result?.upTo ?? 0, true));
        count.onsuccess = () => resolve(count.result);
        opening.result.close();
      };
    };
  });

/**
 * Waits until the history has been packed.
 * @param {import("./harness.js").Tab} tab
 */
export async function packed(tab) {
  for (let tries = 0; (await tab.page.evaluate(looseTexts)) > 100; tries++) {
    assert.ok(tries < 600, "no pack was made");
    await tab.page.waitForTimeout(200);
  }
  return tab;
}
