// A copy of all the stored texts in one blob, so that a long history opens without being read.
//
// The core is told only their keys and stamps, and takes a text from the blob when it needs one. The
// texts stay in the database, so a pack that is lost or cannot be read costs one slower opening.

import { newerIn, result, TEXTS } from "./database";

/** It has no `revision`, and so is never taken for a text. */
export type Pack = {
  key: typeof KEY;
  /** It has every text as it stood at this revision. */
  upTo: number;
  /** One to a line. */
  keys: string;
  stamps: BigUint64Array;
  /** Where each text begins, and then where the last one ends. */
  starts: Uint32Array;
  blob: Blob;
  /** All of the blob, once it has been read. */
  bytes?: Uint8Array;
};

const KEY = "pack";

export async function storedPack(database: IDBDatabase): Promise<Pack | undefined> {
  const pack: Pack | undefined = await result(database.transaction(TEXTS).objectStore(TEXTS).get(KEY));
  // A browser can lose a blob's file, and keep its record.
  const end = await pack?.blob
    .slice(-1)
    .arrayBuffer()
    .catch(() => {});
  return end ? pack : undefined;
}

/** From then on it does not matter what becomes of the database. */
export async function readWhole(pack: Pack) {
  pack.bytes ??= new Uint8Array(await pack.blob.arrayBuffer());
}

/** The texts of a pack that has been read whole. Their bytes are views of the pack's. */
export function* textsOf({ keys, stamps, starts, bytes }: Pack, isWanted = (_key: string) => true) {
  if (!bytes) return;
  for (const [nth, key] of keys.split("\n").entries()) {
    if (isWanted(key)) yield { key, stamp: stamps[nth], bytes: bytes.subarray(starts[nth], starts[nth + 1]) };
  }
}

/** Brings the stored pack up to date, unless it would take room that a move may need. */
export async function repack(database: IDBDatabase, stampOf: (bytes: Uint8Array) => bigint) {
  const old = await storedPack(database);
  if (old) await readWhole(old);
  const texts = new Map(Array.from(old ? textsOf(old) : [], (text) => [text.key, text]));
  const newer = await newerIn(database.transaction(TEXTS), old?.upTo ?? 0);
  for (const { key, bytes } of newer) {
    if (bytes) texts.set(key, { key, bytes, stamp: stampOf(bytes) });
    else texts.delete(key);
  }

  const all = [...texts.values()];
  const starts = new Uint32Array(all.length + 1);
  for (const [nth, { bytes }] of all.entries()) starts[nth + 1] = starts[nth] + bytes.length;
  const joined = new Uint8Array(starts[all.length]);
  for (const [nth, { bytes }] of all.entries()) joined.set(bytes, starts[nth]);

  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  const upTo = newer.at(-1)?.revision;
  if (!upTo || usage + 3 * joined.length > quota) return;
  const [keys, stamps] = [[...texts.keys()].join("\n"), BigUint64Array.from(all, ({ stamp }) => stamp)];
  const pack: Pack = { key: KEY, upTo, keys, stamps, starts, blob: new Blob([joined]) };
  const transaction = database.transaction(TEXTS, "readwrite");
  transaction.objectStore(TEXTS).put(pack);
  await new Promise((ended) => {
    transaction.oncomplete = transaction.onabort = ended;
  });
}
