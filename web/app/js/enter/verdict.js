/** What the engine makes of a puzzle that is being entered. */

/** @import { Board, CellFix, Rating } from "../engine/protocol.js" */
import { Refusal, ask } from "../engine/engine.js";
import { cellAt } from "../engine/protocol.js";
import { sizeOf } from "../game/game.js";
import { explain } from "../ui/notices.js";
import { capital, counted } from "../ui/words.js";

/** The search for fixes waits for a pause in the typing, since on a large board it is long. */
const TYPING_PAUSE_MS = 300;

/**
 * @typedef {object} Verdict
 * @property {string} text
 * @property {Rating} [rating] Only if it has one solution.
 * @property {number[]} [clashes]
 * @property {CellFix[]} [fixes] The likeliest first.
 */

/**
 * Gives a verdict at once, and a fuller one if the puzzle is unsound.
 *
 * @param {Board} board
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Verdict>}
 */
export async function* judge(board, signal) {
  const count = board.givens.filter(Boolean).length;
  if (count === 0) return yield { text: "Type the clues on the board, or paste a puzzle." };
  const clues = counted(count, "clue");
  let refusal;
  try {
    const rating = await ask("rate", { board }, signal);
    const time = rating.minutes ? `, about ${counted(Math.ceil(rating.minutes), "minute")}` : "";
    return yield { text: `${capital(rating.level)}${time}. ${clues} and one solution.`, rating };
  } catch (error) {
    const isUnsound =
      error instanceof Refusal && ["several-solutions", "no-solution"].includes(error.kind);
    if (!isUnsound) throw error;
    refusal = error;
  }

  const hasSeveral = refusal.kind === "several-solutions";
  const puzzle = { rules: board.rules, givens: board.givens };
  const { clashes } = await ask("inspect", { board: puzzle }, signal);
  if (hasSeveral) yield { text: `${clues} so far, which leave several solutions.` };
  else yield { text: clashes.length ? explain(refusal) : "No solution.", clashes };

  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  const fixes = await ask("fixes", { board: puzzle }, signal);
  if (fixes.length) {
    yield { text: hasSeveral ? "Several solutions." : "No solution.", clashes, fixes };
  } else if (!hasSeveral && !clashes.length) {
    const text = "No solution, and no one change mends it. The marked clues cannot all be right.";
    yield { text, clashes: refusal.cells.map((place) => cellAt(place, sizeOf(board))) };
  }
}
