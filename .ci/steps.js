// Added to a page by .ci/browser, which sets `game` to the save's `replay --json`.
// It judges by what is on show, and a failure is an error on the console.
(async () => {
  const $ = (id) => document.getElementById(id);
  const isShown = (element) => {
    const { display, fontSize } = getComputedStyle(element);
    return display !== "none" && fontSize !== "0px";
  };
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const wait = (time) => new Promise((done) => setTimeout(done, time));
  const check = (what, got, wanted) => {
    if (got !== wanted) throw new Error(`${what} at ${$("count").value}: ${got}, not ${wanted}`);
  };

  const isBattleship = game.game === "battleship";
  const last = game.moves.length;
  const secret = isBattleship ? "#target .grid .ship.later" : "#secret b";
  const played = isBattleship ? '#target .grid > :is([href="#hit"], [href="#miss"])' : "#rows b:first-child";
  const hasSecret = document.querySelector(secret) !== null;

  const expect = (at, isRevealed = at === last) => {
    check("the slider", $("slider").valueAsNumber, at);
    check("moves on the board", shown(played).length, at);
    check("notes", shown("article").length, 1);
    check("the note's number", Number(shown("article")[0].innerText.match(/^\w+ (\d+)/)?.[1] ?? 0), at);
    check("verdicts", shown("article")[0].querySelectorAll(".grade").length, at ? 1 : 0);
    check("the bar", [...$("chart").children].findIndex((bar) => bar.matches(".now")), at - 1);
    check("the ending", isShown($("ending")), at === last);
    if (at < last || !isBattleship) check("the secret", shown(secret).length > 0, isRevealed);
    if (isBattleship) check("odds", shown("#heat rect").length > 0, true);
  };

  check("a secret to cover", hasSecret, true);
  expect(0);
  for (let at = 1; at <= last; at++) {
    press("ArrowRight");
    expect(at);
  }
  for (let at = last - 1; at >= 0; at--) {
    $("back").click();
    expect(at);
  }
  $("slider").value = 2;
  $("slider").dispatchEvent(new Event("input"));
  expect(2);
  $("reveal").click();
  expect(2, true);
  press("s");
  $("chart").children[0].click();
  expect(1);
  press("End");
  expect(last);
  press("Home");
  $("play").click();
  await wait(2000);
  press(" ");
  await wait(3000);
  expect(2);
  document.body.dataset.steps = "passed";
})();
