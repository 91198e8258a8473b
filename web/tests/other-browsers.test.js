// Firefox and WebKit each play a challenge across a reload, through WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { codeIn, newFolder, onPath, serve, terminal } from "./harness.js";

const BROWSERS = {
  Firefox: {
    driver: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { binary: onPath("firefox-esr") ?? onPath("firefox"), args: ["-headless"] } },
  },
  WebKit: { driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], capabilities: {} },
};

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await new Promise((closed) => server.close(closed));
  return port;
}

/**
 * Tries for a minute, since a browser takes its time.
 * @param {() => Promise<unknown>} attempt
 */
async function eventually(attempt) {
  for (let left = 300; ; left--) {
    try {
      return await attempt();
    } catch (error) {
      if (left === 0) throw error;
      await pause(200);
    }
  }
}

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  test(`${name} plays a challenge across a reload`, async (context) => {
    const [site, port, ann] = [await serve(), await freePort(), terminal()];
    /** @type {import("node:child_process").SpawnOptions} */
    const options = { detached: true, stdio: "ignore", env: { ...process.env, HOME: newFolder() } };
    const running = spawn(driver[0], [...driver.slice(1), `--port=${port}`], options);
    context.after(() => {
      site.stop();
      if (running.pid) process.kill(-running.pid);
    });
    const call = async (/** @type {string} */ path, /** @type {unknown} */ body, method = "POST") => {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      });
      const { value } = await response.json();
      assert.ok(response.ok, value?.message);
      return value;
    };
    await eventually(() => call("/status", undefined, "GET"));
    const session = `/session/${(await call("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;

    const text = () => call(`${session}/execute/sync`, { script: "return document.body.innerText", args: [] });
    const see = (/** @type {RegExp} */ part) => eventually(async () => assert.match(await text(), part));
    const click = async (/** @type {string} */ request) => {
      const found = await call(`${session}/element`, { using: "css selector", value: `[data-do="${request}"]` });
      await call(`${session}/element/${Object.values(found)[0]}/click`, {});
    };
    const type = (/** @type {string} */ keys) => {
      const actions = [...keys].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
      return call(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
    };
    const ENTER = "\uE007";

    await call(`${session}/url`, {
      url: `${site.address}#${codeIn(ann.run("mastermind --challenge --name Ann", "yovy\n"))}`,
    });
    await see(/Ann’s challenge/);
    for (const color of "rygb") await click(`peg ${color}`);
    await type(ENTER);
    await see(/Guess 1, r y g b/);
    await call(`${session}/refresh`, {});
    await see(/Guess 1, r y g b/);
    await type(`yovy${ENTER}`);
    await see(/in 2 guesses/);
    await call(`${session}/url`, { url: `${site.address}#/share/1` });
    await see(/What is your name/);
    await type(`Bo${ENTER}`);
    await see(/Bo took on/);
    assert.equal(ann.json(`open ${codeIn(await text())}`).does, "watch");
    await call(session, undefined, "DELETE");
  });
}
