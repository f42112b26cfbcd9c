/** Giving back the notes that a digit ruled out, once that digit has gone. */

/** @import { Mask } from "../engine/protocol.js" */
/** @import { Game } from "./game.js" */
/** @import { BoardMarks } from "./marks.js" */
import { bit } from "../engine/protocol.js";
import { edit } from "./marks.js";

/**
 * @param {Game} game It stands before the move.
 * @param {number[][]} peers
 * @param {BoardMarks} marks The position after the move.
 */
export function restoreNotes({ puzzle, history }, peers, marks) {
  const past = history.positions.slice(0, history.at + 1);
  /** @type {(cell: number, position: BoardMarks) => Mask} */
  const seenFrom = (cell, position) =>
    peers[cell].reduce((seen, peer) => {
      const digit = puzzle.givens[peer] || position[peer].digit;
      return digit ? seen | bit(digit) : seen;
    }, 0);

  /** @type {(cell: number, kind: "corner" | "centre", note: Mask) => boolean} */
  const wasRuledOut = (cell, kind, note) => {
    for (let at = past.length - 1; at >= 0; at--) {
      const [before, after] = [past[at - 1]?.[cell][kind] ?? 0, past[at][cell][kind]];
      if (before === after) continue;
      const seen = seenFrom(cell, past[at]);
      const wasErased = after === 0 && (before & ~seen) !== 0;
      if (wasErased) return false;
      if (before & note) return (seen & note) !== 0;
      // Centre notes list all candidates, so those begun beside the digit left it out because of it.
      if (kind === "centre" && before === 0 && seen & note) return true;
    }
    return false;
  };

  let restored = marks;
  history.marks.forEach(({ digit }, cell) => {
    if (!digit || marks[cell].digit === digit) return;
    const note = bit(digit);
    const freed = peers[cell].filter((peer) => !(seenFrom(peer, marks) & note));
    restored = edit(restored, freed, ({ corner, centre }, peer) => ({
      corner: wasRuledOut(peer, "corner", note) ? corner | note : corner,
      centre: wasRuledOut(peer, "centre", note) ? centre | note : centre,
    }));
  });
  return restored;
}
