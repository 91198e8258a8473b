// A long history opens from its pack, and is whole whatever becomes of that.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, launch, serve, Tab } from "./harness.js";
import { longHistory, packed } from "./long-history.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.stop));
const history = longHistory({ games: 2, puzzles: 220, attempts: 20 });

/** @type {(tab: Tab) => Promise<string>} */
const backup = async (tab) => readFileSync(await tab.backUp(), "utf8");

/**
 * The test begins just after a reload, with game 3 unfinished and in the pack. It is given a backup from before.
 * @type {(name: string, body: (tab: Tab, before: string, open: () => Promise<Tab>) => Promise<unknown>) => unknown}
 */
const on = (name, body) =>
  test(name, () =>
    Tab.with(browser, site.address, DESKTOP, async (open) => {
      const tab = await (await (await open()).restore(longHistory({ games: 2 }))).go("/");
      await (await tab.type("t", "yovy", "rygb")).go("/");
      const before = await backup(await packed(await tab.restore(history)));
      await body(await (await tab.go("/")).reload(), before, open);
    }),
  );

on("an opening reads only what is newer than the pack, and the history is the same", async (tab, before) => {
  await tab.page.addInitScript(() => {
    const { getAll } = IDBIndex.prototype;
    IDBIndex.prototype.getAll = function (...args) {
      const request = getAll.apply(this, args);
      request.addEventListener("success", () => request.result.length < 20 || reportError("too much was read"));
      return request;
    };
  });
  assert.equal(await backup(await tab.reload()), before);
});

on("packed games are played on and deleted, in any tab, and stay so in the next pack", async (tab, _, open) => {
  const other = await (await open()).go("/game/3");
  await (await (await tab.go("/game/3")).type("oryo")).go("/past");
  await other.page.getByText("Guess 2, o r y o").waitFor();
  await tab.tap("Delete game 1");
  const before = await backup(await (await tab.reload()).restore(longHistory({ games: 0, puzzles: 440 })));
  assert.equal(before.match(/^Pegboard/gm)?.length, 4);
  assert.equal(await backup(await (await packed(tab)).reload()), before);
  await (await tab.go("/game/3")).shows("Guess 2, o r y o");
});

on("what is in the pack is put back if the database is erased under the page", async (tab, before) => {
  await backup(tab);
  await tab.page.evaluate(() => void indexedDB.deleteDatabase("pegboard"));
  await tab.go("/");
  assert.equal(await backup(await tab.reload()), before);
});

on("a pack that cannot be read is passed over", async (tab, before) => {
  await tab.page.addInitScript(() => {
    Blob.prototype.slice = () => Object.assign(new Blob(), { arrayBuffer: () => Promise.reject(new Error("lost")) });
  });
  assert.equal(await backup(await tab.reload()), before);
});
