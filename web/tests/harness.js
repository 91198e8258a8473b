// A server for the built site, a browser on it, and the terminal program beside them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { chromium } from "playwright-core";

/**
 * @typedef {import("playwright-core").BrowserContextOptions} Device
 * @typedef {(open: (hash?: string) => Promise<Tab>, context: import("playwright-core").BrowserContext) => Promise<unknown>} Visit
 * @typedef {string | RegExp} Label
 */

const root = resolve(import.meta.dirname, "../..");
export const SITE = process.env.PEGBOARD_BUILT_SITE ?? join(root, "target/site");
const PROGRAM = process.env.PEGBOARD_PROGRAM ?? join(root, "target/debug/pegboard");
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const scratch = mkdtempSync(join(tmpdir(), "pegboard-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

/** @param {string} name */
export const onPath = (name) =>
  `${process.env.PATH}`
    .split(":")
    .map((folder) => join(folder, name))
    .find(existsSync);

export const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
};
export const launch = () => chromium.launch(LAUNCH);

/**
 * Serves the site from a folder of a host, with each file as `change` makes it.
 * @param {(name: string, content: Buffer) => string | Buffer} change
 */
export async function serve(change = (_name, content) => content) {
  const server = createServer(({ url = "" }, response) => {
    const name = url.replace("/some/folder/", "") || "index.html";
    if (!existsSync(join(SITE, name))) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/json" });
    response.end(change(name, readFileSync(join(SITE, name))));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const stop = () => server.close().closeAllConnections();
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}/some/folder/`, stop };
}

/** The terminal program, with a data directory of its own. */
export function terminal() {
  const home = newFolder();
  const env = { ...process.env, PEGBOARD_DATA_DIR: home };
  /** @type {(args: string, input?: string) => string} */
  const run = (args, input = "") => execFileSync(PROGRAM, args.split(" "), { cwd: home, env, input, encoding: "utf8" });
  return { home, run, json: (/** @type {string} */ args) => JSON.parse(run(`${args} --json`)) };
}

/** @param {string} text */
export const codeIn = (text) => text.match(/pb3-\w+/)?.[0] ?? assert.fail(`There is no share code in:\n${text}`);

/** @type {(replay: { moves: { guess: string }[] }) => string[]} */
export const guessesOf = ({ moves }) => moves.map(({ guess }) => guess);

/** One tab, and what a player can do in it. Each step waits until the app has answered. */
export class Tab {
  lastTap = { x: 0, y: 0, time: 0 };

  /**
   * @param {import("playwright-core").Page} page
   * @param {string} address
   * @param {string[]} problems
   */
  constructor(page, address, problems) {
    this.page = page;
    this.address = address;
    page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
    page.on("pageerror", (error) => problems.push(`${error}`));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (it) => /^(http:\/\/127|blob:|data:|file:)/.test(it.url()) || problems.push(it.url()));
  }

  /**
   * Runs a test in a new profile, which must leave no error on the console.
   * @param {import("playwright-core").Browser} browser
   * @param {string} address
   * @param {Device} device
   * @param {Visit} test
   */
  static async with(browser, address, device, test) {
    const [context, problems] = [await browser.newContext(device), /** @type {string[]} */ ([])];
    const open = async (hash = "") => new Tab(await context.newPage(), address, problems).go(hash);
    await test(open, context).finally(() => context.close());
    assert.deepEqual(problems, []);
  }

  async settled() {
    // A link's new address arrives a moment after its click.
    await this.page.evaluate(() => new Promise((later) => setTimeout(later, 20)));
    await this.page.waitForSelector("#app[data-state=idle]", { state: "attached" });
    return this;
  }

  /** @param {string} hash */
  async go(hash) {
    await this.page.goto(`${this.address}#${hash}`);
    return this.settled();
  }

  async reload() {
    await this.page.reload();
    return this.settled();
  }

  /** As when an installed app comes back to the front. */
  async resume() {
    await this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    return this.settled();
  }

  /** @param {Label} label */
  control(label) {
    const name = typeof label === "string" ? new RegExp(`^${label}\\b`, "i") : label;
    return this.page.getByRole("button", { name }).or(this.page.getByRole("link", { name })).first();
  }

  /** @param {Label} label */
  async boxOf(label) {
    return (await this.control(label).boundingBox()) ?? assert.fail(`${label} is not shown`);
  }

  /**
   * The app takes a quick tap in the same place for a slip, so this waits as a person would.
   * @param {Label} label
   */
  async afterDoubleTap(label) {
    await this.control(label).scrollIntoViewIfNeeded();
    const [last, box] = [this.lastTap, await this.boxOf(label)];
    this.lastTap = { x: box.x + box.width / 2, y: box.y + box.height / 2, time: 0 };
    const isNear = Math.hypot(last.x - this.lastTap.x, last.y - this.lastTap.y) < 30;
    if (isNear) await new Promise((later) => setTimeout(later, last.time + 410 - Date.now()));
  }

  /**
   * The page's own clock sees the two taps as close, however busy the machine is.
   * @param {Label} label
   */
  async doubleTap(label) {
    await this.afterDoubleTap(label);
    await this.page.evaluate(() => {
      const value = performance.now();
      Object.defineProperty(MouseEvent.prototype, "timeStamp", { value, configurable: true });
    });
    for (const _ of ["first", "second"]) {
      await this.page.touchscreen.tap(this.lastTap.x, this.lastTap.y);
      await this.settled();
    }
    await this.page.evaluate(() => Reflect.deleteProperty(MouseEvent.prototype, "timeStamp"));
    this.lastTap.time = Date.now();
    return this;
  }

  /**
   * Taps each control, by the start of its name.
   * @param {Label[]} labels
   */
  async tap(...labels) {
    const isTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    for (const label of labels) {
      await this.afterDoubleTap(label);
      await this.control(label)[isTouch ? "tap" : "click"]();
      this.lastTap.time = Date.now();
      await this.settled();
    }
    return this;
  }

  /**
   * Drags a finger from one control to another.
   * @param {Label[]} ends
   */
  async drag(...ends) {
    const [from, to] = await Promise.all(ends.map((label) => this.boxOf(label)));
    const at = (/** @type {number} */ share) => ({
      x: from.x + from.width / 2 + share * (to.x - from.x),
      y: from.y + from.height / 2 + share * (to.y - from.y),
    });
    const screen = await this.page.context().newCDPSession(this.page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at(0)] });
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [at(share)] });
    }
    // A finger that leaves at speed is a fling, and the next tap would only stop that.
    await this.page.waitForTimeout(200);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return this.settled();
  }

  /** @param {string} code */
  pegs(code) {
    /** @type {Record<string, string>} */
    const names = { r: "red", o: "orange", y: "yellow", g: "green", b: "blue", v: "violet" };
    return this.tap(...[...code].map((letter) => new RegExp(`^${names[letter] ?? letter}$`)));
  }

  /** @param {string[]} lines */
  async type(...lines) {
    for (const line of lines) {
      await this.page.keyboard.type(`${line}\n`);
      await this.settled();
    }
    return this;
  }

  text() {
    return this.page.locator("body").innerText();
  }

  /** @param {string} part */
  async lacks(part) {
    const text = await this.text();
    assert.ok(!text.includes(part), `"${part}" is in:\n${text}`);
    return this;
  }

  /** @param {string} part */
  async shows(part) {
    const text = await this.text();
    assert.ok(text.includes(part), `"${part}" is not in:\n${text}`);
    return this;
  }

  /** The path of a backup that was downloaded. */
  async backUp() {
    await this.go("/backup");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap("Back up")]);
    const path = join(newFolder(), "backup.txt");
    await download.saveAs(path);
    return path;
  }

  /** @param {string[]} paths */
  async restore(...paths) {
    await this.go("/backup");
    await this.page.setInputFiles("[type=file]", paths);
    await this.page.locator(".said p").first().waitFor({ timeout: 600_000 });
    return this.settled();
  }
}

/**
 * Every square of the ships in a list such as `["A1-A4", "J10"]`.
 * @param {string[]} ships
 */
export const squaresOf = (ships) =>
  ships.flatMap((ship) => {
    const [bow, stern = bow] = ship.split("-").map((it) => [it.charCodeAt(0), Number(it.slice(1))]);
    const length = 1 + stern[0] - bow[0] + stern[1] - bow[1];
    const [right, down] = [Math.sign(stern[0] - bow[0]), Math.sign(stern[1] - bow[1])];
    return Array.from({ length }, (_, nth) => String.fromCharCode(bow[0] + nth * right) + (bow[1] + nth * down));
  });
