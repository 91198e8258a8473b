// Runs the core, off the page's thread.

import init, { Core } from "../generated/core.js";
import type { FromWorker, Request, Start } from "./protocol";

const post = (message: FromWorker) => postMessage(message);

const host = {
  milliseconds: () => Date.now(),
  minutesEast: () => -new Date().getTimezoneOffset(),
  randomBytes: (count: number) => crypto.getRandomValues(new Uint8Array(count)),
  tick: () => post("tick"),
};
Object.assign(globalThis, { host });

function answer(core: Core, request: Request): FromWorker {
  const began = performance.now();
  for (const { key, bytes } of request.changes) core.adopt(key, bytes);
  for (const { name, bytes } of request.files) core.choose(name, bytes);
  const reply = core.answer(request.text);
  const { html, title, address, is_busy: isBusy, download } = reply;
  const changed = core.changes();
  const changes = changed.map(({ key, bytes }) => ({ key, bytes }));
  for (const copied of [reply, ...changed]) copied.free();
  return { html, title, address, isBusy, download, changes, took: performance.now() - began };
}

self.onmessage = ({ data: { module, site } }: MessageEvent<Start>) => {
  const ready = init({ module_or_path: module }).then(() => new Core(site));
  self.onmessage = ({ data }: MessageEvent<Request>) => {
    ready.then((core) => post(answer(core, data))).catch((error) => post({ error: `${error}` }));
  };
};
