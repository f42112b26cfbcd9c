/** What a setter states or looks up beside the board: the aids, the list of clues and the credits. */

/** @import { RuleKind } from "../engine/protocol.js" */
/** @import { Draft } from "./draft.js" */
import { MAX_TITLE_LENGTH } from "../game/game.js";
import { changeSettings, settings } from "../storage/settings.js";
import { Chips, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { nameOfClue } from "./clue.js";

const AIDS = { showTrueCandidates: "True candidates", showSpareClues: "Clues that can go" };
const MAX_RULES_LENGTH = 2000;

export class Details {
  #draft;
  #kinds;
  #aids;
  #count = h("summary");
  #list = h("ul");
  #clues = h("details", { class: "clue-list" }, this.#count, this.#list);
  #listed = "";
  #fields = {
    title: h("input", { type: "text", maxlength: MAX_TITLE_LENGTH }),
    author: h("input", { type: "text", maxlength: MAX_TITLE_LENGTH }),
    rule_text: h("textarea", { rows: 3, maxlength: MAX_RULES_LENGTH, class: "prose" }),
  };

  /**
   * @param {Draft} draft
   * @param {RuleKind[]} kinds
   */
  constructor(draft, kinds) {
    this.#draft = draft;
    this.#kinds = kinds;
    this.#aids = new Chips("Show while setting", "checkbox", (chosen) => {
      changeSettings({
        showTrueCandidates: chosen.includes("showTrueCandidates"),
        showSpareClues: chosen.includes("showSpareClues"),
      });
      draft.refresh();
    }).offer(AIDS);
    const { title, author, rule_text } = this.#fields;
    const input = () =>
      draft.setCredits({ title: title.value, author: author.value, rule_text: rule_text.value });
    const credits = h(
      "details",
      { class: "credits", input },
      h("summary", {}, "Title, author and rules"),
      h("label", { class: "field" }, "Title", title),
      h("label", { class: "field" }, "Author", author),
      h("label", { class: "field" }, "Rules in your own words", rule_text),
    );
    this.elements = [this.#aids.element, this.#clues, credits];
  }

  draw() {
    const { credits } = this.#draft.sheet;
    const names = /** @type {(keyof typeof AIDS)[]} */ (Object.keys(AIDS));
    this.#aids.check(names.filter((name) => settings[name]));
    for (const name of /** @type {const} */ (["title", "author", "rule_text"])) {
      if (this.#fields[name].value !== credits[name]) this.#fields[name].value = credits[name];
    }
    this.#drawClues();
  }

  #drawClues() {
    const { sheet, verdict } = this.#draft;
    const rows = sheet.clues.map((line) => ({
      line,
      remark:
        (verdict.spare?.constraints.includes(line) && "can go") ||
        (verdict.conflict?.constraints.includes(line) && "in conflict"),
    }));
    // A button that is redrawn between the press and the release would lose its click.
    if (JSON.stringify(rows) === this.#listed) return;
    this.#listed = JSON.stringify(rows);
    this.#clues.hidden = rows.length === 0;
    this.#count.textContent = `Drawn clues (${rows.length})`;
    const items = rows.map(({ line, remark }) => {
      const name = nameOfClue(line, this.#kinds);
      const remove = iconButton("trash", `Remove ${name}`, () => {
        if (this.#list.contains(document.activeElement)) this.#count.focus();
        this.#draft.removeClue(line);
      });
      return h("li", {}, h("span", {}, name, " ", remark && h("small", {}, remark)), remove);
    });
    fill(this.#list, ...items);
  }
}
