// Steps through the game by marking each part of the page as of this move, or of a later one.
{
  const $ = (id) => document.getElementById(id);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const SPEEDS = [1, 2, 4, 0.5];
  const PAUSE = 1400;
  const ICONS = { Play: $("play").querySelector("path").getAttribute("d"), Pause: "M6 5h4v14H6zM14 5h4v14h-4z" };

  // Rows count themselves, since there may be thousands.
  all("#rows li").forEach((row, index) => (row.dataset.from = index + 1));
  const parts = all("[data-from]").map((element) => {
    const { from, to = from } = element.dataset;
    return { element, from: Number(from), to: Number(to) };
  });
  const mistakes = all("#chart .loose, #chart .costly").map((bar) => Number(bar.dataset.from));
  const last = Number($("slider").max);
  let at = 0;
  let speed = 0;
  let timer = null;
  // Until the reader chooses, the secret shows only at the end.
  let choice = null;

  const isRevealed = () => choice ?? at === last;

  const draw = () => {
    for (const { element, from, to } of parts) {
      element.classList.toggle("later", at < from);
      element.classList.toggle("now", from <= at && at <= to);
    }
    $("opening").classList.toggle("now", at === 0);
    $("between")?.classList.toggle("now", at > 0 && !document.querySelector("article.now[data-from]"));
    document.body.classList.toggle("revealed", isRevealed());
    document.body.classList.toggle("ended", at === last);
    $("reveal").setAttribute("aria-pressed", isRevealed());
    $("slider").value = at;
    $("count").value = `${at} / ${last}`;
    $("speed").textContent = `Speed ×${SPEEDS[speed]}`;
    const action = timer ? "Pause" : "Play";
    $("play").title = action;
    $("play").setAttribute("aria-label", action);
    $("play").querySelector("path").setAttribute("d", ICONS[action]);
    // A button that was truly disabled would lose the focus.
    const idle = { first: !at, back: !at, play: !last, next: at === last, last: at === last, mistake: !mistakes.length };
    for (const [id, isIdle] of Object.entries(idle)) $(id).setAttribute("aria-disabled", isIdle);
    // What is only hidden from the eye would still be read aloud.
    for (const row of all("#rows li")) row.setAttribute("aria-hidden", row.matches(".later"));
    $("secret")?.setAttribute("aria-hidden", !isRevealed());
    const row = document.querySelector("#rows .now");
    $("rows")?.scrollTo(0, row ? row.offsetTop - ($("rows").clientHeight - row.offsetHeight) / 2 : 0);
    document.dispatchEvent(new CustomEvent("step", { detail: at }));
  };

  const go = (to, playing = false) => {
    at = Math.max(0, Math.min(to, last));
    if (at === last) choice ||= null;
    clearTimeout(timer);
    timer = playing && at < last ? setTimeout(go, PAUSE / SPEEDS[speed], at + 1, true) : null;
    draw();
  };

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
  const KEYS = { arrowleft: "back", arrowright: "next", home: "first", end: "last", " ": "play", m: "mistake", s: "reveal" };

  for (const [id, action] of Object.entries(actions)) $(id).addEventListener("click", action);
  $("slider").addEventListener("input", () => go($("slider").valueAsNumber));
  for (const list of all("#chart, #rows")) {
    list.addEventListener("click", ({ target }) => go(Number(target.closest("[data-from]")?.dataset.from ?? at)));
  }
  document.addEventListener("keydown", (event) => {
    const action = actions[KEYS[event.key.toLowerCase()]];
    const isPress = event.key === " " && event.target.matches?.("button, [type=checkbox]");
    if (!action || isPress || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });

  document.body.classList.add("live");
  draw();
}
