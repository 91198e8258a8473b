// Starts the app, and turns what the player does into requests. No rule of any game is known here.

import { compile } from "./core";
import { Requests } from "./requests";
import { Store } from "./store";
import { app, keepStill, notify, send } from "./view";

const MOST_RESTORED = 100e6;
const KEYS = /^(.|Enter|Backspace|Escape|Arrow\w+)$/u;

/** The entries of the history that the app has made are numbered, so that its own Back stays within it. */
let depth = 0;

/** The second tap of a double tap comes within so many milliseconds and pixels of the first. */
const DOUBLE_TAP = { time: 400, distance: 30 };
let lastTap = { time: 0, x: 0, y: 0, meaning: "" };

/** Whether a double tap has landed on something that took the place of what it was meant for. */
function isStray(event: MouseEvent, control: HTMLElement) {
  const meaning = `${document.title} ${control.dataset.do ?? control.getAttribute("href")}`;
  const [first, second] = [lastTap, { time: event.timeStamp, x: event.x, y: event.y, meaning }];
  const isDouble =
    second.time - first.time < DOUBLE_TAP.time &&
    Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP.distance;
  const { x, y } = first;
  const isReplaced = meaning !== first.meaning && control.contains(document.elementFromPoint(x, y));
  if (isDouble && isReplaced) return true;
  lastTap = second;
  return false;
}

function listenToPointer(requests: Requests) {
  document.addEventListener("click", (event) => {
    const control = (event.target as Element).closest<HTMLElement>("button, a");
    if (!control || control.getAttribute("aria-disabled") === "true") return;
    if (event.detail > 0 && isStray(event, control)) return event.preventDefault();
    notify();
    // Only a button that was reached by the keyboard keeps the focus, and with it Enter.
    if (event.detail > 0) control.blur();
    const { do: request, send: message } = control.dataset;
    if (request) requests.add(request);
    if (message) send(message);
    if (control.matches(".back") && depth > 0) {
      event.preventDefault();
      history.back();
    }
  });
}

function listenToFields(requests: Requests) {
  app.addEventListener("input", async ({ target }) => {
    const field = target as HTMLInputElement;
    if (field.dataset.do) requests.add(`${field.dataset.do} ${field.value}`);
    if (field.name === "still") keepStill(field.checked);
    const files = Array.from(field.files ?? []);
    if (files.reduce((sum, file) => sum + file.size, 0) > MOST_RESTORED) return notify("too-large");
    const read = async (file: File) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    if (files.length > 0) requests.add("restore", await Promise.all(files.map(read)));
    if (files.length > 0) field.value = "";
  });
}

function listenToKeys(requests: Requests) {
  document.addEventListener("keydown", (event) => {
    const [key, focused] = [event.key, event.target as HTMLElement];
    const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
    if (!KEYS.test(key) || isShortcut || event.isComposing || app.querySelector(".replay")) return;
    const isPress = key === "Enter" || key === " ";
    const isOwn = focused.matches("input, textarea") ? key !== "Enter" : isPress && focused.matches("button, a");
    const isScrolling = key.startsWith("Arrow") && (!app.querySelector(".squares") || focused.matches(".news"));
    if (isOwn || isScrolling || focused.matches("[type=file]") || (key === " " && !app.querySelector(".stage"))) return;
    event.preventDefault();
    // What is typed is for the game, and so is the Enter after it.
    focused.blur();
    requests.add(`key ${key}`);
  });
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const isInField = (target as Element).matches?.("input, textarea");
    if (!isInField) requests.add(`paste ${clipboardData?.getData("text") ?? ""}`);
  });
}

async function start() {
  keepStill();
  const isHosted = location.protocol !== "file:";
  const site = isHosted ? location.origin + location.pathname.replace(/index\.html$/, "") : "";
  const [module, store] = await Promise.all([compile(), Store.open()]);

  const requests = new Requests(store, { module, site });
  for (const listen of [listenToPointer, listenToFields, listenToKeys]) listen(requests);

  depth = history.state ?? 0;
  history.replaceState(depth, "");
  addEventListener("hashchange", () => {
    depth = history.state ?? depth + 1;
    history.replaceState(depth, "");
    requests.open();
  });
  document.addEventListener("visibilitychange", () => document.hidden || requests.add("refresh"));
  requests.open();

  if (document.querySelector("[rel=manifest]")) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

start().catch((error) => {
  console.error(error);
  notify("unsupported");
});
