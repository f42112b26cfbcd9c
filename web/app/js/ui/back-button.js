/**
 * The browser's Back button closes a dialog, by way of one spare entry in its history.
 *
 * A dialog that closes otherwise leaves the entry, since taking it out would race with whatever the
 * dialog leads to. The next dialog uses it again, and Back passes over it.
 */

const SPARE = "dialog";

/** The address at which the browser stands on a spare entry. */
let spareAt = spareAddress();

function spareAddress() {
  return history.state === SPARE ? location.href : undefined;
}

export function catchBackButton() {
  if (history.state !== SPARE) history.pushState(SPARE, "");
  spareAt = location.href;
}

addEventListener("popstate", () => {
  const leftSpare = spareAt === location.href;
  spareAt = spareAddress();
  if (!leftSpare || spareAt) return;
  const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
  if (open.length === 0) history.back();
  for (const dialog of open) dialog.close();
});
