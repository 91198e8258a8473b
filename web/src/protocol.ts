// What passes between the page and the worker that runs the core.

import type { Pack } from "./pack";

/** A text of the storage, under a key such as `games/000001.ron`. It has no bytes if it is gone. */
export type Change = { key: string; bytes?: Uint8Array };

export type Chosen = { name: string; bytes: Uint8Array };

/** A worker that is to repack does only that, and then ends. */
export type Start = { module: WebAssembly.Module; site: string; pack?: Pack; isToRepack?: boolean };

/** The time since 1970, and how far the local time is ahead of UTC. */
export type Clock = { milliseconds: number; minutesEast: number };

/** What the worker is sent: each request comes with the page's time. */
export type ToWorker = (Request | Foresee) & { clock: Clock };

/** The changes are those that the core has not seen, and the files are to be restored. */
export type Request = { text: string; changes: Change[]; files: Chosen[] };

/** Asks for the opponent's next move in a game, or else for the verdicts so far, to fill the cache. */
export type Foresee = { game: string; wantsReply: boolean; changes: Change[] };

export type Reply = {
  html: string;
  title: string;
  address: string;
  isBusy: boolean;
  /** The key of the game that the player is thinking about. */
  game?: string;
  download?: Uint8Array;
  changes: Change[];
  /** How long the core took, in milliseconds. */
  took: number;
};

/** Long work ticks on the way to its reply. */
export type FromWorker = Reply | Change[] | "tick" | { error: string };
