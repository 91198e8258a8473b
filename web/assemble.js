// Puts the site together from the core that web/build has compiled.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { buildSync } from "esbuild";

const site = process.argv[2];
const here = new URL(".", import.meta.url);
/** @type {(path: string) => Buffer} */
const read = (path) => readFileSync(new URL(path, here));
/** @type {(content: string | Buffer, encoding: "hex" | "base64") => string} */
const digest = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/** @type {(entry: string, constants?: Record<string, unknown>) => string} */
const bundle = (entry, constants = {}) => {
  const define = Object.fromEntries(Object.entries(constants).map(([name, it]) => [name, JSON.stringify(it)]));
  const options = { bundle: true, minify: true, target: ["es2022", "safari16"], define };
  const absWorkingDir = fileURLToPath(here);
  return buildSync({ ...options, entryPoints: [entry], absWorkingDir, write: false }).outputFiles[0].text;
};

const core = read("generated/core_bg.wasm");
const coreName = `core-${digest(core, "hex").slice(0, 12)}.wasm`;
const style = bundle("src/app.css");
const script = bundle("src/main.ts", { WORKER: bundle("src/worker.ts") });
const icon = read("src/icon.svg").toString();

/**
 * The script and the style stand in the page, so that an open page needs nothing more of its version.
 * @type {(head: string[], sources: string) => string}
 */
const page = (head, sources) => {
  const policy = [
    `default-src 'none'; script-src 'sha256-${digest(script, "base64")}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${digest(style, "base64")}'; base-uri 'none'; form-action 'none'; ${sources}`,
  ];
  /** @type {Record<string, string>} */
  const parts = { policy: policy.join("; "), head: head.join("\n"), style, script };
  return `${read("src/index.html")}`.replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
};

await initWasm(read("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
/**
 * Apple's systems take no drawing for an icon, and Android wants a large picture.
 * @type {(width: number) => Buffer}
 */
const png = (width) => Buffer.from(new Resvg(icon, { fitTo: { mode: "width", value: width } }).render().asPng());
const manifest = {
  name: "pegboard",
  description: "Mastermind and Battleship, with a coach",
  start_url: ".",
  display: "standalone",
  background_color: "#283040",
  icons: [
    { src: "icon-192.png", sizes: "192x192", type: "image/png", purpose: "any maskable" },
    { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
    { src: "icon.svg", sizes: "any", type: "image/svg+xml", purpose: "any maskable" },
  ],
};
// Chat apps want a preview's picture by its whole address, where that is known.
const address = process.env.PEGBOARD_SITE?.trim();
const preview = address
  ? new URL("icon-512.png", address.replace(/\/?(index\.html)?(#.*)?$/, "/")).href
  : "icon-512.png";
const links = [
  `<meta property="og:image" content="${preview}">`,
  `<link id="core" rel="preload" as="fetch" crossorigin href="${coreName}">`,
  '<link rel="manifest" href="manifest.json">',
  '<link rel="icon" href="icon-192.png">',
  '<link rel="apple-touch-icon" href="icon-192.png">',
];
const hosted = {
  "index.html": page(links, "connect-src 'self'; img-src 'self'; manifest-src 'self'; worker-src 'self' blob:"),
  [coreName]: core,
  "manifest.json": JSON.stringify(manifest),
  "icon-192.png": png(192),
  "icon-512.png": png(512),
  "icon.svg": icon,
};
const FILES = Object.fromEntries(
  Object.entries(hosted).map(([name, it]) => [name.replace("index.html", "./"), `sha256-${digest(it, "base64")}`]),
);
const inlined = [
  `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">`,
  `<script id="core" type="application/gzip">${gzipSync(core, { level: 9 }).toString("base64")}</script>`,
];
const files = {
  ...hosted,
  "offline.js": bundle("src/offline.ts", { FILES, VERSION: digest(JSON.stringify(FILES), "hex").slice(0, 12) }),
  "pegboard.html": page(inlined, "img-src data:; worker-src blob:"),
};

for (const old of readdirSync(site).filter((name) => /^core-\w+\.wasm$/.test(name))) rmSync(join(site, old));
for (const [name, content] of Object.entries(files)) writeFileSync(join(site, name), content);
const size = Object.values(files).reduce((sum, content) => sum + gzipSync(content).length, 0);
const single = gzipSync(files["pegboard.html"]).length;
const kb = (/** @type {number} */ bytes) => `${Math.round(bytes / 1000)} KB`;
console.log(`Built ${site}. Gzipped, the app is ${kb(size - single)}, and pegboard.html ${kb(single)}.`);
