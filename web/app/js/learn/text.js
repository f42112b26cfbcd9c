/** The engine's sentences, as the body of a card. */

/** @import { Argument, Lesson } from "../engine/protocol.js" */
/** @import { Child } from "../ui/dom.js" */
import { inWords } from "../board/symbols.js";
import { fill, h } from "../ui/dom.js";
import { legend } from "./legend.js";

/** @param {string} text */
export function paragraph(text) {
  return h("p", {}, inWords(text));
}

/**
 * A step's sentence, the cases of its argument, and the key to its drawing.
 *
 * @param {Lesson} lesson
 * @returns {Child[]}
 */
export function tellStep(lesson) {
  const { step } = lesson;
  return [paragraph(step.text), ...(step.arguments ?? []).map(tellArgument), legend(lesson)];
}

/**
 * The lines are built when it is opened, since a nested net has thousands.
 *
 * @param {Argument} argument
 * @returns {HTMLElement}
 */
function tellArgument({ text, consequences, contradiction }) {
  const lines = h("ol");
  const toggle = () =>
    fill(
      lines,
      ...consequences.map((each) =>
        h("li", {}, each.argument && tellArgument(each.argument), inWords(each.text)),
      ),
      contradiction && h("li", {}, inWords(contradiction.text)),
    );
  return h("details", { toggle }, h("summary", {}, inWords(text)), lines);
}
