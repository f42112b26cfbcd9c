/** The saved games. */

/** @import { Game } from "../game/game.js" */
/** @import { DeletedGame } from "./bin.js" */
import { shortTitle } from "../game/game.js";
import { putInBin } from "./bin.js";
import * as local from "./local.js";
import { readSave, writeSave } from "./save.js";
import { GAME_PREFIX, SaveSlot, libraryEvents, newId, store, unsaved } from "./slot.js";

/** @typedef {{ id: string, text: string } & ReturnType<typeof readSave>} StoredGame */

/**
 * @param {Game} game
 * @returns {string} Its id.
 */
export function addGame(game, id = newId()) {
  const slot = new SaveSlot(id, game, null);
  slot.save();
  return slot.id;
}

/**
 * Stores a save as it is, even a damaged one, under `id` if that is free. Returns whether it worked.
 *
 * @param {string} id
 * @param {string} text
 */
export function addSave(id, text) {
  return store(findGame(id) ? newId() : id, text);
}

/**
 * @param {string} id
 * @returns {StoredGame | undefined}
 */
export function findGame(id) {
  const game = unsaved.get(id)?.game;
  if (game) return { id, game, text: writeSave(game) };
  const text = local.read(GAME_PREFIX + id);
  return text === null ? undefined : { id, text, ...readSave(text) };
}

/** @param {string} id */
export function openGame(id) {
  const stored = findGame(id);
  if (!stored) throw new Error("this browser has no such game; to pass one on, use Share");
  if (!stored.game) throw new Error(`the save is damaged: ${stored.damage}`);
  return unsaved.get(id) ?? new SaveSlot(id, stored.game, stored.text);
}

/** Damaged saves first, then the latest. */
export function listGames() {
  const stored = local.keys().filter((key) => key.startsWith(GAME_PREFIX));
  const ids = new Set([...unsaved.keys(), ...stored.map((key) => key.slice(GAME_PREFIX.length))]);
  /** @type {(stored: StoredGame) => number} */
  const time = ({ game }) => game?.updated ?? Number.MAX_SAFE_INTEGER;
  return [...ids].flatMap((id) => findGame(id) ?? []).sort((a, b) => time(b) - time(a));
}

/**
 * @param {string} id
 * @param {string} title
 */
export function renameGame(id, title) {
  const slot = openGame(id);
  slot.game.title = shortTitle(title.trim());
  slot.save();
}

/**
 * Moves a game to the bin. If there is no room for that, it stays, and nothing is returned.
 *
 * @param {string} id
 */
export function deleteGame(id) {
  const deleted = putInBin(id, findGame(id)?.text ?? "");
  if (deleted) deleteForGood(id);
  return deleted;
}

/** @param {string} id */
export function deleteForGood(id) {
  unsaved.delete(id);
  local.write(GAME_PREFIX + id, null);
  for (const slot of [...unsaved.values()]) slot.save();
  libraryEvents.dispatchEvent(new Event("change"));
}

/** @param {DeletedGame} deleted */
export function undeleteGame({ key, id, text }) {
  if (local.read(key) === null) return;
  local.write(key, null);
  const { game } = readSave(text);
  // Without room in storage, it is still kept in this tab.
  if (!addSave(id, text) && game) addGame(game);
  libraryEvents.dispatchEvent(new Event("change"));
}
