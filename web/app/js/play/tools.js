/** The controls beside the board. */

/** @import { IconName } from "../ui/icons.js" */
/** @import { PlayerInput } from "./input.js" */
/** @import { Action } from "./keys.js" */
/** @import { Session } from "./session.js" */
import { shownDigits } from "../game/game.js";
import { MODES } from "../game/marks.js";
import { changeSettings, settings } from "../storage/settings.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { capital } from "../ui/words.js";
import { Pad } from "./pad.js";

/** A larger board has cells too small for a phone, and gets aids to read them. */
export const LARGEST_PLAIN_SIZE = 9;

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} click
 */
function tool(name, label, click) {
  return h("button", { type: "button", class: "tool", click }, icon(name), label);
}

/**
 * @param {Session} session
 * @param {PlayerInput} input
 * @param {(action: Action) => void} act
 */
export function createTools(session, input, act) {
  const undo = tool("undo", "Undo", () => act("undo"));
  const redo = tool("redo", "Redo", () => act("redo"));
  const order = tool("pin", "Digit first", () => {
    input.clear();
    changeSettings({ digitFirst: !settings.digitFirst });
  });
  const notes = tool("notes", "Fill notes", () => act("fill"));
  const hint = tool("hint", "Hint", () => act("hint"));
  const modes = MODES.map((mode) =>
    button(capital(mode), () => (input.mode = mode), { class: "mode" }),
  );
  const pad = new Pad(session.geometry, {
    press: (digit) => input.press(digit),
    erase: () => act("erase"),
  });
  // The notes of a large board are small, so the selected cell is spelt out.
  const readout = h("p", {
    class: "readout",
    "aria-hidden": true,
    hidden: session.geometry.size <= LARGEST_PLAIN_SIZE,
  });
  const element = h(
    "div",
    { class: "tools" },
    readout,
    h("div", { class: "tool-row" }, undo, redo, notes, order, hint),
    h("div", { class: "modes", role: "group", "aria-label": "Mode" }, ...modes),
    pad.element,
  );
  const draw = () => {
    const { at, last } = session.game.history;
    element.inert = session.game.paused || session.game.solved;
    // A button that became truly disabled would drop the keyboard's focus.
    undo.ariaDisabled = String(at === 0);
    redo.ariaDisabled = String(at === last);
    readout.textContent = input.selection.cells.length === 1 ? capital(input.describeCursor()) : "";
    order.ariaPressed = String(settings.digitFirst);
    modes.forEach((each, index) => (each.ariaPressed = String(MODES[index] === input.mode)));
    pad.draw(input.mode, shownDigits(session.game), settings.digitFirst ? input.chosen : undefined);
  };
  return { element, draw };
}
