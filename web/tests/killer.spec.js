// Playing puzzles whose clues are drawn.

import { expect, test } from "./app.js";

const CLUES = [
  "killer 4 r1c1 r2c1",
  "killer 7 r2c2 r3c1 r3c2",
  "thermo r2c3 r2c4 r3c4",
  "kropki black r4c3 r4c4",
  "arrow r1c3 r2c3 = r1c4",
];
const openSmall = (app) =>
  app.open("0".repeat(16), `constraints=${encodeURIComponent(CLUES.join(","))}&`);

test("each popular kind is started, hinted, walked through and found again after a reload", async ({
  app,
  page,
}) => {
  await page.goto("./");
  const kinds = await app.ask("variants", {});
  for (const { title, sentence, name } of kinds.filter((it) => it.is_popular && it.clue)) {
    await page.goto("#/");
    await page.getByLabel("6×6").check();
    await page.getByLabel(title, { exact: true }).check();
    await app.button("Start").click();
    await app.expectGame(36);
    await app.button("Rules").click();
    await expect(page.getByRole("dialog"), name).toContainText(sentence);
    await app.press("Escape");
    await app.showWholeHint();
    await app.button("Apply").click();
    const after = await app.contents();
    await page.reload();
    await app.expectGame(36);
    expect(await app.contents()).toEqual(after);
    await app.choose("Step through the solve");
    await expect(app.tutor).toContainText("Step 1 of");
  }
});

test("a cage is spoken, lists its combinations, and is marked when it is broken", async ({
  app,
  page,
}) => {
  await openSmall(app);
  await expect(app.cell(5)).toHaveAccessibleName(/cage of 7/i);
  await expect(app.cell(6)).toHaveAccessibleName(/thermo/i);
  await app.cell(0).click();
  await expect(page.locator(".sums")).toHaveText("Cage: 13");
  await app.write(0, "1");
  await app.write(4, "2");
  await app.expectCell(0, "1, clash");
  await app.cell(0).click({ modifiers: ["Shift"] });
  await expect(page.locator(".sums")).toContainText("Sum 3");
});

test("a puzzle goes to SudokuPad and comes back from there with every clue", async ({
  app,
  page,
}) => {
  await openSmall(app);
  const [{ rules }] = await app.saves();
  await app.choose("Share");
  await page.getByLabel("SudokuPad").check();
  const link = await page.getByRole("link", { name: "Open in SudokuPad" }).getAttribute("href");
  expect(link).toMatch(/^https:\/\/sudokupad\.app\/fpuzzles/);
  await app.press("Escape");
  await page.goto("#/enter");
  await expect(app.verdict).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await app.enter(link);
  await app.button("Play").click();
  await app.expectGame(16);
  expect((await app.saves()).map((save) => save.rules)).toEqual([rules]);
});

test("every technique has a summary, and one that argues from cages is practised on a killer", async ({
  app,
  page,
}) => {
  await page.goto("#/practise");
  await expect(page.locator(".way").first()).toBeVisible();
  expect(await page.locator(".way small").allTextContents()).not.toContain("");
  await page.getByRole("button", { name: /^Innie or Outie/ }).click();
  await app.expectGame();
  await app.press("h");
  await expect(app.tutor).toContainText("Innie or Outie");
});
