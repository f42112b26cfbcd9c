import { whileWaiting } from "../ui/dialog.js";

/** @param {string} id */
export function goToGame(id) {
  location.hash = `#/game/${id}`;
}

/**
 * Starts a game and goes to it, unless the player cancels.
 *
 * @param {(signal: AbortSignal) => Promise<string>} start Returns the game's id.
 */
export async function launch(start) {
  const id = await whileWaiting("Making your puzzle", start);
  if (id) goToGame(id);
}
