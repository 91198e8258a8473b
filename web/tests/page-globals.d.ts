// What the tests put into a page.

interface Window {
  axe: typeof import("axe-core");
  freeSpace: () => void;
  idleAt: (since: number) => number | Promise<number>;
  shared: string;
}
