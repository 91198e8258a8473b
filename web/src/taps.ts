// Tells a tap from the second half of a double tap, which must do nothing.

/** The second tap of a double tap comes within so many milliseconds and pixels of the first. */
const DOUBLE_TAP = { time: 400, distance: 30 };
let lastTap = { time: Number.NEGATIVE_INFINITY, x: 0, y: 0, meaning: "" };

/** Quick taps on a peg are so many pegs, and on a review's arrow so many steps. */
export const isRepeatable = (control: HTMLElement) => control.matches("[data-repeatable], [data-step]");

export function isSecondTap(event: MouseEvent, control: HTMLElement): boolean {
  const meaning = `${document.title} ${control.dataset.do ?? control.getAttribute("href")}`;
  const [first, second] = [lastTap, { time: event.timeStamp, x: event.x, y: event.y, meaning }];
  const isDouble =
    second.time - first.time < DOUBLE_TAP.time &&
    Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP.distance;
  // A quick tap on a neighbour is meant. One on whatever took the first control's place is not.
  const isInSamePlace = control.contains(document.elementFromPoint(first.x, first.y));
  const isMeantAgain = meaning === first.meaning && isRepeatable(control);
  if (isDouble && isInSamePlace && !isMeantAgain) return true;
  lastTap = second;
  return false;
}
