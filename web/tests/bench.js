// The browser app's figures in docs/performance.md, as on a processor four times slower.
//
// Chromium slows only the page's own thread. So each time here is what was seen with that slowed,
// plus three more times what the core took in its worker.

import { launch, PHONE, SIDEWAYS, serve, Tab } from "./harness.js";
import { longHistory, packed, sweep } from "./long-history.js";

const SLOWER = 4;
const [browser, site] = await Promise.all([launch(), serve()]);

/**
 * Runs in the page: the time from a click, or else from the start, until the app is idle and drawn.
 * @param {{ request: string, slower: number }} asked
 */
async function untilIdle({ request, slower }) {
  performance.clearMeasures(request ? undefined : "none");
  const began = request ? performance.now() : 0;
  const control = `[data-do="${request}"], [href="#${request}"]`;
  if (request) /** @type {HTMLElement} */ (document.querySelector(control)).click();
  const idle = await window.idleAt(began);
  const inWorker = performance.getEntriesByType("measure").reduce((sum, { duration }) => sum + duration, 0);
  return idle - began + (slower - 1) * inWorker;
}

function watchForIdle() {
  let [last, wake] = [0, (/** @type {number} */ _time) => {}];
  const drawn = () =>
    requestAnimationFrame(() => {
      last = performance.now();
      wake(last);
    });
  const observer = new MutationObserver(() => document.querySelector("[data-state=idle]") && drawn());
  observer.observe(document, { subtree: true, attributeFilter: ["data-state"] });
  window.idleAt = (since) =>
    last > since
      ? last
      : new Promise((resolve) => {
          wake = resolve;
        });
}

/** @type {(what: string, times: number[]) => void} */
function report(what, times) {
  times.sort((a, b) => a - b);
  console.log(`| ${what} | ${Math.round(times[times.length >> 1])} ms | ${Math.round(Math.max(...times))} ms |`);
}

await Tab.with(browser, site.address, PHONE, async (open, context) => {
  await context.addInitScript(watchForIdle);
  const tab = await open();
  const tools = await context.newCDPSession(tab.page);
  /** @type {(times: number, step: (nth: number) => Promise<number>) => Promise<number[]>} */
  const slowed = async (times, step) => {
    await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
    const results = [];
    for (let nth = 0; nth < times; nth++) results.push(await step(nth));
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return results;
  };
  const time = (request = "") => tab.page.evaluate(untilIdle, { request, slower: SLOWER });
  const opening = () => slowed(5, () => tab.page.reload().then(() => time()));

  console.log("| Work | Median | Slowest |\n|---|---|---|");
  report("opening", await opening());
  await packed(await (await tab.restore(longHistory({ games: 1000 }))).go("/"));
  report("opening, with 1,000 games", await opening());

  await tab.go("/menu/y");
  report("a tap on a colour", await slowed(12, (nth) => time(nth % 2 ? "erase" : "peg r")));
  /** @type {number[]} */
  const hints = [];
  const guesses = await slowed(8, async () => {
    await (await tab.go("/menu/y")).type("rrrr");
    hints.push(await time("say hint"));
    await time("say hint");
    return time("enter");
  });
  report("a guess", guesses);
  await tab.page.setViewportSize(SIDEWAYS.viewport);
  const guess = async () => (await (await tab.go("/menu/y")).pegs("rrrr")) && time("enter");
  report("a guess, with the phone sideways", await slowed(8, guess));
  await tab.page.setViewportSize(PHONE.viewport);
  report("a hint, 4×6", hints);
  report("the first hint, 4×6", await slowed(3, () => tab.go("/menu/y").then(() => time("say hint"))));

  const dealing = async () => {
    await tab.go("/menu/zfc");
    const time = tab.page.evaluate(untilIdle, { request: "/fleet/10/ten/hard/new", slower: SLOWER });
    return time.finally(() => tab.type("resign", "yes"));
  };
  report("dealing a hard fleet puzzle, 10×10", await slowed(8, dealing));
  await tab.go("/fleet/10/ten/hard/new");
  report("a tap on a fleet puzzle", await slowed(9, (nth) => time(nth % 2 ? "say undo" : `say row ${nth + 1}`)));
  await tab.type("undo");
  report("a hint on a fleet puzzle", await slowed(45, () => time("hint")));

  for (const level of ["Classic", "Expert", "Rival"]) {
    await (await tab.go("/menu/g3")).tap(level, "Start");
    /** @type {number[]} */
    const aims = [];
    const shots = await slowed(
      16,
      async (nth) => aims.push(await time(`aim ${sweep[nth * 6].toUpperCase()}`)) && time("enter"),
    );
    if (level === "Classic") report("a tap on a square", aims);
    report(`a shot, and the reply of ${level.toLowerCase()}`, shots);
  }

  await packed(await (await tab.restore(longHistory({ games: 10_000, puzzles: 10_000, attempts: 10_000 }))).go("/"));
  report("opening, with 10,000 each of games, puzzles and attempts", await opening());
}).finally(() => browser.close().then(site.stop));
