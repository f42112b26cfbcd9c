// The core flows in Firefox. Playwright drives only its own build of it, so this uses Puppeteer.

import { launch } from "puppeteer-core";
import { FIREFOX } from "../tools/hosts.js";
import { PUZZLE, SMALL, SMALL_SOLUTION, expect, test } from "./app.js";

/** Puppeteer's own profile switches off the rest of Firefox's background traffic. */
const NO_BACKGROUND_TRAFFIC = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
};

test("in Firefox, a game is made, played, hinted, kept, entered and finished", async ({
  baseURL,
}) => {
  const browser = await launch({
    browser: "firefox",
    executablePath: FIREFOX,
    extraPrefsFirefox: NO_BACKGROUND_TRAFFIC,
    timeout: 0,
  });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.setDefaultTimeout(0);
    // In a low window the Start button floats over the variants, and this driver clicks blindly.
    await page.setViewport({ width: 1280, height: 800 });
    const texts = (selector, name = "textContent") =>
      page.$$eval(selector, (elements, name) => elements.map((element) => element[name]), name);
    const expectText = (selector, text) =>
      expect.poll(async () => (await texts(selector)).join()).toMatch(text);
    const click = (label) =>
      page.locator(`::-p-xpath(//*[self::button or self::label][.="${label}"])`).click();
    const digits = async () =>
      (await texts("[role=gridcell]", "ariaLabel"))
        .map((label) => /: (\d)?/.exec(label)[1] ?? 0)
        .join("");
    const write = async (cell, key) => {
      await (await page.$$("[role=gridcell]"))[cell].click();
      await page.keyboard.press(key);
    };

    await test.step("a new variant game, a move, a hint and a reload", async () => {
      await page.goto(baseURL);
      await click("Anti-Knight");
      await click("Start");
      await expectText(".rules", /knight/);
      const givens = await digits();
      await write(givens.indexOf("0"), "1");
      expect(await digits()).toBe(givens.replace("0", "1"));
      await click("Undo");
      for (const [key, shown] of [
        ["h", "1 of 3"],
        ["h", "2 of 3"],
        ["h", "3 of 3"],
      ]) {
        await page.keyboard.press(key);
        await expectText(".tutor h2", shown);
      }
      await click("Apply");
      const played = await digits();
      expect(played).not.toBe(givens);
      await page.reload();
      await expect.poll(digits).toBe(played);
    });

    await test.step("Back closes the menu", async () => {
      await page.click("[aria-label=Menu]");
      await page.evaluate(() => history.back());
      await expect.poll(() => texts("dialog")).toEqual([]);
      expect(await texts("[role=gridcell]")).toHaveLength(81);
    });

    await test.step("a typed puzzle with a slip is mended", async () => {
      await page.goto(`${baseURL}#/enter`);
      await expectText(".verdict", "Type or draw the clues");
      await page.locator("textarea").fill(PUZZLE.replace("0", "1"));
      await click("Take it out");
      await expectText(".verdict", "30 clues and one solution");
    });

    await test.step("a link is opened on a phone's screen, and finished", async () => {
      await page.setViewport({ width: 360, height: 640 });
      await page.goto(`${baseURL}#/share?v=1&puzzle=${SMALL}`);
      await expect.poll(digits).toBe(SMALL);
      expect(await page.$eval(".eraser", (key) => key.getBoundingClientRect().bottom)).toBeLessThan(
        640,
      );
      for (const [cell, given] of [...SMALL].entries()) {
        if (given === "0") await write(cell, SMALL_SOLUTION[cell]);
      }
      await expectText(".tutor", "Solved!");
    });

    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
