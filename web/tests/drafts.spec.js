// Typing a puzzle in, and mending its slips.

import { PHONE, PUZZLE, SMALL, expect, test } from "./app.js";

const LACKS_R7C5 =
  "000001500040007090000090307800079100670102038001360005402000000050700060003900000";
const WRONG_R8C6 =
  "109073080000900400043006000600000000972030645000000002000800250007005000010640903";

test("a missing clue is marked first, and can be added", async ({ app }) => {
  await app.enter(LACKS_R7C5);
  await expect(app.verdict).toContainText(
    "A clue may be missing in r7c5, which breaks the symmetry",
  );
  await app.expectCell(58, "empty, suspect, hinted");
  await app.button("Add 5").click();
  await expect(app.verdict).toContainText("one solution");
  await app.expectCell(58, "5, given");
});

test("a wrong clue is among the cells that are marked, and can be changed", async ({
  app,
  page,
}) => {
  await app.enter(WRONG_R8C6);
  await app.expectCell(68, "5, given, suspect.*");
  // These are all the cells in which one change leaves one solution.
  await expect(page.getByRole("gridcell", { name: /suspect/ })).toHaveCount(11);
  await app.cell(68).click();
  await expect(app.verdict).toContainText("The 5 in r8c6 may be wrong");
  await app.button("Make it 1").click();
  await expect(app.button("Play")).toBeEnabled();
});

test("typed clues outlast a change of size, a reload, Back, a paste and Clear", async ({
  app,
  page,
}) => {
  await page.goto("./");
  await page.getByRole("link", { name: /Enter a puzzle/ }).click();
  await app.write(0, "5", "3", "0", "7");
  const typed = "5307".padEnd(81, "0");
  await page.getByLabel("6×6").check();
  await expect(app.verdict).toContainText("Your 9×9 clues are kept");
  await page.getByLabel("9×9").check();
  await app.expectDigits(typed);
  await page.reload();
  await app.expectDigits(typed);
  await page.goBack();
  await page.getByRole("link", { name: /Enter a puzzle/ }).click();
  await app.expectDigits(typed);
  await app.enter(PUZZLE);
  await app.expectDigits(PUZZLE);
  await app.button("Clear the board").click();
  await app.expectDigits("0".repeat(81));
  await app.button("Undo").click();
  await app.button("Undo").click();
  await app.expectDigits(typed);
});

test("the chips follow a pasted board, and the board follows the chips", async ({ app, page }) => {
  await page.goto("#/enter");
  await page.getByLabel("Windoku").check();
  await app.enter("#/share?v=1&box=2x2&diagonal=1&puzzle=1200000000004000");
  for (const chip of ["4×4", "Diagonal"])
    await expect(page.getByLabel(chip, { exact: true })).toBeChecked();
  await expect(page.getByLabel("Windoku")).not.toBeChecked();
  await expect(app.button("Play")).toBeEnabled();
  await page.getByLabel("Diagonal", { exact: true }).uncheck();
  await expect(app.verdict).toContainText(/several solutions/i);

  await app.enter(`#/share?v=1&regions=AAABACBBCCDBCDDD&puzzle=${"0".repeat(16)}`);
  await expect(page.getByLabel("Jigsaw")).toBeChecked();
  await expect(page.getByLabel("Regions, one letter")).toHaveValue("AAABACBBCCDBCDDD");
});

test("a link in a sentence and a quoted grid are read as clean ones", async ({
  app,
  page,
  baseURL,
}) => {
  const link = `${baseURL}#/share?v=1&puzzle=${PUZZLE}`;
  const quoted = PUZZLE.replace(/.{9}/g, "> $&\n");
  for (const text of [`Try ${link}.`, `(${link})`, quoted]) {
    await app.enter(SMALL);
    await app.expectDigits(SMALL);
    await app.enter(text);
    await app.expectDigits(PUZZLE);
  }
  await page.goto(`${link}.`);
  await app.expectGame();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the Blank key leaves a cell empty and goes on", async ({ app, page }) => {
    await page.goto("#/enter");
    await page.getByLabel("4×4").tap();
    await expect(app.cells).toHaveCount(16);
    for (const digit of SMALL) await (digit === "0" ? app.button("Blank") : app.key(digit)).tap();
    await app.expectDigits(SMALL);
  });
});
