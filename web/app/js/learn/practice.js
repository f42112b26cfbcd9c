/** Whether a player has used the technique that a practice game was made for. */

/** @import { Step } from "../engine/protocol.js" */
/** @import { History } from "../game/history.js" */
/** @import { BoardMarks } from "../game/marks.js" */
import { cellAt, digitsOf } from "../engine/protocol.js";
import { isCarriedOut } from "./hint.js";

/**
 * It is read from the moves that stand, so undo and a reload both keep it true.
 *
 * @param {Step[]} goals Every step that the technique has at the start.
 * @param {History} history
 * @param {number} size
 * @returns {"searching" | "astray" | "found"}
 */
export function practiceState(goals, { positions, at }, size) {
  /** @type {(kind: "placements" | "eliminations") => Set<string>} */
  const allOf = (kind) =>
    new Set(
      goals.flatMap((step) => step[kind].map((each) => `${cellAt(each, size)}=${each.digit}`)),
    );
  const [mayPlace, mayRemove] = [allOf("placements"), allOf("eliminations")];
  const [start] = positions;

  /** @type {(marks: BoardMarks) => boolean} */
  const usesOnlyTheTechnique = (marks) => {
    const written = [...marks.keys()].filter((cell) => marks[cell].digit !== start[cell].digit);
    // A digit tidies notes away, so then the digits alone are judged.
    if (written.length)
      return written.every((cell) => mayPlace.has(`${cell}=${marks[cell].digit}`));
    return marks.every(({ centre }, cell) =>
      digitsOf(start[cell].centre & ~centre).every((digit) => mayRemove.has(`${cell}=${digit}`)),
    );
  };
  /** @type {(marks: BoardMarks) => boolean} */
  const isFound = (marks) =>
    usesOnlyTheTechnique(marks) && goals.some((step) => isCarriedOut(step, marks, size));

  if (positions.slice(0, at + 1).some(isFound)) return "found";
  return usesOnlyTheTechnique(positions[at]) ? "searching" : "astray";
}
