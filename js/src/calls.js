// All that the package exports. `ninefold.d.ts` describes each.
import { call, checked } from "./engine.js";
import { ask, Puzzle, wrapped } from "./puzzle.js";

export { SudokuError } from "./engine.js";
export { Puzzle } from "./puzzle.js";

/** @import * as Api from "./ninefold.d.ts" */

/** @type {typeof Api.read} */
export function read(file, options = {}) {
  const content = file instanceof ArrayBuffer ? new Uint8Array(file) : file;
  if (typeof content !== "string" && !(content instanceof Uint8Array)) {
    throw new TypeError("a file is a string, a Uint8Array or an ArrayBuffer");
  }
  return call("read-all", checked(options), content).map(wrapped);
}

/** @type {typeof Api.solve} */
export function solve(puzzle, options = {}) {
  return wrapped(ask("first-solution", puzzle, options));
}

/** @type {typeof Api.solutions} */
export function solutions(puzzle, options = {}) {
  return ask("solutions", puzzle, options).map(wrapped);
}

/** @type {typeof Api.check} */
export function check(puzzle, options = {}) {
  return ask("check", puzzle, options);
}

/** @type {typeof Api.count} */
export function count(puzzle, options = {}) {
  return ask("count", puzzle, options);
}

/** @type {typeof Api.canonical} */
export function canonical(puzzle, options = {}) {
  return wrapped(ask("canonical", puzzle, options));
}

/** @type {typeof Api.analyze} */
export function analyze(puzzle, options = {}) {
  const {
    true_candidates: trueCandidates,
    redundant_constraints: redundantConstraints,
    ...rest
  } = ask("analyze", puzzle, options);
  return {
    ...rest,
    ...(trueCandidates && { trueCandidates }),
    ...(redundantConstraints && { redundantConstraints }),
  };
}

/** @type {typeof Api.minimize} */
export function minimize(puzzle, options = {}) {
  const seed = checked(options).seed ?? newSeed();
  return wrapped(ask("minimize", puzzle, { ...options, seed }));
}

/** @type {typeof Api.rate} */
export function rate(puzzle, options = {}) {
  return ask("full-rating", puzzle, options);
}

/** @type {typeof Api.explain} */
export function explain(puzzle, options = {}) {
  return ask("path", puzzle, options);
}

/** @type {typeof Api.hint} */
export function hint(puzzle, options = {}) {
  return ask("next-steps", puzzle, options);
}

/** @type {typeof Api.withCandidates} */
export function withCandidates(puzzle, options = {}) {
  return wrapped(ask("candidates", puzzle, options));
}

/** @type {typeof Api.generate} */
export function generate(options = {}) {
  const { index, ...rest } = checked(options);
  if ("start" in rest) throw new TypeError("'start' is an option of generateMany: use 'index'");
  return generateMany(1, { ...rest, start: index })[0];
}

/** @type {typeof Api.generateMany} */
export function generateMany(count, options = {}) {
  if ("count" in checked(options))
    throw new TypeError("the count is generateMany's first argument");
  if (typeof count !== "number") throw new TypeError("count: expected a whole number");
  const [seed, start] = [options.seed ?? newSeed(), Number(options.start ?? 0)];
  const from = gridAsText(options);
  const puzzles = call("generate-many", { ...options, from, seed, count }).map(wrapped);
  return puzzles.map((/** @type {Api.Puzzle} */ puzzle, /** @type {number} */ nth) =>
    Object.assign(puzzle, { seed, index: start + nth }),
  );
}

/**
 * The engine takes `from` as text, however the caller holds the grid.
 * @param {Api.Recipe} recipe
 */
function gridAsText({ from, size, box, latin, regions, symbols }) {
  if (from === undefined || from === null || typeof from === "string") return from;
  return JSON.stringify(new Puzzle(from, { size, box, latin, regions, symbols }));
}

/** 48 bits, which a number holds exactly. */
function newSeed() {
  return crypto.getRandomValues(new Uint8Array(6)).reduce((seed, byte) => seed * 256 + byte, 0);
}
