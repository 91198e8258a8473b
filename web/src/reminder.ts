// A browser that has not promised to keep the games may erase them. That is worth saying, but seldom.

const KEY = "pegboard-reminded";
const FORTNIGHT = 14 * 24 * 60 * 60 * 1000;

/** Shows the screen's reminder, if it has one and that is due. It stays until the screen is left. */
export function remindIfDue() {
  if (!document.querySelector(".evictable:not(.reminding) .reminder")) return;
  try {
    if (Math.abs(Date.now() - Number(localStorage.getItem(KEY))) < FORTNIGHT) return;
    localStorage.setItem(KEY, `${Date.now()}`);
  } catch {
    // Where even that cannot be noted, the reminder is all the more needed.
  }
  document.body.classList.add("reminding");
}

export function endReminder() {
  document.body.classList.remove("reminding");
}

export function setEvictable(isEvictable: boolean) {
  document.body.classList.toggle("evictable", isEvictable);
  remindIfDue();
}
