// The lasting copy of the core's storage, in IndexedDB, which every tab shares.
//
// Each commit gives its texts the next revision. So a tab can ask for all that is newer than what it
// has seen, and can tell if a text that it is about to write has changed in the meantime.

import type { Change } from "./protocol";

type Stored = Change & { revision: number };

const TEXTS = "texts";
const BY_REVISION = "revision";

/** Another tab has written to a text first. */
export class Conflict extends Error {}

/** What can be worked out again needs neither a check nor a flush. */
export const isDerived = ({ key }: Change) => key.startsWith("cache/");

const result = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Store {
  /** Every text as it is stored, from which a new core can begin. */
  private texts = new Map<string, Stored>();
  private seen = 0;

  /** Without a database, texts last as long as the page. */
  private constructor(private database?: IDBDatabase) {}

  static async open(): Promise<Store> {
    try {
      const opening = indexedDB.open("pegboard", 1);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore(TEXTS, { keyPath: "key" }).createIndex(BY_REVISION, BY_REVISION);
      return new Store(await result(opening));
    } catch {
      return new Store();
    }
  }

  get isLasting(): boolean {
    return this.database !== undefined;
  }

  all(): Change[] {
    return [...this.texts.values()];
  }

  bytesOf(key: string): Change["bytes"] {
    return this.texts.get(key)?.bytes;
  }

  /** What other tabs have stored since the last call. */
  async pull(): Promise<Change[]> {
    const index = this.database?.transaction(TEXTS).objectStore(TEXTS).index(BY_REVISION);
    const newer: Stored[] = index ? await result(index.getAll(IDBKeyRange.lowerBound(this.seen, true))) : [];
    const news = newer.filter(({ key, revision }) => this.texts.get(key)?.revision !== revision);
    for (const text of news) this.texts.set(text.key, text);
    this.seen = newer.at(-1)?.revision ?? this.seen;
    return news;
  }

  /** Stores all of the changes or none, and resolves once a power cut could not take them. */
  async commit(changes: Change[]): Promise<void> {
    if (changes.length === 0) return;
    const revision = this.database ? await this.write(this.database, changes) : 0;
    for (const change of changes) this.texts.set(change.key, { ...change, revision });
    if (revision === this.seen + 1) this.seen = revision;
  }

  private async write(database: IDBDatabase, changes: Change[]): Promise<number> {
    const durability = changes.every(isDerived) ? "relaxed" : "strict";
    const transaction = database.transaction(TEXTS, "readwrite", { durability });
    const texts = transaction.objectStore(TEXTS);
    const newer: Stored[] = await result(texts.index(BY_REVISION).getAll(IDBKeyRange.lowerBound(this.seen, true)));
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
