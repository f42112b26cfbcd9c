import { SUMMARIES } from "../app/js/learn/summaries.js";
import { PUZZLE, SOLUTION, expect, test } from "./app.js";

test("a hard game is finished by hints alone", async ({ app, page }) => {
  await page.goto("./");
  const board = await app.ask("generate", {
    recipe: { rules: { size: 6 }, level: "hard" },
    seed: 1,
  });
  await app.open(board.givens.join(""));
  const titles = [];
  while ((await app.digits()).includes("0")) {
    await app.press("h");
    await expect(app.tutor).toContainText("Hint 1 of 3");
    titles.push(await app.tutor.getByRole("heading").textContent());
    await app.press("h", "h", "h");
  }
  await expect(app.tutor).toContainText(`with ${titles.length} hints`);
  expect(titles.join()).toMatch(/Pair|Triple/);
});

test("a hint gives the technique, then the place, then the step", async ({ app, page }) => {
  await app.open();
  const hinted = page.getByRole("gridcell", { name: /hinted/ });
  await app.button("Hint").click();
  await expect(app.tutor).toContainText("Hidden Single");
  await expect(hinted).toHaveCount(0);
  await app.button("Show where").click();
  await expect(app.tutor).toContainText(/Look at (box|row|column) \d/);
  await expect(hinted).toHaveCount(9);
  await app.button("Show me").click();
  await expect(page.locator(".badge.placed:not(.legend *)")).toHaveCount(1);
  await app.button("Apply").click();
  const added = [...(await app.digits())].flatMap((digit, cell) =>
    digit === PUZZLE[cell] ? [] : [digit === SOLUTION[cell]],
  );
  expect(added).toEqual([true]);
});

test("hints point first to a wrong digit, then to a missing note", async ({ app }) => {
  await app.open();
  await app.write(2, "Control+Digit1");
  await app.write(3, "2");
  for (const [text, mend] of [
    ["The 2 in r1c4 is wrong", "Erase it"],
    ["r1c3 lack 4", "Add the note"],
  ]) {
    for (const name of ["Hint", "Show where", "Show me"]) await app.button(name).click();
    await expect(app.tutor).toContainText(text);
    await app.button(mend).click();
  }
  await app.expectCell(2, "empty, centre notes 1 4");
  await app.expectCell(3, "empty");
});

test("the solve is stepped through both ways, and the game is left as it was", async ({
  app,
  page,
}) => {
  await app.open();
  await app.write(2, "1");
  await app.choose("Step through the solve");
  await app.button("Next step").click();
  await app.press("ArrowRight", "9");
  await expect(app.tutor).toContainText("Step 3 of 51");
  await page.getByRole("slider").fill("51");
  expect(await app.digits()).toBe(SOLUTION);
  await app.button("Previous step").click();
  await expect(app.tutor).toContainText("Step 51 of 51");
  await app.press("Escape");
  expect(await app.digits()).toBe(PUZZLE.replace("0", "1"));
});

test("the short solve of a hard puzzle has one hard step", async ({ app, page }) => {
  const hard = "090500021500000000000040500002004680400060003089100700006030000000000002820009060";
  await page.goto(`#/share?v=1&puzzle=${hard}`);
  await app.expectGame();
  await app.choose("Step through a short solve");
  await expect(app.tutor).toContainText("Step 1 of 57");
  await page.getByRole("slider").fill("16");
  await expect(app.tutor).toContainText("Kraken Fish");
});

test("practice starts at the position that needs the technique", async ({ app, page }) => {
  await page.goto("#/practise");
  await page.getByRole("button", { name: /^Naked Pair/ }).click();
  await expect(app.tutor).toContainText("Find the Naked Pair");
  for (const name of ["Hint", "Show where", "Show me"]) await app.button(name).click();
  await expect(app.tutor.getByRole("heading")).toContainText("Naked Pair");
  await app.button("Apply").click();
  await expect(app.tutor).toContainText("That is the step");
});

test("every technique of the engine has a summary", async ({ app, page }) => {
  await page.goto("./");
  const names = (await app.ask("techniques", {})).map(({ name }) => name);
  expect(Object.keys(SUMMARIES).sort()).toEqual(names.sort());
});
