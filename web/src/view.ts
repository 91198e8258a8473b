// Puts the core's replies on the page.

import { drawBoards, replay, uncoverNews } from "../../src/ui/html/assets/replay.js";
import { patch } from "./patch";
import type { Reply } from "./protocol";
import { endReminder, remindIfDue } from "./reminder";

/** These are in index.html, since only the script can tell when they apply. */
export type Notice =
  | "forbidden"
  | "unopened"
  | "moved-in"
  | "full"
  | "unstored"
  | "conflict"
  | "failed"
  | "unstarted"
  | "too-large"
  | "copied"
  | "uncopied"
  | "backup-ready"
  | "backup-unsent";

export const app = document.getElementById("app") as HTMLElement;
let screen = new AbortController();

// A phone that is turned has room for other rows.
addEventListener("resize", () => drawBoards(app));

/** Shows one notice, or none. */
export function notify(notice?: Notice) {
  for (const it of document.querySelectorAll<HTMLElement>("#notices p")) it.hidden = it.id !== notice;
}

/** Takes a notice away, if it is on show. */
export function withdraw(notice: Notice) {
  document.getElementById(notice)?.toggleAttribute("hidden", true);
}

export function show({ html, title }: Reply, isNewPlace: boolean) {
  const isNew = isNewPlace || document.title !== `${title} · pegboard`;
  document.title = `${title} · pegboard`;
  // A review keeps its own place, and the core has nothing to add to it.
  if (!isNew && app.querySelector(".replay")) return;
  if (isNew) app.replaceChildren();
  patch(app, html);
  drawBoards(app);
  if (isNew) enter();
  remindIfDue();
  uncoverNews(app);
}

function enter() {
  endReminder();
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

/** Hands a message to the device's share sheet, or else copies it. */
export async function send(text: string) {
  try {
    if (navigator.share) return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  await copy(text);
}

export async function copy(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    notify("copied");
    setTimeout(() => withdraw("copied"), 4000);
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
