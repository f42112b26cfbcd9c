/** Games in files: one save, or all of them together. The formats are kept: see docs/app.md. */

import { addGame, addSave, listGames } from "./library.js";
import { isSamePlay, leadsTo, readSave } from "./save.js";
import { libraryEvents, newId } from "./slot.js";

const FORMAT = "ninefold-games";
const VERSION = 1;
/** Several times what a browser's storage holds. */
const MAX_FILE_MB = 20;
/** An id becomes part of an address. */
const PLAIN_ID = /^[\w-]{1,40}$/;

/** Each save is kept as text, so that a damaged one travels too. */
export function writeBackup() {
  const games = listGames().map(({ id, text }) => ({ id, save: text }));
  return JSON.stringify({ format: FORMAT, version: VERSION, games });
}

/** @param {string} text */
export function looksLikeBackup(text) {
  return text.includes(`"${FORMAT}"`);
}

/** @param {File} file */
export async function readTextFile(file) {
  if (file.size > MAX_FILE_MB * 1e6) throw new Error(`${file.name} is over ${MAX_FILE_MB} MB`);
  return file.text();
}

/**
 * Adds the games of a backup that are not here yet. It changes none that is.
 *
 * @param {string} text
 */
export function restoreBackup(text) {
  const counts = { restored: 0, alreadyHere: 0, noRoom: 0 };
  const here = listGames();
  for (const { id, save } of readBackup(text)) {
    const { game } = readSave(save);
    const isHere = here.some((stored) => {
      if (!game || !stored.game) return stored.text === save;
      const isSameGame =
        stored.id === id && stored.game.puzzle.givens.join() === game.puzzle.givens.join();
      return isSamePlay(game, stored.game) || (isSameGame && leadsTo(game, stored.game));
    });
    if (isHere) counts.alreadyHere++;
    else if (addSave(PLAIN_ID.test(id) ? id : newId(), save)) counts.restored++;
    else counts.noRoom++;
  }
  libraryEvents.dispatchEvent(new Event("change"));
  return counts;
}

/**
 * Returns the id of the game, which is added unless it is here already.
 *
 * @param {string} text
 */
export function restoreSave(text) {
  const { game, damage } = readSave(text);
  if (!game) throw new Error(`the save cannot be read: ${damage}`);
  return listGames().find((here) => here.game && isSamePlay(here.game, game))?.id ?? addGame(game);
}

/**
 * @param {string} text
 * @returns {{ id: string, save: string }[]}
 */
function readBackup(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error("the file of games is damaged or cut short");
  }
  const { format, version, games } = Object(backup);
  if (format !== FORMAT || !Array.isArray(games)) throw new Error("the file holds no games");
  if (version !== VERSION) throw new Error("the file of games needs a newer Ninefold");
  const bad = games.findIndex(
    (each) => typeof each?.id !== "string" || typeof each.save !== "string",
  );
  if (bad >= 0) throw new Error(`game ${bad + 1} of the file has no id or no save`);
  return games;
}
