// Hands a backup to the player. Some browsers drop a download in silence, so the share sheet comes first.

import { today } from "./clock";
import { notify } from "./view";

const fileOf = (bytes: Uint8Array) => new File([bytes.slice()], `pegboard-${today()}.txt`, { type: "text/plain" });

export const canShareFiles = () => navigator.canShare?.({ files: [fileOf(new Uint8Array(1))] }) ?? false;

export async function giveBackup(bytes: Uint8Array, wantsDownload: boolean) {
  const file = fileOf(bytes);
  if (wantsDownload || !canShareFiles()) return download(file);
  if (await share(file)) return;
  // The sheet opens only just after a tap, and a long history takes longer than that to write.
  const button = document.querySelector("#backup-ready button") as HTMLElement;
  button.onclick = async () => (await share(file)) || download(file);
  notify("backup-ready");
}

/** Says whether the sheet opened. */
async function share(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) return false;
    notify("backup-unsent");
  }
  return true;
}

function download(file: File) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
