// Puts the core's replies on the page.

import { drawBoards, replay } from "../../src/ui/html/assets/replay.js";
import { patch } from "./patch";
import type { Reply } from "./protocol";

/** These are in index.html, since only the script can tell when they apply. */
export type Notice =
  "forbidden" | "full" | "unstored" | "conflict" | "failed" | "unsupported" | "too-large" | "copied" | "uncopied";

export const app = document.getElementById("app") as HTMLElement;
let screen = new AbortController();

/** Shows one notice, or none. */
export function notify(notice?: Notice) {
  for (const it of document.querySelectorAll<HTMLElement>("#notices p")) it.hidden = it.id !== notice;
}

export function show({ html, title, download }: Reply, isNewPlace: boolean) {
  const isNew = isNewPlace || document.title !== `${title} · pegboard`;
  document.title = `${title} · pegboard`;
  if (download) save(download);
  // A review keeps its own place, and the core has nothing to add to it.
  if (!isNew && app.querySelector(".replay")) return;
  if (isNew) app.replaceChildren();
  patch(app, html);
  drawBoards(app);
  app.querySelector(".news")?.scrollTo(0, 0);
  if (isNew) enter();
}

function enter() {
  screen.abort();
  screen = new AbortController();
  scrollTo(0, 0);
  const review = app.querySelector<HTMLElement>(".replay");
  if (review) replay(review, screen.signal);
  app.querySelector("[name=still]")?.toggleAttribute("checked", document.body.matches(".still"));
  // A screen reader begins where the focus is.
  const start = app.querySelector<HTMLElement>("[autofocus]") ?? app.querySelector("h1");
  if (start?.matches("h1")) start.tabIndex = -1;
  start?.focus({ preventScroll: true });
}

export function advanceProgress() {
  const bar = app.querySelector("progress");
  if (bar) bar.value += 1;
}

function save(bytes: Uint8Array) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "text/plain" }));
  link.download = `pegboard-${new Date().toLocaleDateString("sv")}.txt`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Hands a message to the device's share sheet, or else copies it. */
export async function send(text: string) {
  try {
    if (navigator.share) return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    notify("copied");
    setTimeout(() => document.getElementById("copied")?.toggleAttribute("hidden", true), 4000);
  } catch {
    getSelection()?.selectAllChildren(app.querySelector(".share-code") ?? app);
    notify("uncopied");
  }
}

/** Turns motion off or on; or with no argument, as it was left. */
export function keepStill(isStill?: boolean) {
  document.body.classList.toggle("still", isStill ?? false);
  try {
    if (isStill !== undefined) localStorage.setItem("pegboard-still", `${isStill}`);
    document.body.classList.toggle("still", localStorage.getItem("pegboard-still") === "true");
  } catch {
    // Where storage is forbidden, the setting lasts as long as the page.
  }
}
