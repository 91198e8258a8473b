// Starts the app, and turns what the player does into requests. No rule of any game is known here.

import { canShareFiles } from "./backup";
import { compile, TooOld } from "./core";
import { listenToDrags } from "./dragging";
import { Requests } from "./requests";
import { Store } from "./store";
import { isRepeatable, isSecondTap } from "./taps";
import { keepUpToDate } from "./version";
import { app, copy, keepStill, notify, send } from "./view";

const MOST_RESTORED = 100e6;
const KEYS = /^(.|Enter|Backspace|Escape|Arrow\w+)$/u;

/** The entries of the history that the app has made are numbered, so that its own Back stays within it. */
let depth = 0;

function listenToPointer(requests: Requests) {
  document.addEventListener("click", (event) => {
    const control = (event.target as Element).closest<HTMLElement>("button, a");
    if (!control || control.getAttribute("aria-disabled") === "true") return;
    if (event.detail > 0 && isSecondTap(event, control)) return event.preventDefault();
    const { do: request, send: message, copy: copied } = control.dataset;
    // On a slow phone, people tap again because nothing has happened yet.
    if (request && requests.isUnanswered(request) && !isRepeatable(control)) return;
    notify();
    // Only a button that was reached by the keyboard keeps the focus, and with it Enter.
    if (event.detail > 0) control.blur();
    if (request) requests.add(request);
    if (message) send(message);
    if (copied) copy(copied);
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
    // An Enter that is held down would press on through the next screens.
    if (event.repeat && key === "Enter") return event.preventDefault();
    const isPress = key === "Enter" || key === " ";
    const isOwn = focused.matches("input, textarea, select")
      ? key !== "Enter"
      : isPress && focused.matches("button, a, summary");
    const isScrolling = key.startsWith("Arrow") && !app.querySelector(".squares");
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

/** An app may be left open overnight, or be resumed after days. */
function listenToTime(requests: Requests) {
  const checkVersion = keepUpToDate(() => requests.add("refresh"));
  const resume = () => {
    if (document.hidden) return;
    requests.add("refresh");
    checkVersion();
  };
  document.addEventListener("visibilitychange", resume);
  addEventListener("pageshow", ({ persisted }) => persisted && resume());
  // A timer that was set for midnight would be late after the device had slept.
  setInterval(() => !document.hidden && requests.isOutOfDate && resume(), 1000);
  checkVersion();
}

async function start() {
  // The style makes the same test, for a browser that cannot even read this script.
  if (!CSS.supports("selector(:has(*)) and (color: color-mix(in oklab, red, red))")) throw new TooOld();
  keepStill();
  document.body.classList.toggle("shares-files", canShareFiles());
  const isHosted = location.protocol !== "file:";
  const site = isHosted ? location.origin + location.pathname.replace(/index\.html$/, "") : "";
  const [module, store] = await Promise.all([compile(), Store.open()]);

  const requests = new Requests(store, { module, site });
  for (const listen of [listenToPointer, listenToFields, listenToKeys]) listen(requests);
  listenToDrags((request) => requests.add(request));

  depth = history.state ?? 0;
  history.replaceState(depth, "");
  addEventListener("hashchange", () => {
    depth = history.state ?? depth + 1;
    history.replaceState(depth, "");
    requests.open();
  });
  requests.open();
  listenToTime(requests);
}

start().catch((error) => {
  if (error instanceof TooOld) return document.body.classList.add("too-old");
  console.error(error);
  notify("unstarted");
});
