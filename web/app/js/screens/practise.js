/** Choosing a technique to practise. */

/** @import { Technique } from "../engine/protocol.js" */
import { askOnce } from "../engine/engine.js";
import { LEVELS } from "../game/game.js";
import { startPractice } from "../game/start.js";
import { SUMMARIES } from "../learn/summaries.js";
import { topBar } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capital } from "../ui/words.js";
import { launch } from "./launch.js";

export async function practiseScreen() {
  const techniques = await askOnce("techniques", {});
  const classic = techniques.filter(({ variant }) => !variant);
  const sections = LEVELS.map((level) =>
    section(
      capital(level),
      classic.filter((technique) => technique.level === level),
    ),
  );
  sections.push(
    section(
      "Cages, lines and dots",
      techniques.filter(({ variant }) => variant),
    ),
  );
  const lead = "Each starts a new puzzle at the moment when it needs that technique.";
  return h(
    "div",
    { class: "page" },
    topBar("Practise a technique"),
    h("p", { class: "quiet" }, lead),
    ...sections,
  );
}

/**
 * @param {string} heading
 * @param {Technique[]} techniques
 */
function section(heading, techniques) {
  const cards = h("div", { class: "techniques" }, ...techniques.map(techniqueCard));
  return h("section", {}, h("h2", {}, heading), cards);
}

/** @param {Technique} technique */
function techniqueCard(technique) {
  const click = () => launch((signal) => startPractice(technique, signal));
  const text = h(
    "span",
    {},
    h("strong", {}, technique.title),
    h("small", {}, SUMMARIES[technique.name]),
  );
  return h("button", { type: "button", class: "panel way", click }, text);
}
