// Runs the core, off the page's thread.

import init, { Core } from "../generated/core.js";
import type { Change, Clock, FromWorker, Start, ToWorker } from "./protocol";

const post = (message: FromWorker) => postMessage(message);

/** The time of the request in hand. */
let now: Clock = { milliseconds: 0, minutesEast: 0 };
const minutesWest = (milliseconds: number) => new Date(milliseconds).getTimezoneOffset();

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

function answer(core: Core, request: ToWorker): FromWorker {
  now = request.clock;
  const began = performance.now();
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

self.onmessage = ({ data: { module, site } }: MessageEvent<Start>) => {
  const ready = init({ module_or_path: module }).then(() => new Core(site));
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    ready.then((core) => post(answer(core, data))).catch((error) => post({ error: `${error}` }));
  };
};
