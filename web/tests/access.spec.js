import AxeBuilder from "@axe-core/playwright";
import { PHONE, SMALL, expect, test } from "./app.js";

const LOOKS = {
  "light, on a desktop": { colorScheme: "light" },
  "dark, on a phone": { colorScheme: "dark", ...PHONE },
};

for (const [name, look] of Object.entries(LOOKS)) {
  test.describe(name, () => {
    test.use(look);

    test("axe finds no violation on any screen, and none is too wide", async ({ app, page }) => {
      const audit = async () => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(width).toBeLessThanOrEqual(page.viewportSize().width);
      };
      await app.open(SMALL);
      await app.write(1, "Control+Digit2", "h");
      await expect(app.button("Show where")).toBeVisible();
      await audit();
      await app.press("Escape", "p");
      await audit();
      await app.press("p");
      for (const [item, shown] of [
        ["Settings", "Theme"],
        ["Share", "Copy link"],
        ["Step through the solve", "Step 1"],
      ]) {
        await app.choose(item);
        await expect(page.getByRole(shown === "Step 1" ? "region" : "dialog")).toContainText(shown);
        await audit();
        await app.press("Escape");
      }
      for (const [route, shown] of [
        ["#/", "Saved games"],
        ["#/enter", "Type or draw the clues"],
        ["#/practise", "Forcing Net"],
      ]) {
        await page.goto(route);
        await expect(page.getByRole("main")).toContainText(shown);
        await audit();
      }
    });
  });
}
