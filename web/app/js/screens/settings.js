/** @import { Settings } from "../storage/settings.js" */
import { changeSettings, settings } from "../storage/settings.js";
import { Chips } from "../ui/controls.js";
import { showDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @type {["theme" | "symbols" | "checking", string, Record<string, string>][]} */
const CHOICES = [
  ["theme", "Theme", { system: "Automatic", light: "Light", dark: "Dark" }],
  [
    "symbols",
    "Symbols",
    { digits: "Digits", letters: "Letters", shapes: "Shapes", colours: "Colours" },
  ],
  ["checking", "Mark as I play", { off: "Nothing", clashes: "Clashes", mistakes: "All mistakes" }],
];

/** @type {[keyof Settings, string][]} */
const SWITCHES = [
  ["tidyNotes", "Tidy notes when I enter a digit"],
  ["fillNotes", "Fill notes in new games"],
  ["fixedNotes", "Centre notes in fixed places"],
  ["shadePeers", "Shade the cells that a cell sees"],
  ["showSums", "Show sums and a cage's combinations"],
  ["showTimer", "Show the timer"],
];

export function showSettings() {
  const choices = CHOICES.map(
    ([name, legend, labels]) =>
      new Chips(legend, "radio", ([value]) => changeSettings({ [name]: value }))
        .offer(labels)
        .check([settings[name]]).element,
  );
  const switches = SWITCHES.map(([name, label]) => {
    const change = () => changeSettings({ [name]: input.checked });
    const input = h("input", { type: "checkbox", role: "switch", checked: settings[name], change });
    return h("label", { class: "switch" }, label, input);
  });
  showDialog("Settings", ...choices, h("div", {}, ...switches));
}
