// Links and saved games that release 0.1.0 wrote. Every later one must open them whole.
import { readFileSync } from "node:fs";
import { expect, test } from "./app.js";

const GAMES = JSON.parse(readFileSync(new URL("fixtures/released.json", import.meta.url), "utf8"));

for (const { name, link, save, marked, redone } of GAMES) {
  test(`a released link and save open whole: ${name}`, async ({ app, page, baseURL }) => {
    const { givens, title } = JSON.parse(save);
    const expectSharedAsBefore = async () => {
      await app.expectGame(givens.length);
      await expect(page.getByRole("heading", { level: 1 })).toContainText(title);
      await app.choose("Share");
      await expect(page.getByLabel("Link")).toHaveValue(baseURL + link);
      await app.press("Escape");
    };
    await page.goto(link);
    await expectSharedAsBefore();

    await page.evaluate((text) => (localStorage["ninefold.game.released"] = text), save);
    await page.goto("#/game/released");
    await page.reload();
    await app.expectGame(givens.length);
    for (const [cell, contents] of Object.entries(marked)) await app.expectCell(+cell, contents);
    await app.press("Control+y");
    await app.expectCell(...redone);
    await expectSharedAsBefore();
  });
}
