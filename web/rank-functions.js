// Names the functions of a stripped core by rank, so that sorting them by name puts like beside like.
// Gzip looks back only 32 KB, and so can then see how much they share.

import { appendFileSync, readFileSync } from "node:fs";

const [CODE_SECTION, FUNCTION_NAMES] = [10, 1];
/** Functions are alike by the runs of so many bytes that they share. A run that very many have tells nothing. */
const [RUN, COMMON] = [8, 60];
/** A function counts for less and less once so many bytes have followed it. */
const MEMORY = 8000;

const path = process.argv[2];
const core = readFileSync(path);

function functionBodies() {
  let at = 8;
  const number = () => {
    let [value, shift] = [0, 0];
    while (core[at] >= 128) [value, shift] = [value | ((core[at++] & 127) << shift), shift + 7];
    return value | (core[at++] << shift);
  };
  const sized = () => {
    const size = number();
    at += size;
    return core.toString("latin1", at - size, at);
  };
  while (core[at++] !== CODE_SECTION) sized();
  number();
  return Array.from({ length: number() }, sized);
}

/**
 * Each function is followed by the one that shares most with those just before it.
 * @param {string[]} bodies
 */
function order(bodies) {
  const runs = bodies.map((body) => new Set(Array.from(body.slice(RUN), (_, at) => body.slice(at, at + RUN))));
  /** @type {Map<string, number[]>} */
  const holders = new Map();
  runs.forEach((own, nth) => {
    for (const run of own) holders.get(run)?.push(nth) ?? holders.set(run, [nth]);
  });
  const [waiting, shared] = [new Set(bodies.keys()), new Float64Array(bodies.length)];
  const likeness = (/** @type {number} */ nth) => shared[nth] / Math.sqrt(runs[nth].size + 20);
  return bodies.map(() => {
    const next = [...waiting].reduce((best, nth) => (likeness(nth) > likeness(best) ? nth : best));
    const fading = 0.9 * Math.exp(-bodies[next].length / MEMORY);
    waiting.delete(next);
    for (const nth of waiting) shared[nth] *= fading;
    for (const run of runs[next]) {
      const others = holders.get(run) ?? [];
      if (others.length < COMMON) for (const nth of others) shared[nth] += 1 / others.length;
    }
    return next;
  });
}

/** @type {(value: number) => number[]} */
const encoded = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...encoded(value >> 7)]);
const withSize = (/** @type {number[]} */ bytes) => [...encoded(bytes.length), ...bytes];
const text = (/** @type {string} */ name) => withSize([...Buffer.from(name)]);

const imported = WebAssembly.Module.imports(new WebAssembly.Module(core)).filter(({ kind }) => kind === "function");
const ranks = [...order(functionBodies()).entries()].sort(([, one], [, other]) => one - other);
const names = ranks.flatMap(([rank, nth]) => [...encoded(imported.length + nth), ...text(`f${1e6 + rank}`)]);
const section = [...text("name"), FUNCTION_NAMES, ...withSize([...encoded(ranks.length), ...names])];
appendFileSync(path, Buffer.from([0, ...withSize(section)]));
