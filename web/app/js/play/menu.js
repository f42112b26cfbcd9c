/** The things to do with a game that have no button of their own. */

/** @import { Tutor } from "../learn/tutor.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Session } from "./session.js" */
import { startAgain } from "../game/start.js";
import { showHelp } from "../screens/help.js";
import { goToGame } from "../screens/launch.js";
import { showSettings } from "../screens/settings.js";
import { showShare } from "../screens/share.js";
import { writeSave } from "../storage/save.js";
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
    ["learn", "Step through a short solve", () => tutor.walk(true)],
  ];
  const downloadGame = () => {
    session.catchUp();
    download(`ninefold-${session.slot.id}.json`, writeSave(session.game));
  };
  /** @type {MenuItem[]} */
  const items = [
    ...(paused ? [] : onTheBoard),
    ["share", "Share", () => showShare(session.game.puzzle.givens, session.geometry, session.game)],
    ["print", "Print", () => print()],
    ["download", "Download this game", downloadGame],
    ["settings", "Settings", showSettings],
    ["help", "Rules and keys", () => showHelp(session.geometry.kinds, session.game)],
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
