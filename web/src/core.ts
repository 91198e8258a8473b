// The worker that runs the core, as the page sees it. To end it is the way to stop its work.

import type { Change, Foresee, FromWorker, Reply, Request, Start } from "./protocol";

/** The worker's script, which the build puts in. */
declare const WORKER: string;
const script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));

export class Ended extends Error {}

/** Compiles the core, which is either beside the page or within it. */
export async function compile(): Promise<WebAssembly.Module> {
  const core = document.getElementById("core");
  if (core instanceof HTMLLinkElement) return WebAssembly.compile(await (await fetch(core.href)).arrayBuffer());
  const packed = Uint8Array.from(atob(core?.textContent ?? ""), (letter) => letter.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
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
      this.worker.postMessage(request);
    });
  }

  end() {
    this.worker.terminate();
    this.fail(new Ended());
  }
}
