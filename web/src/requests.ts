// Takes requests to the core one at a time. What each changes is stored before its reply is shown.

import { Core, Ended } from "./core";
import { Foresight } from "./foresight";
import type { Change, Chosen, Reply, Start } from "./protocol";
import { Conflict, isDerived, type Store } from "./store";
import { advanceProgress, app, notify, show } from "./view";

type Waiting = { text: string; files?: Chosen[] };

export class Requests {
  private core: Core;
  private foresight: Foresight;
  /** What the core has not been told yet. A new one is told everything. */
  private unseen: Change[] | "all" = "all";
  private waiting: Waiting[] = [];
  private current?: Waiting;
  /** The address of the screen on show, and whether it has slow work to do. */
  private shown?: { address: string; isBusy: boolean };
  private otherTabs = new BroadcastChannel("pegboard");
  private hasAskedToKeep = false;

  constructor(
    private store: Store,
    private start: Start,
  ) {
    this.core = new Core(start);
    this.foresight = new Foresight(store, start, (made) => this.unseen === "all" || this.unseen.push(...made));
    this.otherTabs.onmessage = () => document.hidden || this.add("refresh");
  }

  /** Goes to the address in the location bar, and drops any slow work. */
  open() {
    if (this.current?.text === "work") this.restart();
    this.add(`open ${location.hash.slice(1)}`);
  }

  add(text: string, files?: Chosen[]) {
    this.waiting.push({ text, files });
    if (!this.current) this.run();
  }

  private restart() {
    this.core.end();
    this.core = new Core(this.start);
    this.unseen = "all";
  }

  private async run() {
    const next = () => this.waiting.shift() ?? (this.shown?.isBusy ? { text: "work" } : undefined);
    app.dataset.state = "busy";
    for (this.current = next(); this.current; this.current = next()) {
      const request = this.current;
      // Tabs take turns where the browser lets them. Slow work does not hold the others up.
      const isQuick = request.text !== "work" && this.store.isLasting;
      const taken =
        isQuick && navigator.locks ? navigator.locks.request("pegboard", () => this.take(request)) : this.take(request);
      await taken.catch((error) => this.recover(error, request));
    }
    app.dataset.state = "idle";
  }

  private async take({ text, files = [] }: Waiting) {
    const news = await this.store.pull();
    const changes = this.unseen === "all" ? this.store.all() : this.unseen.concat(news);
    this.unseen = changes;
    if (text === "refresh" && changes.every(isDerived)) return;

    this.unseen = [];
    const reply = await this.core.ask({ text, files, changes }, advanceProgress);
    await this.keep(reply.changes);
    performance.measure(text.split(" ")[0], { end: performance.now(), duration: reply.took });
    // If the player has gone on already, the location bar is ahead of this reply.
    if (!this.waiting.some((it) => it.text.startsWith("open "))) this.settle(reply, text.startsWith("open "));
  }

  private async keep(changes: Change[]) {
    if (changes.every(isDerived)) {
      // A full disk must not stand between a player and their backup.
      return this.store.commit(changes).catch(() => {});
    }
    await this.store.commit(changes);
    this.otherTabs.postMessage("changed");
    if (!this.hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
    this.hasAskedToKeep = true;
  }

  private settle(reply: Reply, isOpening: boolean) {
    if (location.hash.slice(1) !== reply.address) history.replaceState(history.state, "", `#${reply.address}`);
    show(reply, isOpening || reply.address !== this.shown?.address);
    if (!this.store.isLasting && (reply.address === "/" || !this.shown)) notify("forbidden");
    this.shown = reply;
    this.foresight.follow(reply.game);
  }

  /** The core is now ahead of what is stored, or broken. A new one begins from what is stored. */
  private recover(error: unknown, { text }: Waiting) {
    if (error instanceof Ended) return;
    const isOwnFault = text === "work" || text.startsWith("open ");
    const retreat = `open ${isOwnFault ? "/" : (this.shown?.address ?? "/")}`;
    // What was typed ahead was meant for a screen that has not come about.
    this.waiting = retreat === text ? [] : [{ text: retreat }];
    this.shown = undefined;
    this.restart();

    if (error instanceof Conflict) return notify("conflict");
    if (error instanceof DOMException) return notify(error.name === "QuotaExceededError" ? "full" : "unstored");
    console.error(error);
    notify("failed");
  }
}
