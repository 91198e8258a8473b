// The worker that runs the core, as the page sees it. To end it is the way to stop its work.

import { clock } from "./clock";
import type { Change, Foresee, FromWorker, Reply, Request, Start, ToWorker } from "./protocol";

/** The worker's script, which the build puts in. */
declare const WORKER: string;
const script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));

export class Ended extends Error {}

/** The browser lacks something that the app needs. */
export class TooOld extends Error {}

/** Compiles the core, which is either beside the page or within it. */
export async function compile(): Promise<WebAssembly.Module> {
  // Safari gained DecompressionStream along with the vector instructions that the core uses.
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) throw new TooOld();
  const core = document.getElementById("core");
  const response = core instanceof HTMLLinkElement ? await fetch(core.href) : unpack(core?.textContent ?? "");
  if (!response.ok) throw new Error(`The host answered ${response.status} for the core.`);
  return WebAssembly.compile(await response.arrayBuffer());
}

function unpack(base64: string): Response {
  const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
}

export class Core {
  private worker = new Worker(script);
  private fail: (error: Error) => void = () => {};

  constructor(start: Start) {
    this.worker.postMessage(start);
  }

  ask(request: Foresee): Promise<Change[]>;
  ask(request: Request, onTick: () => void): Promise<Reply>;
  ask(request: Request | Foresee, onTick = () => {}): Promise<Reply | Change[]> {
    return new Promise((resolve, reject) => {
      this.fail = reject;
      this.worker.onerror = ({ message }) => reject(new Error(message));
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data === "tick") onTick();
        else if ("error" in data) reject(new Error(data.error));
        else resolve(data);
      };
      this.worker.postMessage({ ...request, clock: clock() } satisfies ToWorker);
    });
  }

  end() {
    this.worker.terminate();
    this.fail(new Ended());
  }
}
