import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { PHONE, PUZZLE, expect, test } from "./app.js";

const PHOTO = fileURLToPath(
  new URL("../../crates/ninefold-scan/pictures/half-solved.jpg", import.meta.url),
);
const FILLED = "534670000672195000198002060850061003400853001703020056061000284000419035300086079";

const fields = (page) => page.getByRole("group", { name: "As it was read" }).getByRole("textbox");
const read = async (page) =>
  (await fields(page).evaluateAll((all) => all.map(({ value }) => value || "0"))).join("");
const status = (page) =>
  page.getByRole("dialog", { name: "Check the reading" }).getByRole("status");

async function scan(page, file) {
  await page.goto("#/enter");
  await page.getByLabel("Scan a picture").setInputFiles(file);
}

async function drag(page, corner, [x, y]) {
  const {
    x: left,
    y: top,
    width,
  } = await page.getByRole("img", { name: "Your picture" }).boundingBox();
  await page.getByRole("button", { name: `Corner ${corner}` }).hover();
  await page.mouse.down();
  await page.mouse.move(left + (x * width) / 800, top + (y * width) / 800);
  await page.mouse.up();
}

test("a photograph of a half-solved puzzle is played from where it stands", async ({
  app,
  page,
}) => {
  await scan(page, PHOTO);
  await expect(status(page)).toContainText("No cell is in doubt");
  expect(await read(page)).toBe(FILLED);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await app.button("Use this puzzle").click();
  await expect(page.locator(".verdict")).toContainText("30 clues and one solution");
  await app.button("Play").click();
  await app.expectGame();
  await app.expectDigits(FILLED);
});

test("a pasted screenshot shows its doubts, and they can be put right", async ({ app, page }) => {
  await app.enter(PUZZLE.replace("53", "55"));
  await expect(page.locator(".verdict")).toContainText(/both hold 5.* may be wrong/);
  const screenshot = [...(await page.screenshot())];
  await app.button("Clear the board").click();
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "a.png", { type: "image/png" }));
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, screenshot);
  await expect(status(page)).toContainText("Check r1c1 and r1c2");
  await page.getByLabel("r1c2, in doubt").press("3");
  await expect(page.getByLabel("r1c2, in doubt")).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("4");
  await page.getByLabel("This digit is handwritten").check();
  await app.button("Use this puzzle").click();
  await expect(page.locator(".verdict")).toContainText("30 clues and one solution");
  await app.expectDigits(PUZZLE.replace("530", "534"));
});

test("a damaged picture, or one with no grid, says so", async ({ app, page }) => {
  const buffer = (await readFile(PHOTO)).subarray(0, 60);
  await scan(page, { name: "cut.jpg", mimeType: "image/jpeg", buffer });
  await expect(page.getByRole("alert")).toContainText("The picture is damaged");
  await scan(page, fileURLToPath(new URL("../app/icons/icon-192.png", import.meta.url)));
  await expect(status(page)).toContainText(/No grid was found.*drag the four handles/);
  await expect(app.button("Use this puzzle")).toBeDisabled();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("dragging a corner reads the grid again", async ({ app, page }) => {
    await scan(page, PHOTO);
    await app.button("Move the corners").click();
    const handle = page.getByRole("button", { name: "Corner 3" });
    const place = await handle.evaluate(({ style }) => [
      8 * parseFloat(style.left),
      7 * parseFloat(style.top),
    ]);
    await drag(page, 3, [450, 400]);
    await expect(status(page)).not.toContainText(/No cell is in doubt|Reading/);
    await drag(page, 3, place);
    await expect(status(page)).toContainText("No cell is in doubt");
    expect(await read(page)).toBe(FILLED);
    await expect(app.button("Use this puzzle")).toBeInViewport();
  });
});
