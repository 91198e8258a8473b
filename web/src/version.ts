// Keeps the app ready for use offline, and up to date. An installed app is resumed for days without a load.

let isOutdated = false;

/** Whether a newer version has been fetched since this page was loaded. */
export const hasNewVersion = () => isOutdated;

/** Returns the function that looks for a new version, and has the cache repaired. */
export function keepUpToDate(onNewVersion: () => void): () => void {
  const workers = navigator.serviceWorker;
  if (!workers || !document.querySelector("[rel=manifest]")) return () => {};

  let hadWorker = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    isOutdated = hadWorker;
    hadWorker = true;
    if (isOutdated) onNewVersion();
  });
  const check = async () => {
    const registration = await workers.register("offline.js");
    await registration.update();
    // A new worker takes over only when the old one is idle, so the old one is then given no work.
    if (!registration.installing && !registration.waiting) registration.active?.postMessage("repair");
  };
  // Without a network there is nothing to find.
  return () => void check().catch(() => {});
}
