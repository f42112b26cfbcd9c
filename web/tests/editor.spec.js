// Setting a variant, as docs/setting/killer.md does.

import { PHONE, expect, test } from "./app.js";

/** Each is a total and its cells. */
const CAGES = [
  [4, 0, 4],
  [7, 5, 9, 8],
  [7, 2, 3],
  [4, 10, 14],
];

async function begin(app, pen) {
  await app.page.goto("#/enter");
  await app.page.getByLabel("4×4").check();
  await expect(app.cells).toHaveCount(16);
  await app.page.getByLabel("Draw").selectOption(pen);
}

async function drag(app, cells) {
  for (const [nth, cell] of cells.entries()) {
    const { x, y } = await app.middleOf(cell);
    await app.page.mouse.move(x, y, { steps: 4 });
    if (nth === 0) await app.page.mouse.down();
  }
  await app.page.mouse.up();
}

async function drawCage(app, [total, ...cells]) {
  await drag(app, cells);
  await app.press(...String(total), "Enter");
  await expect(app.cell(cells[0])).toHaveAccessibleName(new RegExp(`of ${total}`));
}

const clues = (app) => app.page.locator(".clue-list li");

test("a killer is set from an empty grid, mended, played and shared", async ({ app, page }) => {
  await begin(app, "killer");
  await page.getByLabel("True candidates").check();
  await page.getByLabel("Clues that can go").check();
  await drawCage(app, CAGES[0]);
  await expect(app.verdict).toContainText(/several solutions: 48/i);
  await app.expectCell(0, "empty, centre notes 1 3");

  await drawCage(app, [3, 1, 5]);
  await expect(app.verdict).toContainText("The marked clues cannot all be right");
  await expect(clues(app).filter({ hasText: "in conflict" })).toHaveCount(2);
  await app.button("Undo").click();

  for (const cage of CAGES.slice(1)) await drawCage(app, cage);
  await expect(app.verdict).toContainText("4 clues and one solution");
  await expect(app.verdict).toContainText("None of them can go");
  await page.getByText("Title, author and rules").click();
  await page.getByLabel("Title").fill("First <b>Cages</b>");
  await page.reload();
  await expect(clues(app)).toHaveCount(4);

  await app.button("Share").click();
  const picture = await app.download(() => app.button("Save picture").click());
  expect(picture).toBeTruthy();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await app.press("Escape");
  await app.button("Play").click();
  await app.expectGame(16);
  await page.goto(link);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("First <b>Cages</b>");
});

test("a line is drawn by keyboard alone", async ({ app }) => {
  await begin(app, "thermo");
  await app.cell(0).focus();
  await app.press("Shift+ArrowRight", "Shift+ArrowDown", "Enter");
  await expect(clues(app)).toHaveText([/Thermometer at r1c1/]);
  await app.press("Delete");
  await expect(clues(app)).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("dots and outside clues are set by touch", async ({ app, page }) => {
    await begin(app, "kropki");
    for (const cell of [0, 1]) await app.cell(cell).tap();
    await expect(clues(app)).toHaveCount(1);
    await page.getByLabel("Draw").selectOption("sandwich");
    for (const cell of [4, 5]) await app.cell(cell).tap();
    await app.button("5").tap();
    await app.button("Add").tap();
    await expect(clues(app)).toHaveCount(2);
    await expect(app.verdict).toContainText(/several solutions/i);
  });
});
