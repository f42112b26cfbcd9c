/** Starts the app, and shows the screen that the address names. */

import { colourPatterns } from "./board/colours.js";
import { EngineFailure, engineEvents, isCancellation, isStaticSite } from "./engine/engine.js";
import { enterScreen } from "./enter/screen.js";
import { startShared } from "./game/start.js";
import { playScreen } from "./play/screen.js";
import { homeScreen } from "./screens/home.js";
import { practiseScreen } from "./screens/practise.js";
import { SHARE_ROUTE } from "./storage/link.js";
import { keepForOffline } from "./storage/offline.js";
import { writeSave } from "./storage/save.js";
import { settings, settingsEvents } from "./storage/settings.js";
import { libraryEvents, unsaved } from "./storage/slot.js";
import { button, topBar } from "./ui/controls.js";
import { PATIENCE_MS, waiting } from "./ui/dialog.js";
import { byId, download, fill, h } from "./ui/dom.js";
import { preventStrayPresses } from "./ui/stray-presses.js";
import { dismissNotice, explain, showNotice } from "./ui/notices.js";

let visit = new AbortController();
/** @type {HTMLElement | undefined} */
let storageWarning;

/**
 * @param {string} route
 * @param {AbortSignal} signal
 */
async function screenFor(route, signal) {
  if (route.startsWith(SHARE_ROUTE)) {
    const id = await startShared(route, signal);
    history.replaceState(null, "", `#/game/${id}`);
    return playScreen(id, signal);
  }
  if (route.startsWith("#/game/")) return playScreen(route.slice("#/game/".length), signal);
  if (route === "#/enter") return enterScreen(signal);
  if (route === "#/practise") return practiseScreen();
  return homeScreen(signal);
}

/**
 * @param {string} title
 * @param {HTMLElement} content
 * @param {string} exit
 */
function plainScreen(title, content, exit) {
  const home = h("a", { class: "button primary", href: "#/" }, exit);
  return h(
    "div",
    { class: "page" },
    topBar(title),
    h("div", { class: "panel plain" }, content, home),
  );
}

/** @param {HTMLElement} screen */
function show(screen) {
  const isFirst = !byId("screen").firstChild;
  fill(byId("screen"), screen);
  const heading = screen.querySelector("h1");
  document.title = [...new Set([heading?.textContent, "Ninefold"])].join(" – ");
  scrollTo(0, 0);
  if (!isFirst) heading?.focus({ preventScroll: true });
}

async function navigate() {
  visit.abort();
  byId("screen").firstElementChild?.setAttribute("inert", "");
  waiting.cancel();
  dismissNotice();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  visit = new AbortController();
  const { signal } = visit;
  const wait = () =>
    show(plainScreen("Opening", h("progress", { "aria-label": "Opening" }), "Cancel"));
  const timer = setTimeout(() => signal.aborted || wait(), PATIENCE_MS);
  try {
    const screen = await screenFor(location.hash, signal);
    if (!signal.aborted) show(screen);
  } catch (error) {
    if (signal.aborted || isCancellation(error)) return;
    if (error instanceof EngineFailure) engineEvents.addEventListener("back", navigate, { signal });
    show(
      plainScreen("This cannot be opened", h("p", {}, explain(error)), "Go to the first screen"),
    );
  } finally {
    clearTimeout(timer);
  }
}

function applyTheme() {
  document.documentElement.dataset.theme = settings.theme;
  const { backgroundColor } = getComputedStyle(document.body);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
}

function warnOfUnsavedGames() {
  if (unsaved.size === 0) {
    storageWarning?.remove();
    storageWarning = undefined;
    return;
  }
  const rescue = () =>
    unsaved.forEach(({ id, game }) => download(`ninefold-${id}.json`, writeSave(game)));
  storageWarning ??= showNotice(
    "Not saved: this browser's storage is full or blocked. Delete old games, or download this one.",
    button("Download", rescue),
  );
}

document.body.append(colourPatterns());
settingsEvents.addEventListener("change", applyTheme);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
libraryEvents.addEventListener("change", warnOfUnsavedGames);
addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
addEventListener("hashchange", navigate);
preventStrayPresses();
applyTheme();
navigate();
if (isStaticSite) keepForOffline();
