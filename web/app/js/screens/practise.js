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
  const sections = LEVELS.map((level) => {
    const cards = techniques.filter((technique) => technique.level === level).map(techniqueCard);
    return h(
      "section",
      {},
      h("h2", {}, capital(level)),
      h("div", { class: "techniques" }, ...cards),
    );
  });
  const lead = "Each starts a new puzzle at the moment when it needs that technique.";
  return h(
    "div",
    { class: "page" },
    topBar("Practise a technique"),
    h("p", { class: "quiet" }, lead),
    ...sections,
  );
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
