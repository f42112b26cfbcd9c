// The way to the engine: options and results as JSON, and failures as errors.
import init, { call as answer, initSync } from "../wasm/ninefold.js";

/** @import * as Api from "./ninefold.d.ts" */

/**
 * The requests of `ninefold-protocol` that the package makes.
 * @typedef {"open" | "read-all" | "generate-many" | "candidates" | "first-solution" | "solutions"
 *   | "check" | "count" | "canonical" | "full-rating" | "next-steps" | "path" | "analyze"
 *   | "minimize" | "link" | "fpuzzles"} Request
 */

/**
 * @typedef {object} Failure
 * @property {"usage" | "invalid" | "no-solution" | "several-solutions" | "gave-up"} kind
 * @property {string} message
 * @property {Api.Cell[]} cells
 * @property {string} [remedy] The option that would mend it.
 */

let isLoaded = false;

/** @type {typeof import("./unloaded.d.ts").load} */
export async function load(module) {
  if (!module) throw new TypeError("load needs the address of ninefold/engine.wasm");
  try {
    await init({ module_or_path: module });
  } catch (cause) {
    const place = typeof module === "string" || module instanceof URL ? ` from ${module}` : "";
    throw new Error(`cannot load the Ninefold engine${place}: ${cause}`, { cause });
  }
  isLoaded = true;
}

/** @param {Uint8Array} module */
export function loadNow(module) {
  initSync({ module });
  isLoaded = true;
}

/** @implements {Api.SudokuError} */
export class SudokuError extends Error {
  /** @param {{ kind: Api.SudokuError["kind"], message: string, cells: Api.Cell[] }} failure */
  constructor({ kind, message, cells }) {
    super(message);
    this.name = "SudokuError";
    this.kind = kind;
    this.cells = cells;
  }
}

/**
 * JSON would silently turn some of these into null, or into an object.
 * @param {string} name
 * @param {unknown} value
 */
function asJson(name, value) {
  if (typeof value === "bigint") return value.toString();
  if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
    const message = `${name}: ${value} is not an exact number; a large seed must be a BigInt`;
    throw new SudokuError({ kind: "invalid", message, cells: [] });
  }
  if (typeof value === "function" || typeof value === "symbol") {
    throw new TypeError(`${name}: a ${typeof value} cannot be passed`);
  }
  const isList = ArrayBuffer.isView(value) || value instanceof Set;
  return isList ? Array.from(/** @type {Iterable<unknown>} */ (value)) : value;
}

/** @param {Failure} failure */
function errorFor({ kind, message, cells, remedy }) {
  switch (kind) {
    case "usage":
      return new TypeError(message);
    case "several-solutions":
      return new SudokuError({ kind: "multiple-solutions", message, cells });
    case "gave-up":
      return new SudokuError({
        kind: remedy === "effort" ? "out-of-reach" : "timeout",
        message,
        cells,
      });
    default:
      return new SudokuError({ kind, message, cells });
  }
}

/**
 * @param {Request} request
 * @param {object} options
 * @param {string | Uint8Array} file
 * @returns {any}
 */
export function call(request, options, file = "") {
  if (!isLoaded) throw new Error("the Ninefold engine is not loaded: await load(address) first");
  const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
  const reply = JSON.parse(answer(request, JSON.stringify(options, asJson), bytes));
  if (reply.failure) throw errorFor(reply.failure);
  for (const warning of reply.warnings) console.warn(`ninefold: ${warning}`);
  return Object.values(reply.response)[0];
}

/**
 * Spreading a string or a number would give options that nobody meant.
 * @template {object} Options
 * @param {Options} options
 */
export function checked(options) {
  if (typeof options === "object" && options !== null && !Array.isArray(options)) return options;
  throw new TypeError(`the options must be an object, not ${JSON.stringify(options, asJson)}`);
}
