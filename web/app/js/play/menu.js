/** The things to do with a game that have no button of their own. */

/** @import { Tutor } from "../learn/tutor.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Session } from "./session.js" */
import { isStaticSite } from "../engine/engine.js";
import { startAgain } from "../game/start.js";
import { showHelp } from "../screens/help.js";
import { goToGame } from "../screens/launch.js";
import { showSettings } from "../screens/settings.js";
import { writeLink } from "../storage/link.js";
import { writeSave } from "../storage/save.js";
import { button } from "../ui/controls.js";
import { showDialog } from "../ui/dialog.js";
import { download, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @typedef {[icon: IconName, label: string, act: () => void]} MenuItem */

/**
 * @param {Session} session
 * @param {Tutor} tutor
 */
export function showMenu(session, tutor) {
  const { solved, paused } = session.game;
  /** @type {MenuItem[]} */
  const whilePlaying = [
    ["check", "Check my digits", () => tutor.check()],
    ["rewind", "Back to before the first mistake", () => tutor.offerToGoBack()],
    ["restart", "Restart", () => tutor.restart()],
  ];
  /** @type {MenuItem[]} */
  const onceSolved = [["restart", "Play again", () => goToGame(startAgain(session.game))]];
  /** @type {MenuItem[]} */
  const onTheBoard = [
    ...(solved ? onceSolved : whilePlaying),
    ["learn", "Step through the solve", () => tutor.walk()],
  ];
  const downloadGame = () => {
    session.catchUp();
    download(`ninefold-${session.slot.id}.json`, writeSave(session.game));
  };
  /** @type {MenuItem[]} */
  const items = [
    ...(paused ? [] : onTheBoard),
    ["share", "Share", () => showShare(session)],
    ["print", "Print", () => print()],
    ["download", "Download this game", downloadGame],
    ["settings", "Settings", showSettings],
    ["help", "Rules and keys", () => showHelp(session.geometry.kinds)],
  ];
  const buttons = items.map(([name, label, act]) => {
    const click = () => {
      dialog.close();
      act();
    };
    return h("button", { type: "button", click }, icon(name), label);
  });
  const dialog = showDialog("Game", h("div", { class: "menu" }, ...buttons));
}

/** @param {Session} session */
function showShare({ game, geometry }) {
  const url = new URL(writeLink(game, geometry), location.href).href;
  const field = h("input", { readonly: true, value: url, focus: () => field.select() });
  const status = h("p", { role: "status", class: "quiet" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      status.textContent = "Copied.";
    } catch {
      field.select();
      status.textContent = "The browser refused. Copy the selected link yourself.";
    }
  };
  // It is rejected when the player closes the sheet, which needs no remark.
  const send = () => navigator.share({ url }).catch(() => {});
  const reach =
    "It opens where “ninefold play” is running, or when pasted into any copy of the app.";
  showDialog(
    "Share",
    h("p", {}, `The link holds the puzzle, and none of your moves. ${isStaticSite ? "" : reach}`),
    h("label", { class: "field" }, "Link", field),
    h(
      "div",
      { class: "actions" },
      status,
      "share" in navigator && button("Send", send),
      button("Copy link", copy, { class: "button primary" }),
    ),
  );
}
