// Runs the core, off the page's thread.

import init, { Core, stampOf } from "../generated/core.js";
import { Database } from "./database";
import { type Pack, readWhole, repack } from "./pack";
import type { Change, Clock, FromWorker, Start, ToWorker } from "./protocol";

const post = (message: FromWorker) => postMessage(message);

/** The time of the request in hand. */
let now: Clock = { milliseconds: 0, minutesEast: 0 };
const minutesWest = (milliseconds: number) => new Date(milliseconds).getTimezoneOffset();

/** Only a worker has this. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };
/** After so many texts, it is quicker to read the whole pack. */
const MOST_READ_SINGLY = 200;
let readSingly = 0;

function unpack(pack: Pack, number: number): Uint8Array {
  const read = (blob: Blob) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
  if (++readSingly > MOST_READ_SINGLY) pack.bytes ??= read(pack.blob);
  const [start, end] = pack.starts.subarray(number, number + 2);
  return pack.bytes?.subarray(start, end) ?? read(pack.blob.slice(start, end));
}

const host = {
  milliseconds: () => now.milliseconds,
  // At another time, daylight saving may have made the offset another.
  minutesEast: (then: number) => now.minutesEast + minutesWest(now.milliseconds) - minutesWest(then),
  randomBytes: (count: number) => crypto.getRandomValues(new Uint8Array(count)),
  tick: () => post("tick"),
};
Object.assign(globalThis, { host });

function changesOf(core: Core): Change[] {
  const changed = core.changes();
  const changes = changed.map(({ key, bytes }) => ({ key, bytes }));
  for (const copied of changed) copied.free();
  return changes;
}

/** A core takes over its pack with the first request. */
let unadopted: Pack | undefined;

function adopt(core: Core, pack: Pack) {
  Object.assign(host, { unpack: (number: number) => unpack(pack, number) });
  core.adoptPack(pack.keys, pack.stamps);
  // A blob may not outlast its record, which the next pack replaces. This comes after the reply.
  setTimeout(() => readWhole(pack).catch(() => {}));
}

function answer(core: Core, request: ToWorker): FromWorker {
  now = request.clock;
  const began = performance.now();
  if (unadopted) adopt(core, unadopted);
  unadopted = undefined;
  for (const { key, bytes } of request.changes) core.adopt(key, bytes);
  if ("game" in request) {
    core.foresee(request.game, request.wantsReply);
    return changesOf(core);
  }
  for (const { name, bytes } of request.files) core.choose(name, bytes);
  const reply = core.answer(request.text);
  const { html, title, address, is_busy: isBusy, game, download } = reply;
  reply.free();
  return { html, title, address, isBusy, game, download, changes: changesOf(core), took: performance.now() - began };
}

self.onmessage = ({ data: { module, site, pack, isToRepack } }: MessageEvent<Start>) => {
  const ready = init({ module_or_path: module }).then(() => new Core(site));
  unadopted = pack;
  if (isToRepack) {
    // Without a new pack, the next opening is only slower.
    const repacked = ready.then(async () => repack(await new Database().connection(), stampOf));
    repacked.catch(() => {}).then(close);
  }
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    ready.then((core) => post(answer(core, data))).catch((error) => post({ error: `${error}` }));
  };
};
