/** The player's preferences. */

import * as local from "./local.js";

const KEY = "ninefold.settings.1";

const DEFAULTS = {
  theme: "system",
  symbols: "digits",
  checking: "clashes",
  tidyNotes: true,
  fillNotes: false,
  fixedNotes: true,
  shadePeers: true,
  showTimer: true,
  showSums: true,
  showTrueCandidates: false,
  showSpareClues: false,
  digitFirst: false,
  level: "easy",
  size: "9",
  variant: "classic",
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Readonly<Settings>} */
export const settings = load();
/** Fires `change`. */
export const settingsEvents = new EventTarget();

/** @returns {Settings} */
function load() {
  try {
    const stored = JSON.parse(local.read(KEY) ?? "{}");
    const usable = Object.entries(DEFAULTS).map(([name, usual]) => [
      name,
      typeof stored[name] === typeof usual ? stored[name] : usual,
    ]);
    return Object.fromEntries(usable);
  } catch {
    return { ...DEFAULTS };
  }
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  local.write(KEY, JSON.stringify(Object.assign(settings, changes)));
  settingsEvents.dispatchEvent(new Event("change"));
}

addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  Object.assign(settings, load());
  settingsEvents.dispatchEvent(new Event("change"));
});
