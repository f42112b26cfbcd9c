/** Deleted games, kept for a while under `ninefold.deleted.TIME.ID` as the text that they were. */

import * as local from "./local.js";

const PREFIX = "ninefold.deleted.";
export const DAYS_KEPT = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

/** @typedef {{ key: string, id: string, text: string, deleted: number }} DeletedGame */

/**
 * Returns nothing if storage has no room for it.
 *
 * @param {string} id
 * @param {string} text
 * @returns {DeletedGame | undefined}
 */
export function putInBin(id, text) {
  const deleted = Date.now();
  const key = `${PREFIX}${deleted}.${id}`;
  return local.write(key, text) ? { key, id, text, deleted } : undefined;
}

/**
 * The latest first. Those that have been kept long enough are dropped.
 *
 * @returns {DeletedGame[]}
 */
export function listBin() {
  const kept = [];
  for (const key of keys()) {
    const [time, ...id] = key.slice(PREFIX.length).split(".");
    const deleted = Number(time);
    if (Date.now() - deleted > DAYS_KEPT * DAY_MS) local.write(key, null);
    else kept.push({ key, id: id.join("."), text: local.read(key) ?? "", deleted });
  }
  return kept.sort((one, other) => other.deleted - one.deleted);
}

export function emptyBin() {
  for (const key of keys()) local.write(key, null);
}

function keys() {
  return local.keys().filter((key) => key.startsWith(PREFIX));
}
