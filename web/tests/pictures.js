// Takes a picture of every screen at each size, light and dark, into target/pictures, and draws the README's.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DESKTOP, launch, PHONE, SIDEWAYS, SITE, serve, Tab } from "./harness.js";
import { walk } from "./screens.js";

const IN_README = ["light-home-new", "dark-battleship", "light-puzzle", "dark-review-mastermind"];
const picture = (/** @type {string} */ name) => join(SITE, "../pictures", `${name}.png`);

const [browser, { address, stop }] = await Promise.all([launch(), serve()]);
await Tab.with(browser, address, PHONE, async (open) => {
  const tab = await open();
  await walk(tab, async (name) => {
    for (const [size, { viewport }] of Object.entries({ desktop: DESKTOP, sideways: SIDEWAYS, phone: PHONE })) {
      await tab.page.setViewportSize(viewport);
      for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
        await tab.page.emulateMedia({ colorScheme });
        await tab.page.screenshot({ path: picture(`${size}-${colorScheme}-${name}`), animations: "disabled" });
      }
    }
  });

  const phone = (
    /** @type {string} */ name,
  ) => `<img src="data:image/png;base64,${readFileSync(picture(`phone-${name}`), "base64")}"
    style="border: 1px solid gray; border-radius: 16px">`;
  const sheet = await browser.newPage({ viewport: { width: 1600, height: 700 } });
  await sheet.setContent(`<main style="display: inline-flex; gap: 20px">${IN_README.map(phone).join("")}</main>`);
  const path = join(import.meta.dirname, "../../docs/phone.png");
  await sheet.locator("main").screenshot({ path, omitBackground: true });
}).finally(() => browser.close().then(stop));
