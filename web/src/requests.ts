// Takes requests to the core one at a time. What each changes is stored before its reply is shown.

import { giveBackup } from "./backup";
import { today } from "./clock";
import { Core, Ended } from "./core";
import { Foresight } from "./foresight";
import type { Change, Chosen, Reply, Start } from "./protocol";
import { setEvictable } from "./reminder";
import { Conflict, isDerived, type Store } from "./store";
import { hasNewVersion } from "./version";
import { advanceProgress, app, notify, show, withdraw } from "./view";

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
  /** The date that the screen on show was drawn for. */
  private date = today();
  /** A backup of what was played before the database opened, until that is stored. */
  private unmerged?: Uint8Array;

  constructor(
    private store: Store,
    private start: Start,
  ) {
    this.core = new Core({ ...start, pack: store.pack });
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

  get isOutOfDate(): boolean {
    return this.date !== today() && !this.current;
  }

  isUnanswered(text: string): boolean {
    return [this.current, ...this.waiting].some((it) => it?.text === text);
  }

  private restart() {
    this.core.end();
    this.core = new Core({ ...this.start, pack: this.store.pack });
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
    // Home has nothing in hand, so the new version can take over there.
    if (hasNewVersion() && this.shown?.address === "/" && this.store.isLasting) return location.reload();
    app.dataset.state = "idle";
  }

  private async take(request: Waiting) {
    if (await this.moveIn()) return;
    if (this.date !== today()) {
      this.date = today();
      if (this.shown && !request.text.startsWith("open ")) await this.answer({ text: "new-day" });
    }
    await this.answer(request);
  }

  private async answer({ text, files = [] }: Waiting) {
    const news = await this.store.pull();
    const changes = this.unseen === "all" ? this.store.all() : this.unseen.concat(news);
    this.unseen = changes;
    if (text === "refresh" && changes.every(isDerived)) return;

    this.unseen = [];
    const reply = await this.core.ask({ text, files, changes }, advanceProgress);
    await this.keep(reply.changes);
    performance.measure(text.split(" ")[0], { end: performance.now(), duration: reply.took });
    // If the player has gone on already, the location bar is ahead of this reply.
    const isOvertaken = this.waiting.some((it) => it.text.startsWith("open "));
    if (!isOvertaken) this.settle(reply, text.startsWith("open "));
    if (reply.download) giveBackup(reply.download, text === "export download");
  }

  /**
   * Tries again to open a database that would not open. Says whether the player was taken to
   * another screen, which is so when this visit's games had to be merged with stored ones.
   */
  private async moveIn(): Promise<boolean> {
    if (!this.store.isLasting) {
      const outcome = await this.store.tryToLast();
      if (outcome !== "failed") for (const notice of ["forbidden", "unopened"] as const) withdraw(notice);
      if (outcome === "lasting" && this.shown) this.waiting.push({ text: "refresh" });
      if (outcome === "clashing") {
        // Each history has its own game 1, so the visit's is restored as a backup would be.
        const asked = { text: "export-all", files: [], changes: this.store.all() };
        this.unmerged = (await this.core.ask(asked, () => {})).download;
        this.store.beginAnew();
        this.restart();
      }
    }
    if (!this.unmerged) return false;
    this.waiting = [];
    await this.answer({ text: "restore", files: [{ name: "this visit", bytes: this.unmerged }] });
    this.unmerged = undefined;
    await this.answer({ text: "open /" });
    notify("moved-in");
    return true;
  }

  private async keep(changes: Change[]) {
    if (changes.every(isDerived)) {
      // A full disk must not stand between a player and their backup.
      return this.store.commit(changes).catch(() => {});
    }
    await this.store.commit(changes);
    this.otherTabs.postMessage("changed");
  }

  /** Once there is something to lose, asks the browser to keep it, and says so unless it will. */
  private async askToKeep() {
    if (this.hasAskedToKeep || !this.store.isLasting || !this.store.holdsHistory) return;
    this.hasAskedToKeep = true;
    if (await navigator.storage?.persisted?.()) return;
    // Firefox puts this question to the player, who may never answer.
    const patience = setTimeout(setEvictable, 1000, true);
    setEvictable(!(await navigator.storage?.persist?.()));
    clearTimeout(patience);
  }

  private settle(reply: Reply, isOpening: boolean) {
    if (location.hash.slice(1) !== reply.address) history.replaceState(history.state, "", `#${reply.address}`);
    show(reply, isOpening || reply.address !== this.shown?.address);
    if (!this.store.isLasting && (reply.address === "/" || !this.shown)) {
      notify(this.store.isForbidden ? "forbidden" : "unopened");
    }
    this.askToKeep().catch(() => setEvictable(true));
    this.shown = reply;
    this.foresight.follow(reply.game);
    this.store.readPack();
    if (this.store.wantsNewPack()) new Core({ ...this.start, isToRepack: true });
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
