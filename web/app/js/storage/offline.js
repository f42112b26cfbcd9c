/** Keeping the static site for use offline, and saying so when that fails. */

import { button, iconButton } from "../ui/controls.js";
import { showNotice } from "../ui/notices.js";

export async function keepForOffline() {
  if (await install().catch(() => false)) return;
  const tryAgain = () => {
    notice.remove();
    keepForOffline();
  };
  const notice = showNotice(
    "The app could not be kept for use offline. It works while you are online.",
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
