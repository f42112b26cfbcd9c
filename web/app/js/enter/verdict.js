/** What the engine makes of a puzzle that is being entered. */

/** @import { Board, CellFix, Clues, Mask, Puzzle, Rating } from "../engine/protocol.js" */
import { Refusal, ask } from "../engine/engine.js";
import { cellAt } from "../engine/protocol.js";
import { sizeOf } from "../game/game.js";
import { settings } from "../storage/settings.js";
import { explain } from "../ui/notices.js";
import { capital, counted } from "../ui/words.js";

/** Long searches wait for a pause in the typing. */
const TYPING_PAUSE_MS = 300;
const MOST_COUNTED = 1000;

/**
 * @typedef {object} Verdict
 * @property {string} text
 * @property {boolean} [isSound] Whether it has one solution.
 * @property {Rating} [rating]
 * @property {number[]} [clashes]
 * @property {CellFix[]} [fixes] The likeliest first.
 * @property {Mask[]} [candidates] The digits that each cell has in some solution.
 * @property {Clues} [spare] Each of these can go alone.
 * @property {Clues} [conflict] These cannot all be right.
 */

/**
 * Gives the quickest verdict first, and then fuller ones.
 *
 * @param {Board} board
 * @param {number} drawn How many clues it has besides its givens.
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Verdict>}
 */
export async function* judge({ rules, givens }, drawn, signal) {
  const count = givens.filter(Boolean).length + drawn;
  if (count === 0) return yield { text: "Type or draw the clues on the board, or paste a puzzle." };
  const [board, clues] = [{ rules, givens }, counted(count, "clue")];
  const solutions = await ask("count-to", { board, limit: 2 }, signal);
  if (solutions === 1) yield* judgeSound(board, clues, signal);
  else if (solutions > 1) yield* judgeOpen(board, clues, signal);
  else yield* judgeImpossible(board, drawn > 0, signal);
}

/**
 * @param {Puzzle} board
 * @param {string} clues
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Verdict>}
 */
async function* judgeSound(board, clues, signal) {
  /** @type {Verdict} */
  let verdict = { text: `${clues} and one solution.`, isSound: true };
  yield verdict;
  if (settings.showTrueCandidates) {
    yield (verdict = { ...verdict, candidates: await ask("true-candidates", { board }, signal) });
  }
  const rating = await ask("rate", { board }, signal);
  const time = rating.minutes ? `, about ${counted(Math.ceil(rating.minutes), "minute")}` : "";
  yield (verdict = {
    ...verdict,
    text: `${capital(rating.level)}${time}. ${verdict.text}`,
    rating,
  });
  if (!settings.showSpareClues) return;
  const spare = await ask("spare-clues", { board }, signal);
  const count = spare.givens.length + spare.constraints.length;
  const remark = count ? `Any one of the ${count} marked can go.` : "None of them can go.";
  yield {
    ...verdict,
    text: `${verdict.text} ${count === 1 ? "The marked one can go." : remark}`,
    spare,
  };
}

/**
 * @param {Puzzle} board
 * @param {string} clues
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Verdict>}
 */
async function* judgeOpen(board, clues, signal) {
  yield { text: `${clues} so far, which leave several solutions.` };
  await pause();
  const candidates = settings.showTrueCandidates
    ? await ask("true-candidates", { board }, signal)
    : undefined;
  if (candidates) yield { text: `${clues} so far, which leave several solutions.`, candidates };
  const count = await ask("count-to", { board, limit: MOST_COUNTED + 1 }, signal);
  const howMany = count > MOST_COUNTED ? `over ${MOST_COUNTED}` : count;
  yield { text: `${clues} so far, which leave several solutions: ${howMany}.`, candidates };
  // A setter who is this far from the end has not left out one clue by mistake.
  if (count > MOST_COUNTED && board.rules.constraints) return;
  const fixes = await ask("fixes", { board }, signal);
  if (fixes.length) yield { text: `Several solutions: ${howMany}.`, candidates, fixes };
}

/**
 * @param {Puzzle} board
 * @param {boolean} hasDrawnClues
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Verdict>}
 */
async function* judgeImpossible(board, hasDrawnClues, signal) {
  const { clashes } = await ask("inspect", { board }, signal);
  const refusal = () => ask("solve", { board }, signal).then(() => undefined, onlyRefusal);
  const cause = clashes.length ? explain(await refusal()) : "No solution.";
  yield { text: cause, clashes };
  await pause();
  if (hasDrawnClues) {
    const conflict = await ask("conflict", { board }, signal);
    return yield { text: `${cause} The marked clues cannot all be right.`, clashes, conflict };
  }
  const fixes = await ask("fixes", { board }, signal);
  if (fixes.length) yield { text: cause, clashes, fixes };
  else if (!clashes.length) {
    const text = "No solution, and no one change mends it. The marked clues cannot all be right.";
    yield { text, clashes: (await refusal())?.cells.map((place) => cellAt(place, sizeOf(board))) };
  }
}

/** @param {unknown} error */
function onlyRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

function pause() {
  return new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
}
