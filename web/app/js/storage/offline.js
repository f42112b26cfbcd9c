/** Keeping the static site for use offline, and saying so when that fails. */

import { downloadEvents } from "../engine/wasm.js";
import { button, iconButton } from "../ui/controls.js";
import { showNotice } from "../ui/notices.js";

export function keepForOffline() {
  keep("The app", install);
  const keepVariants = () => keep("The variants and formats", keepFullEngine);
  // On a first visit, the page fetches the full engine before there is a service worker to see it.
  downloadEvents.addEventListener("full", keepVariants);
  // Whoever has installed the app expects all of it to work offline.
  addEventListener("appinstalled", keepVariants);
  if (matchMedia("(display-mode: standalone)").matches && navigator.onLine) keepVariants();
}

/**
 * @param {string} what
 * @param {() => Promise<boolean>} attempt
 */
async function keep(what, attempt) {
  if (await attempt().catch(() => false)) return;
  const tryAgain = () => {
    notice.remove();
    keep(what, attempt);
  };
  const notice = showNotice(
    `${what} could not be kept for use offline. All works while you are online.`,
    button("Try again", tryAgain),
    iconButton("close", "Dismiss", () => notice.remove()),
  );
}

/** Returns whether a copy is kept. Registering succeeds before the files have been fetched. */
async function install() {
  const { active, waiting, installing } =
    await navigator.serviceWorker.register("service-worker.js");
  if (active || waiting) return true;
  if (!installing) return false;
  while (installing.state === "installing") {
    await new Promise((resolve) =>
      installing.addEventListener("statechange", resolve, { once: true }),
    );
  }
  return installing.state !== "redundant";
}

/** @returns {Promise<boolean>} Whether it is kept. */
async function keepFullEngine() {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage("keep the full engine", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
