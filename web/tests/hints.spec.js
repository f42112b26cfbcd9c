// Carrying hints out, counting them, and practice.

import { PHONE, PUZZLE, SMALL, SMALL_SOLUTION, cellOf, expect, test } from "./app.js";

async function practise(app, technique, seed = 1) {
  await app.page.goto("./");
  const board = await app.ask("practise", { technique, seed });
  await app.openPosition(board, { practice: technique, title: "My practice" });
  await expect(app.tutor).toContainText("Find the");
  return board;
}

async function takeOutNotes(app, eliminations) {
  for (const each of eliminations) await app.write(cellOf(each), `Control+Digit${each.digit}`);
}

test("Show where marks and names every cell of a W-Wing", async ({ app }) => {
  const board = await practise(app, "w-wing");
  const { step } = (await app.ask("hint", { board })).frames[0];
  await app.button("Hint").click();
  await app.button("Show where").click();
  expect(step.cells).toHaveLength(4);
  for (const place of step.cells) await app.expectCell(cellOf(place), ".*, hinted");
  await expect(app.tutor).toContainText(/Look at .* and r\dc\d/);
});

test("a hint stays through other moves, until its digit is written", async ({ app, page }) => {
  await app.open();
  const board = { rules: {}, givens: [...PUZZLE].map(Number) };
  const [placement] = (await app.ask("hint", { board })).frames[0].step.placements;
  await app.showWholeHint();
  await app.write(0, "Control+Shift+Digit2");
  await app.write(cellOf(placement), `${(placement.digit % 9) + 1}`, "Delete");
  await expect(page.locator(".board .badge.placed")).toBeVisible();
  await app.press(`${placement.digit}`);
  await expect(app.tutor).toBeHidden();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("struck notes are taken out by hand, though the player had written none", async ({
    app,
    page,
  }) => {
    await page.goto("./");
    const { rules, givens, entries } = await app.ask("practise", {
      technique: "candidate-lines",
      seed: 2,
    });
    const board = { rules, givens, entries };
    const { eliminations } = (await app.ask("hint", { board })).frames[0].step;
    expect(eliminations.length).toBeGreaterThan(1);
    await app.openPosition(board);
    for (const name of ["Hint", "Show where", "Show me", "Keypad", "Centre"])
      await app.button(name).tap();
    for (const each of eliminations) {
      await expect(page.locator(".board .badge.removed").first()).toBeVisible();
      await app.cell(cellOf(each)).tap();
      await app.key(each.digit).tap();
      await app.expectCell(cellOf(each), `empty, centre notes [^${each.digit}]+`);
    }
    await expect(page.locator(".board .badge")).toHaveCount(0);
  });

  test("a double tap on Show me does not apply the step", async ({ app, page }) => {
    await page.clock.install();
    await app.open();
    for (const name of ["Hint", "Show where"]) await app.button(name).tap();
    await app.button("Show me").tap({ trial: true });
    const { x, y, width, height } = await app.button("Show me").boundingBox();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width - 20, y + height / 2);
    await page.clock.resume();
    await expect(app.tutor).toContainText("Hint 3 of 3");
    await app.button("Close").tap();
    expect(await app.digits()).toBe(PUZZLE);
  });
});

test("the steps of the solve that were shown count as hints", async ({ app, page }) => {
  await app.open(SMALL);
  await app.choose("Step through the solve");
  await page.getByRole("slider").fill("9");
  await app.press("Escape");
  await page.reload();
  for (const [cell, given] of [...SMALL].entries()) {
    if (given === "0") await app.write(cell, SMALL_SOLUTION[cell]);
  }
  await expect(app.tutor).toContainText("with 9 hints");
});

test("a Forcing Chain game starts where nothing simpler works", async ({ app }) => {
  const board = await practise(app, "forcing-chain");
  expect((await app.ask("hint", { board })).frames[0].step.technique).toBe("forcing-chain");
});

test("a uniqueness technique comes up in the solve of its practice game", async ({ app }) => {
  const { rules, givens } = await practise(app, "unique-rectangle");
  const { frames } = await app.ask("explain", {
    board: { rules, givens },
    practice: "unique-rectangle",
  });
  await app.choose("Step through the solve");
  await app.page
    .getByRole("slider")
    .fill(`${frames.findIndex(({ title }) => title === "Unique Rectangle")}`);
  await expect(app.tutor.getByRole("heading")).toContainText("Unique Rectangle");
});

test("practice praises only the technique, and keeps its goal after an undo", async ({
  app,
  page,
}) => {
  const board = await practise(app, "x-wing");
  const [{ eliminations }] = await app.ask("find", { board, technique: "x-wing" });
  const solution = await app.ask("solve", { board });
  for (const each of eliminations) await app.write(cellOf(each), `${solution[cellOf(each)]}`);
  await expect(page.getByText("Well spotted")).toHaveCount(0);
  await app.press(...eliminations.map(() => "Control+z"));
  await app.write(cellOf(eliminations[0]), "Delete");
  await expect(app.tutor).toContainText("That is not the X-Wing");
  await app.button("Back to the start").click();

  await takeOutNotes(app, eliminations);
  await expect(app.tutor).toContainText("Well spotted");
  await app.press("Control+z");
  await expect(app.tutor).toContainText("Find the X-Wing");
  await page.reload();
  await expect(app.tutor).toContainText("Find the X-Wing");
  await app.press("Control+y");
  await expect(app.tutor).toContainText("Well spotted");
});
