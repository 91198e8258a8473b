// A second core, which thinks while the player does. All that it makes is for the cache.

import { Core } from "./core";
import type { Change, Start } from "./protocol";
import type { Store } from "./store";

const isMemo = (key: string) => key.startsWith("cache/memo-");

export class Foresight {
  private core?: Core;
  /** The texts that the core has, as they were when it got them. */
  private told = new Map<string, Change["bytes"]>();
  private wanted?: string;
  private isRunning = false;

  constructor(
    private store: Store,
    private start: Start,
    private onMade: (changes: Change[]) => void,
  ) {}

  /** Thinks about a game, unless it has done so since the last move. */
  follow(game?: string) {
    this.wanted = game;
    if (this.isRunning) return;
    this.isRunning = true;
    // If it fails, the first core works things out when they are needed.
    this.run().then(
      () => {
        this.isRunning = false;
      },
      () => this.core?.end(),
    );
  }

  private async run() {
    for (let game = this.wanted; game && this.isNews(game); game = this.wanted) {
      await this.foresee(game, true);
      // The reply to a move that was made meanwhile is more pressing.
      if (!this.isNews(game)) await this.foresee(game, false);
    }
  }

  private isNews(game: string) {
    return this.store.bytesOf(game) !== this.told.get(game);
  }

  private async foresee(game: string, wantsReply: boolean) {
    const needed = this.store.matching((key) => key === game || isMemo(key));
    const changes = needed.filter(({ key, bytes }) => bytes !== this.told.get(key));
    this.core ??= new Core(this.start);
    const made = (await this.core.ask({ game, wantsReply, changes })).filter(({ key }) => isMemo(key));
    for (const { key, bytes } of [...changes, ...made]) this.told.set(key, bytes);
    this.onMade(made);
    await this.store.commit(made).catch(() => {});
  }
}
