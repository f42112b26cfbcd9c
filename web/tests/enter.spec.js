import { PUZZLE, SMALL, expect, test } from "./app.js";

const FORUM_POST = `
 *-----------*
 |53.|.7.|...|
 |6..|195|...|
 |.98|...|.6.|
 |---+---+---|
 |8..|.6.|..3|
 |4..|8.3|..1|
 |7..|.2.|..6|
 |---+---+---|
 |.6.|...|28.|
 |...|419|..5|
 |...|.8.|.79|
 *-----------*`;
const MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>";

test("a forum grid is pasted, rated and played", async ({ app, page }) => {
  await page.goto("#/enter");
  await page.getByLabel("Paste a puzzle").fill(FORUM_POST);
  await expect(page.locator(".verdict")).toContainText(/Easy.*30 clues and one solution/);
  await app.button("Play").click();
  await app.expectGame();
  expect(await app.digits()).toBe(PUZZLE);
});

test("a typed puzzle can be played only once it is sound", async ({ app, page }) => {
  await page.goto("#/enter");
  const verdict = page.locator(".verdict");
  await page.getByLabel("4×4").check();
  await expect(app.cells).toHaveCount(16);
  await app.write(0, "1", "1");
  await expect(verdict).toContainText("r1c1 and r1c2 both hold 1");
  await app.press("Backspace");
  await expect(verdict).toContainText("several solutions");
  await expect(app.button("Play")).toBeDisabled();
  await app.press(...SMALL.slice(1));
  await app.button("Play").click();
  await app.expectGame(16);
  expect(await app.digits()).toBe(SMALL);
});

test("a bad paste names its place, and leaves nothing to play", async ({ app, page }) => {
  await page.goto("#/enter");
  await page.getByLabel("Paste a puzzle").fill(PUZZLE);
  await expect(app.button("Play")).toBeEnabled();
  await page.getByLabel("Paste a puzzle").fill(`# A note\n${PUZZLE.slice(1)}\n`);
  await expect(page.locator(".verdict")).toContainText(/line 2.*80/i);
  await expect(app.button("Play")).toBeDisabled();
});

test("markup in a link stays text", async ({ app, page }) => {
  await app.open(PUZZLE, `title=${encodeURIComponent(MARKUP)}&`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(MARKUP);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("link", { name: /Continue/ })).toContainText(MARKUP);
  await expect(page.locator("body img[src=x], body script")).toHaveCount(0);
});

test("a hostile link is refused with its cause, and saves nothing", async ({ app, page }) => {
  const links = [
    [`v=1&puzzle=${PUZZLE}&box=${encodeURIComponent(MARKUP)}`, `'${MARKUP}' is not a box shape`],
    [`v=1&puzzle=${PUZZLE}&killer=1`, "unknown field, 'killer'"],
    [`v=1&puzzle=${PUZZLE}&__proto__=1`, "unknown field, '__proto__'"],
    [`v=3&puzzle=${PUZZLE}`, "newer version"],
    [`v=1&puzzle=${PUZZLE.slice(0, 50)}`, "has 50 cells"],
    [`v=1&puzzle=${"0".repeat(40000)}`, "has 40000 cells"],
    [`v=1&puzzle=%E0%A4${PUZZLE.slice(1)}`, "r1c1 holds"],
    [`v=1&puzzle=${"0".repeat(256)}`, "several solutions"],
    [`v=1&puzzle=55${PUZZLE.slice(2)}`, "r1c1 and r1c2 both hold 5"],
    [`v=1&regions=AAAB&puzzle=${SMALL}`, "egion 'A' has 3 cells"],
  ];
  for (const [query, cause] of links) {
    await page.goto(`#/share?${query}`);
    await expect(page.locator(".plain")).toContainText(cause);
  }
  await expect(app.cells).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
