// The fixtures, and the words in which tests drive the app.

import { test as base, expect } from "@playwright/test";
import { startPlay, startSite } from "../tools/hosts.js";

export { expect };

export const PUZZLE =
  "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const SMALL = "1030040220030300";
export const SMALL_SOLUTION = "1234341221434321";
export const cellOf = ({ row, col }) => (row - 1) * 9 + col - 1;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export class App {
  constructor(page) {
    this.page = page;
    this.tutor = page.getByRole("region", { name: "Tutor" });
    this.notices = page.getByRole("alert");
    this.verdict = page.locator(".verdict");
    this.cells = page.locator("[role=gridcell]");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  key(digit) {
    return this.page.getByRole("button", { name: new RegExp(`^${digit}, \\d+ left`) });
  }

  cell(index) {
    return this.cells.nth(index);
  }

  async open(puzzle = PUZZLE, more = "") {
    await this.page.goto(`#/share?v=1&${more}puzzle=${puzzle}`);
    await this.expectGame(puzzle.length);
  }

  async expectGame(cells = 81) {
    await expect(this.button("Menu")).toBeVisible();
    await expect(this.cells).toHaveCount(cells);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async write(cell, ...keys) {
    await this.cell(cell).click();
    await this.press(...keys);
  }

  async choose(item) {
    await this.button("Menu").click();
    await this.button(item).click();
  }

  async enter(text) {
    if (!this.page.url().endsWith("#/enter")) await this.page.goto("#/enter");
    await this.page.getByLabel("Paste a puzzle").fill(text);
  }

  async showWholeHint() {
    await this.press("h");
    await expect(this.tutor).toContainText("Hint 1 of 3");
    await this.press("h", "h");
  }

  async expectDigits(digits) {
    await expect.poll(() => this.digits()).toBe(digits);
  }

  // Opens a game of `puzzle` at the first step of its solve that is of `technique`.
  async openAt(puzzle, technique) {
    await this.page.goto("./");
    const givens = [...puzzle].map(Number);
    const { frames } = await this.ask("explain", { board: { rules: {}, givens } });
    const found = frames.find(({ step }) => step.technique === technique);
    await this.openPosition({ rules: {}, givens, entries: found.entries, notes: found.notes });
    return found;
  }

  async openPosition(board, details = {}) {
    const start = async ([board, details]) => {
      const { newGame } = await import(new URL("js/game/game.js", location.href));
      const { addGame } = await import(new URL("js/storage/library.js", location.href));
      location.hash = `#/game/${addGame(newGame(board, details))}`;
    };
    await this.page.evaluate(start, [board, details]);
    await this.expectGame(board.givens.length);
  }

  // The saves in storage.
  saves() {
    return this.page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith("ninefold.game."))
        .map((key) => JSON.parse(localStorage[key])),
    );
  }

  async download(press) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), press()]);
    return download.path();
  }

  // What a screen reader says of each cell, after its name.
  contents() {
    return this.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(": ")[1]));
  }

  async digits() {
    return (await this.contents()).map((text) => text.split(",")[0].replace("empty", "0")).join("");
  }

  async expectCell(index, contents) {
    await expect(this.cell(index)).toHaveAttribute("aria-label", new RegExp(`: ${contents}$`));
  }

  async middleOf(index) {
    const { x, y, width, height } = await this.cell(index).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  // Asks the engine as the page does.
  ask(name, request) {
    const asking = async ([name, request]) => {
      const { ask } = await import(new URL("js/engine/engine.js", location.href));
      return ask(name, request);
    };
    return this.page.evaluate(asking, [name, request]);
  }
}

export const test = base.extend({
  host: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use, { project }) => {
      const host = await (project.name === "site" ? startSite() : startPlay());
      await use(host);
      host.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ host }, use) => use(host.url),
  // Every test also holds that nothing throws, breaks the policy or reaches a third party.
  app: async ({ context, page }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack || `${error.error()}`));
    context.on(
      "console",
      (line) => /Content Security Policy|Trusted/.test(line.text()) && faults.push(line.text()),
    );
    context.on(
      "request",
      (request) =>
        /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
    );
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});
