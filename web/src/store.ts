// The lasting copy of the core's storage, in IndexedDB, which every tab shares.
//
// Each commit gives its texts the next revision. So a tab can ask for all that is newer than what it
// has seen, and can tell if a text that it is about to write has changed in the meantime.

import { Database, newerIn, type Stored, TEXTS } from "./database";
import { type Pack, readWhole, storedPack, textsOf } from "./pack";
import type { Change } from "./protocol";

/** With so many texts outside the pack, it is time for a new one. */
const MOST_LOOSE = 200;

/** Another tab has written to a text first. */
export class Conflict extends Error {}

/** What can be worked out again needs neither a check nor a flush. */
export const isDerived = ({ key }: Change) => key.startsWith("cache/");

/** What a player would miss: neither the cache, nor what was only noted down. */
const isOfHistory = (text: Change) => !isDerived(text) && !text.key.startsWith("jottings/");

export class Store {
  /** The pack that there was at the opening, and every text that is newer. A new core can begin from these. */
  pack?: Pack;
  private texts = new Map<string, Stored>();
  private seen = 0;
  private packedUpTo = 0;
  private isReadingPack = false;
  /** If the browser has erased the database under this page, what the page holds is put back. */
  private database = new Database(() => (this.isLasting ? this.matching(() => true) : []));
  /** Until the database has opened, texts last only as long as the page. */
  isLasting = false;
  isForbidden = false;

  static async open(): Promise<Store> {
    const store = new Store();
    for (const pause of [100, 300, 900]) {
      if ((await store.tryToLast()) === "lasting" || store.isForbidden) break;
      await new Promise((later) => setTimeout(later, pause));
    }
    if (store.isLasting)
      store.pack = await store.database
        .connection()
        .then(storedPack)
        .catch(() => undefined);
    store.seen = store.packedUpTo = store.pack?.upTo ?? 0;
    return store;
  }

  /** Opens the database and stores what the page holds, unless each has a history of its own. */
  async tryToLast(): Promise<"lasting" | "clashing" | "failed"> {
    try {
      if (this.holdsHistory) {
        if ((await this.readNewer()).some(isOfHistory)) return "clashing";
        await this.write(this.all().filter(isOfHistory));
      } else await this.database.connection();
      this.isLasting = true;
      return "lasting";
    } catch (error) {
      this.isForbidden = error instanceof DOMException && error.name === "SecurityError";
      return error instanceof Conflict ? "clashing" : "failed";
    }
  }

  /** Drops what only the page holds, and goes on from what is stored. */
  beginAnew() {
    this.texts.clear();
    this.isLasting = true;
  }

  get holdsHistory(): boolean {
    for (const text of this.texts.values()) if (isOfHistory(text)) return true;
    return this.pack !== undefined;
  }

  /** Every text that a core needs besides the pack. */
  all(): Change[] {
    return [...this.texts.values()];
  }

  /** The texts with these keys. Those in the pack are among them once it has been read. */
  matching(isWanted: (key: string) => boolean): Stored[] {
    const { pack, texts } = this;
    for (const { key, bytes } of pack ? textsOf(pack, (key) => isWanted(key) && !texts.has(key)) : []) {
      texts.set(key, { key, bytes: bytes.slice(), revision: pack?.upTo ?? 0 });
    }
    return [...texts.values()].filter(({ key }) => isWanted(key));
  }

  /** Once a screen is shown, the page reads the pack, so that it holds the whole history. */
  readPack() {
    if (this.pack && !this.isReadingPack) readWhole(this.pack).catch(() => {});
    this.isReadingPack = true;
  }

  /** Says so only once for the same texts, whatever comes of it. */
  wantsNewPack(): boolean {
    let loose = 0;
    for (const { revision } of this.texts.values()) if (revision > this.packedUpTo) loose++;
    if (loose >= MOST_LOOSE) this.packedUpTo = this.seen;
    return loose >= MOST_LOOSE;
  }

  bytesOf(key: string): Change["bytes"] {
    return (this.texts.get(key) ?? this.matching((other) => other === key).at(0))?.bytes;
  }

  /** What other tabs have stored since the last call. */
  async pull(): Promise<Change[]> {
    const newer = this.isLasting ? await this.readNewer() : [];
    const news = newer.filter(({ key, revision }) => this.texts.get(key)?.revision !== revision);
    for (const text of news) this.texts.set(text.key, text);
    this.seen = newer.at(-1)?.revision ?? this.seen;
    return news;
  }

  /** Stores all of the changes or none, and resolves once a power cut could not take them. */
  async commit(changes: Change[]): Promise<void> {
    if (changes.length === 0) return;
    const revision = this.isLasting ? await this.write(changes) : 0;
    for (const change of changes) this.texts.set(change.key, { ...change, revision });
    if (revision === this.seen + 1) this.seen = revision;
  }

  private readNewer(): Promise<Stored[]> {
    return this.database.run("readonly", "relaxed", (transaction) => newerIn(transaction, this.seen));
  }

  private write(changes: Change[]): Promise<number> {
    const durability = changes.every(isDerived) ? "relaxed" : "strict";
    return this.database.run("readwrite", durability, (transaction) => this.writeIn(transaction, changes));
  }

  private async writeIn(transaction: IDBTransaction, changes: Change[]): Promise<number> {
    const [texts, newer] = [transaction.objectStore(TEXTS), await newerIn(transaction, this.seen)];
    const isWritten = (text: Change) => !isDerived(text) && changes.some(({ key }) => key === text.key);
    if (newer.some(isWritten)) throw new Conflict();

    const revision = (newer.at(-1)?.revision ?? this.seen) + 1;
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(revision);
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const change of changes) texts.put({ ...change, revision });
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }
}
