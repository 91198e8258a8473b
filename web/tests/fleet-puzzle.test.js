// A fleet puzzle, by touch.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, PHONE, serve, squaresOf, Tab, terminal } from "./harness.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.stop));
/** @type {(name: string, body: import("./harness.js").Visit) => unknown} */
const on = (name, body) => test(name, () => Tab.with(browser, site.address, PHONE, body));

on("one from a paper is painted by drags and counts, and a drag is undone whole", async (open) => {
  const tab = await open("/own-fleet");
  const fields = { Rows: "402121", Columns: "3 2 1 1 1 2", Given: "A1=left D3=single A4=bottom" };
  for (const [label, text] of Object.entries(fields)) await tab.page.getByLabel(label).fill(text);
  const marked = (/** @type {string} */ piece) => tab.page.locator(`.squares [aria-label*=", ${piece}"]`).count();
  await (await (await tab.tap("Play", "row 2")).drag("C4", "F4")).drag("A1", "C1");
  assert.deepEqual([await marked("water"), await marked("ship")], [10, 5]);
  await (await tab.reload()).tap("Undo", "Undo");
  assert.deepEqual([await marked("water"), await marked("ship")], [6, 3]);
});

on("the daily is the terminal's, two quick taps make a ship, and the last one ends it", async (open) => {
  const [tab, there] = [await open("/menu/a"), terminal()];
  const clues = there.json("puzzle --game battleship --daily").clues.join(" ");
  const ships = squaresOf(there.json(`solve battleship ${clues}`).ships);
  for (const square of ships.filter((it) => !clues.includes(`${it}=`))) await tab.doubleTap(square);
  await tab.shows("Solved, by reasoning alone");
  await (await tab.go("/")).shows("1 day");
});
