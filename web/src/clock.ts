// The time, which the page tells the core with every request. An installed app stays open for days.

import type { Clock } from "./protocol";

export function clock(): Clock {
  const now = new Date();
  return { milliseconds: now.getTime(), minutesEast: -now.getTimezoneOffset() };
}

/** The local date, such as 2026-01-31. */
export function today(): string {
  const { milliseconds, minutesEast } = clock();
  return new Date(milliseconds + 60_000 * minutesEast).toISOString().slice(0, 10);
}
