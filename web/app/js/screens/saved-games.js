/** The list of saved games, damaged and deleted ones included. */

/** @import { Game } from "../game/game.js" */
/** @import { DeletedGame } from "../storage/bin.js" */
/** @import { StoredGame } from "../storage/library.js" */
import { MAX_TITLE_LENGTH } from "../game/game.js";
import { readTextFile, writeBackup } from "../storage/backup.js";
import { DAYS_KEPT, listBin } from "../storage/bin.js";
import {
  addGame,
  deleteForGood,
  deleteGame,
  renameGame,
  undeleteGame,
} from "../storage/library.js";
import { readSave } from "../storage/save.js";
import { button, fileButton, iconButton } from "../ui/controls.js";
import { confirmAction, showDialog } from "../ui/dialog.js";
import { download, h } from "../ui/dom.js";
import { dismissNotice, notify, report } from "../ui/notices.js";
import { nameOfGame, sentence, shortDate } from "../ui/words.js";
import { goToGame } from "./launch.js";
import { preview } from "./preview.js";
import { restoreGames } from "./restore.js";

const DAMAGED = "A save that cannot be read";

/** @param {StoredGame[]} games */
export function savedGames(games) {
  const rows = games.map((stored) =>
    stored.game ? gameRow(stored.id, stored.game) : damagedRow(stored),
  );
  const deleted = listBin();
  return h(
    "section",
    { class: "saved" },
    h("h2", {}, "Saved games"),
    rows.length > 0 && h("ul", { class: "panel" }, ...rows),
    deleted.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, `Deleted in the last ${DAYS_KEPT} days (${deleted.length})`),
        h("ul", { class: "panel" }, ...deleted.map(deletedRow)),
      ),
    h(
      "div",
      { class: "actions" },
      h("p", { class: "quiet" }, "Games are kept only in this browser, which may clear them."),
      rows.length > 0 &&
        button("Download all", () => download("ninefold-games.json", writeBackup())),
      fileButton("Restore from a file", (file) =>
        readTextFile(file).then(restoreGames).catch(report),
      ),
    ),
  );
}

/**
 * @param {string} name
 * @param {Game} game
 */
function summary(name, game) {
  const { thumbnail, detail, progress } = preview(game);
  const lines = [
    h("strong", {}, name),
    h("small", {}, detail),
    h("small", {}, progress, ` · ${shortDate(game.updated)}`),
  ];
  return [thumbnail, h("span", { class: "lines" }, ...lines)];
}

/**
 * @param {string} id
 * @param {Game} game
 */
function gameRow(id, game) {
  const name = nameOfGame(game);
  return h(
    "li",
    {},
    h("a", { href: `#/game/${id}` }, ...summary(name, game)),
    iconButton("rename", `Rename ${name}`, () => showRename(id, game)),
    deleteButton(id, name),
  );
}

/** @param {StoredGame} stored */
function damagedRow({ id, text, damage = "", salvage }) {
  return h(
    "li",
    { class: "damaged" },
    h("span", { class: "lines" }, h("strong", {}, DAMAGED), h("small", {}, sentence(damage))),
    salvage && button("Recover", () => goToGame(addGame(salvage))),
    iconButton("download", "Download the damaged save", () =>
      download(`ninefold-${id}.json`, text),
    ),
    deleteButton(id, "the damaged save"),
  );
}

/** @param {DeletedGame} deleted */
function deletedRow(deleted) {
  const { game } = readSave(deleted.text);
  const what = game ? summary(nameOfGame(game), game) : [h("span", { class: "lines" }, DAMAGED)];
  return h("li", {}, h("div", {}, ...what), bringBackButton("Bring back", deleted));
}

/**
 * @param {string} label
 * @param {DeletedGame} deleted
 */
function bringBackButton(label, deleted) {
  return button(label, () => {
    dismissNotice();
    undeleteGame(deleted);
  });
}

/**
 * @param {string} id
 * @param {string} name
 */
function deleteButton(id, name) {
  return iconButton("trash", `Delete ${name}`, () => {
    const deleted = deleteGame(id);
    if (deleted) return notify(`Deleted ${name}.`, bringBackButton("Undo", deleted));
    const cause = "This browser's storage is full, so it cannot be brought back.";
    return confirmAction("Delete this game for good?", cause, "Delete", () => deleteForGood(id));
  });
}

/**
 * @param {string} id
 * @param {Game} game
 */
function showRename(id, game) {
  const field = h("input", { type: "text", value: game.title, maxlength: MAX_TITLE_LENGTH });
  /** @type {EventListener} */
  const submit = (event) => {
    event.preventDefault();
    dialog.close();
    try {
      renameGame(id, field.value);
    } catch (error) {
      report(error);
    }
  };
  const form = h(
    "form",
    { submit },
    h("label", { class: "field" }, "Name", field),
    h("div", { class: "actions" }, h("button", { class: "button primary" }, "Rename")),
  );
  const dialog = showDialog("Rename this game", form);
  field.focus();
  field.select();
}
