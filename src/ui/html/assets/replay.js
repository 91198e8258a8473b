// Steps through a review by marking each part of it as of this move, or of a later one.

const SPEEDS = [1, 2, 4, 0.5];
const PAUSE = 1400;
const ICONS = { Play: "M8 5v14l11-7z", Pause: "M6 5h4v14H6zM14 5h4v14h-4z" };
/** @type {Record<string, string>} */
const KEYS = {
  arrowleft: "back",
  arrowright: "next",
  home: "first",
  end: "last",
  " ": "play",
  m: "mistake",
  s: "reveal",
};
// From this share of the highest chance, a square is light enough to need dark figures.
const HOT = 0.68;

/** @type {(within: Element, selector: string) => HTMLElement[]} */
const all = (within, selector) => Array.from(within.querySelectorAll(selector));

/**
 * Colours a sea by the odds that are on show, or at the start by the first.
 * @param {HTMLElement} sea
 */
function drawOdds(sea) {
  const [heat] = all(sea, ".heat");
  // A puzzle has no odds.
  if (!heat) return;
  const [map] = [...all(sea, ".now[data-odds]"), ...all(sea, "[data-odds]")];
  const labels = map?.dataset.odds?.split(",") ?? [];
  const highest = Math.max(1, ...labels.map((label) => Number(label) || 0));
  const side = Number(sea.dataset.side);
  /** @type {(parent: Element, name: string, attributes: object) => SVGElement} */
  const add = (parent, name, attributes) => {
    const element = /** @type {SVGElement} */ (document.createElementNS(parent.namespaceURI, name));
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return parent.appendChild(element);
  };
  heat.replaceChildren();
  labels.forEach((label, index) => {
    if (!label) return;
    const [x, y] = [index % side, Math.floor(index / side)];
    const share = ((Number(label) || 0) / highest) ** 1.5;
    const square = add(heat, "g", { class: share >= HOT ? "hot" : "" });
    add(square, "rect", { x, y, width: 1, height: 1 }).style.setProperty("--share", `${share}`);
    const hasPeg = sea.querySelector(`.grid > use.now[x="${x}"][y="${y}"]`);
    if (!hasPeg) add(square, "text", { x: x + 0.5, y: y + 0.5 }).textContent = label;
  });
}

/**
 * Shows the row in hand with all that fit before it. Where the coach names a row that is further
 * up, the rows between are folded away.
 * @param {HTMLElement} rows
 */
function showRows(rows) {
  for (const row of all(rows, ".folded")) row.classList.remove("folded");
  const [last] = [...all(rows, ".now"), ...all(rows, ".row:not(.later, .empty)").reverse()];
  const top = () => (last ? last.offsetTop + last.offsetHeight - rows.clientHeight : 0);
  const [named] = all(rows, ".marked");
  const between = all(rows, ".marked ~ li:not(.marked, .now, .later, .empty)");
  while (between.length > 0 && top() > named.offsetTop) {
    // To measure after each row would be slow in a long game.
    const surplus = Math.floor((top() - named.offsetTop) / (2 * last.offsetHeight));
    for (const row of between.splice(0, Math.max(surplus, 1))) row.classList.add("folded");
  }
  rows.scrollTo(0, top());
}

/**
 * Finishes the boards as they stand.
 * @param {Element} root
 */
export function drawBoards(root) {
  all(root, ".sea").forEach(drawOdds);
  all(root, ".rows").forEach(showRows);
}

/**
 * Where the coach has more to say than there is room for, the title scrolls away before a word is covered.
 * @param {Element} root
 */
export function uncoverNews(root) {
  const [news, controls] = all(root, ".stage > :is(.news, .controls)").map((it) => it.getBoundingClientRect());
  const covered = controls ? Math.min(news.bottom - controls.top, news.top) : 0;
  // The last eight pixels of the card hold no words.
  if (covered > 8) scrollBy(0, covered + 6);
}

/**
 * Brings a review to life, until the signal says to stop.
 * @param {HTMLElement} root
 * @param {AbortSignal} [signal]
 */
