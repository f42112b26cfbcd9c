/** The ways to start a game. Each returns the id of its save. */

/** @import { Board, Credits, Puzzle, Recipe, Rules, Technique } from "../engine/protocol.js" */
/** @import { Game } from "./game.js" */
import { ask, askOnce } from "../engine/engine.js";
import { addGame, findGame, listGames } from "../storage/library.js";
import { newGame } from "./game.js";

/** A hard variant can take far longer to rate than to solve, and is then played without a level. */
const RATING_PATIENCE_MS = 3000;
/** From Sunday. */
const DAILY_LEVELS = ["expert", "easy", "medium", "medium", "hard", "hard", "expert"];

function randomSeed() {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

/**
 * @param {Recipe} recipe
 * @param {AbortSignal} signal
 */
export async function startNew(recipe, signal) {
  const board = await ask("generate", { recipe, seed: randomSeed() }, signal);
  return addGame(newGame(board, { level: recipe.level }));
}

/** The puzzle of the day, by the player's own calendar. */
export function daily(date = new Date()) {
  const seed = date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate();
  const day = date.toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });
  return { id: `daily-${seed}`, seed, level: DAILY_LEVELS[date.getDay()], day };
}

/** @param {AbortSignal} signal */
export async function startDaily(signal) {
  const { id, seed, level, day } = daily();
  if (findGame(id)) return id;
  const board = await ask("generate", { recipe: { rules: {}, level }, seed }, signal);
  return addGame(newGame(board, { level, title: day }), id);
}

/**
 * @param {Pick<Technique, "name" | "title">} technique
 * @param {AbortSignal} signal
 */
export async function startPractice({ name, title }, signal) {
  const board = await ask("practise", { technique: name, seed: randomSeed() }, signal);
  return addGame(newGame(board, { title, practice: name }));
}

/**
 * @param {string} link
 * @param {AbortSignal} signal
 */
export async function startShared(link, signal) {
  const reading = await ask("read", { text: link }, signal);
  const { board } = reading;
  const known = await findPuzzle(board);
  if (known) return known;
  await ask("solve", { board }, signal);
  const rating = await ask("rate", { board }, AbortSignal.timeout(RATING_PATIENCE_MS)).catch(
    () => undefined,
  );
  signal.throwIfAborted();
  return addGame(newGame(board, { ...reading, level: rating?.level }));
}

/**
 * A puzzle that is entered again leads back to its game, unless it comes with moves of its own.
 *
 * @param {Board} board
 * @param {Credits & { level?: string }} details
 */
export async function startEntered(board, details) {
  const hasMoves = board.entries?.some(Boolean) || board.notes?.some(Boolean);
  const known = hasMoves ? undefined : await findPuzzle(board);
  return known ?? addGame(newGame(board, details));
}

/** @param {Game} game */
export function startAgain(game) {
  return addGame(newGame(game.puzzle, { ...game, practice: "" }));
}

/**
 * The latest game of this puzzle, however its rules were spelt.
 *
 * @param {Puzzle} puzzle
 */
async function findPuzzle({ rules, givens }) {
  /** @type {(rules: Rules) => Promise<string>} */
  const inOneForm = async (rules) => JSON.stringify((await askOnce("geometry", { rules })).rules);
  const wanted = await inOneForm(rules);
  for (const { id, game } of listGames()) {
    if (game?.puzzle.givens.join() !== givens.join()) continue;
    // A save whose rules the engine refuses is not this puzzle.
    if ((await inOneForm(game.puzzle.rules).catch(() => "")) === wanted) return id;
  }
  return undefined;
}
