// A server for the built site, a browser on it, and the terminal program beside them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { chromium } from "playwright-core";

const root = resolve(import.meta.dirname, "../..");
export const SITE = process.env.PEGBOARD_BUILT_SITE ?? join(root, "target/site");
const PROGRAM = process.env.PEGBOARD_PROGRAM ?? join(root, "target/debug/pegboard");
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

export const onPath = (name) =>
  process.env.PATH.split(":")
    .map((folder) => join(folder, name))
    .find(existsSync);

export const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
};
export const launch = () => chromium.launch(LAUNCH);

/** Serves the site from a folder of a host, with each file as `change` makes it. */
export async function serve(change = (_name, content) => content) {
  const server = createServer(({ url }, response) => {
    const name = url.replace("/some/folder/", "") || "index.html";
    if (!existsSync(join(SITE, name))) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/json" });
    response.end(change(name, readFileSync(join(SITE, name))));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}/some/folder/`, stop };
}

/** The terminal program, with a data directory of its own. */
export function terminal() {
  const home = newFolder();
  const env = { ...process.env, PEGBOARD_DATA_DIR: home };
  const run = (args, input = "") => execFileSync(PROGRAM, args.split(" "), { cwd: home, env, input, encoding: "utf8" });
  return { home, run, json: (args) => JSON.parse(run(`${args} --json`)) };
}

export const codeIn = (text) => text.match(/pb2-\w+/)[0];

/** One tab, and what a player can do in it. Each step waits until the app has answered. */
export class Tab {
  constructor(page, address, problems) {
    Object.assign(this, { page, address });
    page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
    page.on("pageerror", (error) => problems.push(`${error}`));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (it) => /^(http:\/\/127|blob:|data:|file:)/.test(it.url()) || problems.push(it.url()));
  }

  /** Runs a test in a new profile, which must leave no error on the console. */
  static async with(browser, address, device, test) {
    const [context, problems] = [await browser.newContext(device), []];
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

  async go(hash) {
    await this.page.goto(`${this.address}#${hash}`);
    return this.settled();
  }

  async reload() {
    await this.page.reload();
    return this.settled();
  }

  control(label) {
    const name = typeof label === "string" ? new RegExp(`^${label}\\b`, "i") : label;
    return this.page.getByRole("button", { name }).or(this.page.getByRole("link", { name })).first();
  }

  /** The app takes a quick tap on another control in the same place for a slip, so this waits as a person would. */
  async afterDoubleTap(label) {
    const [last, box] = [this.lastTap, await this.control(label).boundingBox()];
    this.lastTap = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const isNear = last && Math.hypot(last.x - this.lastTap.x, last.y - this.lastTap.y) < 30;
    if (isNear) await new Promise((later) => setTimeout(later, last.time + 410 - Date.now()));
  }

  /** Taps each control, by the start of its name. */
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

  pegs(code) {
    const names = { r: "red", o: "orange", y: "yellow", g: "green", b: "blue", v: "violet" };
    return this.tap(...[...code].map((letter) => new RegExp(`^${names[letter] ?? letter}$`)));
  }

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

  async restore(...paths) {
    await this.go("/backup");
    await this.page.setInputFiles("[type=file]", paths);
    await this.page.locator(".said p").first().waitFor({ timeout: 120_000 });
    return this.settled();
  }
}

/** Every square of the ships in a list such as `["A1-A4", "J10"]`. */
export const squaresOf = (ships) =>
  ships.flatMap((ship) => {
    const [bow, stern = bow] = ship.split("-").map((it) => [it.charCodeAt(0), Number(it.slice(1))]);
    const length = 1 + stern[0] - bow[0] + stern[1] - bow[1];
    const [right, down] = [Math.sign(stern[0] - bow[0]), Math.sign(stern[1] - bow[1])];
    return Array.from({ length }, (_, nth) => String.fromCharCode(bow[0] + nth * right) + (bow[1] + nth * down));
  });
