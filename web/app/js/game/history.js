/** @import { BoardMarks } from "./marks.js" */
import { isSame } from "./marks.js";

/** Every position of a game, and the one that is on the board. */
export class History {
  at = 0;

  /** @param {BoardMarks} start */
  constructor(start) {
    this.positions = [start];
  }

  get marks() {
    return this.positions[this.at];
  }

  get last() {
    return this.positions.length - 1;
  }

  /**
   * Makes a move, in place of any that were undone. Returns whether it changed anything.
   *
   * @param {BoardMarks} marks
   */
  push(marks) {
    if (marks.every((mark, cell) => isSame(mark, this.marks[cell]))) return false;
    this.positions.length = ++this.at;
    this.positions.push(marks);
    return true;
  }
}
