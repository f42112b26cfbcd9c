/**
 * node bench/screenshots.js PUZZLES FOLDER [SEED]
 *
 * Shows each line of PUZZLES in a made-up app or site of a random style, and saves a screenshot.
 * `labels.tsv` lists them for `ninefold-bench scan`.
 */

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { CHROMIUM } from "../tools/hosts.js";

const FONTS =
  `Roboto, Inter, Open Sans, Lato, Liberation Sans, Liberation Serif, DejaVu Sans, Carlito,
  Quicksand, Manrope, Nimbus Sans, P052, Fira Code, Cantarell, URW Gothic, Comic Neue`.split(
    /,\s+/,
  );
/** The width, the height and the pixel ratio. */
const SCREENS = [
  [360, 740, 2],
  [390, 844, 3],
  [412, 915, 1.5],
  [820, 1180, 1],
  [1280, 720, 1],
  [1920, 1080, 1],
];

const [puzzles, folder, seed = "1"] = process.argv.slice(2);
let state = Number(seed);

/** From 0 up to 1, by Park and Miller's generator. */
function random() {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + (most - least) * random();
/** @type {<T>(choices: T[]) => T} */
const oneOf = (choices) => choices[Math.floor(random() * choices.length)];

/**
 * @param {string} digits
 * @param {number} side The board's, in pixels.
 */
function pageOf(digits, side) {
  const [isDark, hue, cell] = [random() < 0.35, between(0, 360), side / 9];
  /** @type {(ink: number, saturation?: number) => string} From the page's colour, 0, to its opposite. */
  const shade = (ink, saturation = 15) =>
    `hsl(${hue} ${saturation}% ${isDark ? 8 + 90 * ink : 100 - 95 * ink}%)`;
  const lines = oneOf(["ruled", "ruled", "ruled", "open", "tiles", "boxes"]);
  const [thin, thick] = [shade(between(0.14, 0.5)), shade(oneOf([0.45, 0.7, 1]))];
  const [width, notes, shading] = [oneOf([2, 2, 3, 4]), oneOf([0, 0, 0.3, 1]), random()];
  const [chosen, highlight] = [Math.floor(between(0, 81)), oneOf(["", "houses", "disc", "solid"])];
  const [weight, entered] = [oneOf([300, 400, 400, 500, 700]), oneOf([0, 0.25])];
  const cells = [...digits].map((digit, index) => {
    const [row, column] = [Math.floor(index / 9), index % 9];
    const isGiven = /[1-9]/.test(digit);
    const isShaded = shading < 0.2 ? isGiven : shading < 0.4 && ((row / 3) ^ (column / 3)) % 2;
    const isNear = row === Math.floor(chosen / 9) || column === chosen % 9;
    const isLit = index === chosen || (isGiven && digit === digits[chosen]);
    let [ground, ink] = [
      shade(isShaded ? 0.13 : 0),
      random() < entered ? shade(0.6, 80) : shade(0.9),
    ];
    if (lines === "tiles") ground = shade(isShaded ? 0.2 : 0.1, 40);
    if (highlight === "houses" && (isNear || isLit)) ground = shade(isLit ? 0.27 : 0.08, 70);
    if (isLit && (highlight === "solid" || highlight === "disc")) {
      const solid = shade(0.6, 70);
      const disc = `radial-gradient(closest-side, ${solid} 86%, ${ground} 89%)`;
      [ground, ink] = [highlight === "disc" ? disc : solid, shade(0)];
    }
    /** @type {(line: number) => string} */
    const border = (line) => {
      if (line % 9 === 0 && lines !== "ruled") return "0";
      const isBox = line % 3 === 0;
      if (lines === "tiles") return `${isBox ? 3 * width : width}px solid ${shade(0)}`;
      if (lines === "boxes" && isBox) return `${2 * width}px solid ${shade(0.3)}`;
      return isBox ? `${width}px solid ${thick}` : `1px solid ${thin}`;
    };
    const marks = [..."123456789"].map((mark) => `<i>${random() < 0.35 ? mark : ""}</i>`).join("");
    const content = isGiven ? digit : random() < notes ? `<div>${marks}</div>` : "";
    const borders = `border-top: ${border(row)}; border-bottom: ${border(row + 1)};
      border-left: ${border(column)}; border-right: ${border(column + 1)}`;
    const tag = `<td style="background: ${ground}; color: ${ink}; ${borders}">${content}`;
    return (column === 0 ? "<tr>" : "") + tag;
  });
  const keys = [..."123456789"].map((digit) => `<b>${digit}</b>`).join("");
  return `<!doctype html><style>
    body { margin: 0; background: ${shade(0)}; color: ${shade(0.8)}; font: 16px "${oneOf(FONTS)}" }
    main { width: ${side}px; margin: auto }
    table { border-collapse: collapse; table-layout: fixed; width: ${side}px }
    td { height: ${cell - 2}px; padding: 0; text-align: center; line-height: 1;
      font-size: ${cell * between(0.52, 0.85)}px; font-weight: ${weight} }
    td div { display: grid; grid: repeat(3, 1fr) / repeat(3, 1fr); height: ${cell * 0.86}px;
      font-size: ${cell * between(0.22, 0.3)}px; color: ${shade(between(0.45, 0.8))} }
    i { font-style: normal }
    nav { display: flex; gap: ${oneOf([0, 4])}px; margin-top: ${oneOf([6, 20, 60])}px }
    b { flex: 1; text-align: center; font: ${cell * 0.6}px / ${cell}px sans-serif;
      border: ${oneOf([0, 1])}px solid ${thin} }
  </style><main><h2>Daily Sudoku</h2><p>Hard · Mistakes 0/3 · 04:17</p>
  <table>${cells.join("")}</table><nav>${keys}</nav></main>`;
}

await mkdir(folder, { recursive: true });
const browser = await chromium.launch({ executablePath: CHROMIUM });
const pages = await Promise.all(
  SCREENS.map(([width, height, deviceScaleFactor]) =>
    browser.newPage({ viewport: { width, height }, deviceScaleFactor }),
  ),
);
let labels = "file\tkind\tdigits\n";
for (const [number, digits] of (await readFile(puzzles, "utf8")).trim().split("\n").entries()) {
  const screen = number % SCREENS.length;
  const [width, height] = SCREENS[screen];
  const side = width < height ? width * between(0.88, 0.98) : height * between(0.4, 0.72);
  const file = `screen-${number + 1}.${random() < 0.3 ? "jpg" : "png"}`;
  await pages[screen].setContent(pageOf(digits, Math.round(side)));
  await pages[screen].screenshot({ path: `${folder}/${file}` });
  labels += `${file}\tscreenshot\t${digits.replaceAll(".", "0")}\n`;
}
await writeFile(`${folder}/labels.tsv`, labels);
await browser.close();
