/** Bringing games back from a file, with word of how it went. */

import { looksLikeBackup, restoreBackup, restoreSave } from "../storage/backup.js";
import { notify } from "../ui/notices.js";
import { counted } from "../ui/words.js";
import { goToGame } from "./launch.js";

/** @param {string} text One save, or a backup of all. */
export function restoreGames(text) {
  if (!looksLikeBackup(text)) return goToGame(restoreSave(text));
  const { restored, alreadyHere, noRoom } = restoreBackup(text);
  const sentences = [
    `Restored ${counted(restored, "game")}.`,
    alreadyHere && `${alreadyHere} ${alreadyHere === 1 ? "was" : "were"} here already.`,
    noRoom && `This browser's storage has no room for ${noRoom} more.`,
  ];
  notify(sentences.filter(Boolean).join(" "));
}
