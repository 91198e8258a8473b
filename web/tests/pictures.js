// Takes a picture of every screen at each size, light and dark, into target/pictures.

import { join } from "node:path";
import { DESKTOP, launch, PHONE, SIDEWAYS, SITE, serve, Tab } from "./harness.js";
import { walk } from "./screens.js";

const [browser, { address, stop }] = await Promise.all([launch(), serve()]);
await Tab.with(browser, address, PHONE, async (open) => {
  const tab = await open();
  await walk(tab, async (name) => {
    for (const [size, { viewport }] of Object.entries({ desktop: DESKTOP, sideways: SIDEWAYS, phone: PHONE })) {
      await tab.page.setViewportSize(viewport);
      for (const colorScheme of ["dark", "light"]) {
        await tab.page.emulateMedia({ colorScheme });
        const path = join(SITE, "../pictures", `${size}-${colorScheme}-${name}.png`);
        await tab.page.screenshot({ path, animations: "disabled" });
      }
    }
  });
}).finally(() => browser.close().then(stop));
