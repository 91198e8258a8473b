// The connection to IndexedDB. A browser may close it under a live page, as iOS does in the background.

import type { Change } from "./protocol";

export type Stored = Change & { revision: number };

export const TEXTS = "texts";
const BY_REVISION = "revision";

export const result = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** The texts that were stored after a revision, the oldest first. */
export const newerIn = (transaction: IDBTransaction, revision: number): Promise<Stored[]> =>
  result(transaction.objectStore(TEXTS).index(BY_REVISION).getAll(IDBKeyRange.lowerBound(revision, true)));

/** The ways in which browsers say that a connection is gone. */
const isDisconnection = (error: unknown) =>
  error instanceof DOMException && ["InvalidStateError", "UnknownError", "AbortError"].includes(error.name);

/** The milliseconds to wait before each try on a new connection. */
const PAUSES = [0, 100, 400];

export class Database {
  private opened?: Promise<IDBDatabase>;

  /** A database that has to be made begins with the texts that `firstTexts` gives. Without that, none is made. */
  constructor(private firstTexts?: () => object[]) {}

  connection(): Promise<IDBDatabase> {
    this.opened ??= this.open().catch((error) => {
      this.opened = undefined;
      throw error;
    });
    return this.opened;
  }

  /** Does some work in a transaction, and again on a new connection if this one is gone. */
  async run<T>(
    mode: IDBTransactionMode,
    durability: IDBTransactionDurability,
    work: (transaction: IDBTransaction) => Promise<T>,
  ): Promise<T> {
    const attempt = async () => work((await this.connection()).transaction(TEXTS, mode, { durability }));
    for (const pause of PAUSES) {
      try {
        return await attempt();
      } catch (error) {
        if (!isDisconnection(error)) throw error;
        this.opened?.then((dead) => dead.close()).catch(() => {});
        this.opened = undefined;
        await new Promise((later) => setTimeout(later, pause));
      }
    }
    return attempt();
  }

  private async open(): Promise<IDBDatabase> {
    const opening = indexedDB.open("pegboard", 1);
    opening.onupgradeneeded = () => {
      if (!this.firstTexts) return opening.transaction?.abort();
      const texts = opening.result.createObjectStore(TEXTS, { keyPath: "key" });
      texts.createIndex(BY_REVISION, BY_REVISION);
      for (const text of this.firstTexts()) texts.put(text);
    };
    const connection = await result(opening);
    connection.onversionchange = () => connection.close();
    return connection;
  }
}