export function replay(root, signal) {
  const button = (/** @type {string} */ step) => all(root, `[data-step=${step}]`)[0];
  const slider = /** @type {HTMLInputElement} */ (all(root, "[type=range]")[0]);
  // Rows count themselves, since there may be thousands.
  all(root, ".rows li").forEach((row, index) => {
    row.dataset.from = `${index + 1}`;
  });
  const parts = all(root, "[data-from]").map((element) => {
    const { from, to = from } = element.dataset;
    return { element, from: Number(from), to: Number(to) };
  });
  const mistakes = all(root, ".chart .loose, .chart .costly").map((bar) => Number(bar.dataset.from));
  const last = Number(slider.max);

  let at = Number(root.dataset.opensAt);
  let speed = 0;
  let timer = 0;
  /** Until the reader chooses, the secret shows only at the end. @type {boolean | null} */
  let choice = null;
  const isRevealed = () => choice ?? at === last;

  const draw = () => {
    for (const { element, from, to } of parts) {
      element.classList.toggle("later", at < from);
      element.classList.toggle("now", from <= at && at <= to);
    }
    root.querySelector(".opening")?.classList.toggle("now", at === 0);
    root.querySelector(".between")?.classList.toggle("now", at > 0 && !root.querySelector("article.now[data-from]"));
    root.classList.toggle("revealed", isRevealed());
    root.classList.toggle("ended", at === last);
    slider.valueAsNumber = at;
    all(root, "output")[0].textContent = `${at} / ${last}`;
    button("reveal").setAttribute("aria-pressed", `${isRevealed()}`);
    button("speed").textContent = `Speed ×${SPEEDS[speed]}`;

    const action = timer ? "Pause" : "Play";
    button("play").title = action;
    button("play").setAttribute("aria-label", action);
    button("play").querySelector("path")?.setAttribute("d", ICONS[action]);
    // A button that was truly disabled would lose the focus.
    const idle = { back: !at, play: !last, next: at === last, mistake: !mistakes.length };
    for (const [step, isIdle] of Object.entries(idle)) button(step).setAttribute("aria-disabled", `${isIdle}`);

    // What is only hidden from the eye would still be read aloud.
    for (const row of all(root, ".rows li")) row.setAttribute("aria-hidden", `${row.matches(".later")}`);
    root.querySelector(".secret")?.setAttribute("aria-hidden", `${!isRevealed()}`);
    const named = all(root, "article.now")[0]?.dataset.rows?.split(" ") ?? [];
    for (const row of all(root, ".rows li")) row.classList.toggle("marked", named.includes(`${row.dataset.from}`));
    drawBoards(root);
    uncoverNews(root);
  };

  /** @type {(to: number, playing?: boolean) => void} */
  const go = (to, playing = false) => {
    if (to >= last && at < last) choice ||= null;
    at = Math.max(0, Math.min(to, last));
    clearTimeout(timer);
    timer = playing && at < last ? window.setTimeout(go, PAUSE / SPEEDS[speed], at + 1, true) : 0;
    draw();
  };

  /** @type {Record<string, () => void>} */
  const actions = {
    first: () => go(0),
    back: () => go(at - 1),
    play: () => (timer ? go(at) : go(at === last ? 0 : at + 1, true)),
    next: () => go(at + 1),
    last: () => go(last),
    mistake: () => go(mistakes.find((move) => move > at) ?? mistakes[0] ?? at),
    reveal: () => {
      choice = !isRevealed();
      draw();
    },
    speed: () => {
      speed = (speed + 1) % SPEEDS.length;
      go(at, Boolean(timer));
    },
  };

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const control = /** @type {HTMLElement | null} */ (target.closest("[data-step], .odds"));
    const move = target.closest(":is(.chart, .rows) [data-from]")?.getAttribute("data-from");
    // Only a button that was reached by the keyboard keeps the focus, and with it the space bar.
    if (event.detail > 0) control?.blur();
    if (move) go(Number(move));
    actions[control?.dataset.step ?? ""]?.();
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const action = actions[KEYS[event.key.toLowerCase()]];
    const isPress = event.key === " " && document.activeElement?.matches("button, summary, [type=checkbox]");
    if (!action || isPress || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  };
  root.addEventListener("click", onClick, { signal });
  slider.addEventListener("input", () => go(slider.valueAsNumber), { signal });
  document.addEventListener("keydown", onKey, { signal });
  signal?.addEventListener("abort", () => clearTimeout(timer));

  root.classList.add("live");
  draw();
}
