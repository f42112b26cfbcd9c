import { call, checked } from "./engine.js";

/** @import { Request } from "./engine.js" */
/** @import * as Api from "./ninefold.d.ts" */

/** @type {readonly number[]} */
const NO_NOTES = Object.freeze([]);

/** A board that the engine has already checked. */
class Checked {
  /** @param {{ record: Api.PuzzleRecord, rules: Api.Rules, givens: number[], filled?: number[] }} board */
  constructor(board) {
    this.board = board;
  }
}

/** @implements {Api.Puzzle} */
export class Puzzle {
  #record;

  /**
   * @param {Api.PuzzleLike | Checked} source
   * @param {Api.Rules & Api.Progress} options
   */
  constructor(source, options = {}) {
    /** @type {Checked["board"]} */
    const board = source instanceof Checked ? source.board : ask("open", source, options);
    const { record, rules, givens, filled = givens } = board;
    const size = Math.sqrt(givens.length);
    this.#record = record;
    this.size = size;
    this.rules = record.symbols ? { ...rules, symbols: record.symbols } : rules;
    this.title = record.title ?? null;
    this.clues = givens.filter(Boolean).length;
    this.givens = inRows(size, givens);
    this.entries = inRows(
      size,
      filled.map((digit, cell) => digit - givens[cell]),
    );
    const notes = record.candidates?.map((digits) => Object.freeze([...digits]));
    this.candidates = inRows(size, notes ?? givens.map(() => NO_NOTES));
  }

  toString() {
    const isSolution = this.clues === this.size ** 2;
    return this.#record.rules?.constraints && !isSolution ? JSON.stringify(this) : this.toLine();
  }

  toLine() {
    return this.#record.puzzle;
  }

  toLink() {
    return ask("link", this, {});
  }

  toFpuzzles() {
    return ask("fpuzzles", this, {});
  }

  toJSON() {
    return structuredClone(this.#record);
  }
}

/**
 * Frozen, because a change here would not reach the engine.
 * @template Item
 * @param {number} size
 * @param {Item[]} cells
 */
function inRows(size, cells) {
  const rows = [];
  for (let start = 0; start < cells.length; start += size) {
    rows.push(Object.freeze(cells.slice(start, start + size)));
  }
  return Object.freeze(rows);
}

/** @param {Checked["board"]} board */
export function wrapped(board) {
  return new Puzzle(new Checked(board));
}

/**
 * Makes a request about one puzzle.
 * @param {Request} request
 * @param {Api.PuzzleLike} source
 * @param {object} options
 */
export function ask(request, source, options) {
  checked(options);
  if (typeof source === "string") return call(request, options, source);
  if (Array.isArray(source) || ArrayBuffer.isView(source)) {
    return call(request, { ...options, cells: source });
  }
  if (source instanceof Puzzle || (source instanceof Object && "puzzle" in source)) {
    return call(request, options, JSON.stringify(source));
  }
  throw new TypeError("a puzzle is a Puzzle, its JSON, a string or an array");
}
