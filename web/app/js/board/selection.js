/** @import { Geometry } from "../engine/protocol.js" */
import { cellsOf } from "../engine/protocol.js";

/** The selected cells, and the one among them that the arrow keys move from. */
export class Selection {
  #size;
  /** The cells that can be selected, in reading order. */
  #all;
  /** @type {number[]} In the order in which they were picked. */
  cells = [];
  cursor;

  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.#size = geometry.size;
    this.#all = cellsOf(geometry);
    this.cursor = this.#all[0];
  }

  /**
   * @param {number} cell
   * @param {"only" | "add" | "toggle"} how
   */
  pick(cell, how) {
    if (!this.#all.includes(cell)) return;
    const others = how === "only" ? [] : this.cells.filter((each) => each !== cell);
    this.cells = how === "toggle" && this.cells.includes(cell) ? others : [...others, cell];
    this.cursor = cell;
  }

  /**
   * Moves round the edges and over holes. With nothing selected, it only shows where the cursor is.
   *
   * @param {{ down: number, right: number, extend: boolean }} move
   */
  move({ down, right, extend }) {
    const size = this.#size;
    let cell = this.cursor;
    do {
      const row = (Math.floor(cell / size) + down + size) % size;
      cell = row * size + (((cell % size) + right + size) % size);
    } while (!this.#all.includes(cell));
    this.pick(this.cells.length ? cell : this.cursor, extend ? "add" : "only");
  }

  /** @param {1 | -1} by One cell in reading order, unless the board ends there. */
  advance(by) {
    this.pick(this.#all[this.#all.indexOf(this.cursor) + by] ?? this.cursor, "only");
  }

  selectAll() {
    this.cells = [...this.#all];
  }

  clear() {
    this.cells = [];
  }
}
